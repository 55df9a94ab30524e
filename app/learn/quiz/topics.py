"""A whole quiz from its number.

Links to quizzes are handed out, so the same number must give the same questions in every release. Reword
freely, but put any change to the data, or to the order of the draws, under a new topic.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ...stats.errors import InputError
from . import anova_questions, line_questions, outlier_questions, output_questions, plot_questions
from .question import Question, Unclear
from .seeded_random import SeededRandom

LARGEST_SEED = 999_999_999
PRACTICE_LENGTH = 5
# At least one draw in six gives a clear question of any kind, so this many is enough.
MOST_DRAWS = 500


@dataclass(frozen=True)
class Topic:
    title: str
    lesson: str
    make: Callable[[SeededRandom], Question]


TOPICS = {
    "r": Topic("Guess r", "scatter-and-r", plot_questions.guess_r),
    "slope": Topic("Read a slope", "least-squares", line_questions.read_slope),
    "prediction": Topic("Compute a prediction", "least-squares", line_questions.compute_prediction),
    "residuals": Topic("Match the residual plot", "residual-plots", plot_questions.match_residuals),
    "influence": Topic(
        "Pick the influential point", "leverage-and-influence", plot_questions.pick_influential
    ),
    "anova": Topic("Read an ANOVA table", "inference", anova_questions.read_anova),
    "interval": Topic("Choose the interval", "intervals", line_questions.choose_interval),
    "residual-value": Topic("Compute a residual", "least-squares", line_questions.compute_residual),
    "r-squared": Topic("Read R²", "r-squared", output_questions.read_r_squared),
    "one-sided": Topic("Run a one-sided test", "inference", output_questions.one_sided_test),
    "removal": Topic("Remove an outlier", "leverage-and-influence", outlier_questions.remove_outlier),
    "leverage": Topic(
        "Leverage or influence?", "leverage-and-influence", outlier_questions.leverage_or_influence
    ),
    "diagnostics": Topic(
        "Read the influence measures", "leverage-and-influence", output_questions.read_diagnostics
    ),
    "decision": Topic("Decide about an outlier", "leverage-and-influence", outlier_questions.handle_outlier),
}
# Quizzes of several kinds, by the `topic` in their links. Links depend on each list and its order.
MIXES = {
    "": ["r", "slope", "prediction", "residuals", "influence", "anova", "interval"],
    "outliers": ["residual-value", "removal", "leverage", "influence", "diagnostics", "decision"],
}
# The topics in teaching order, for the pages that list them.
GROUPS = {
    "The line": ["r", "slope", "prediction", "residual-value", "r-squared", "residuals"],
    "Outliers": ["removal", "leverage", "influence", "diagnostics", "decision"],
    "Inference": ["anova", "one-sided", "interval"],
}


def topics_of(topic: str) -> list[str]:
    """Each question's topic: those of a mix, or several of the kind named."""
    if topic in MIXES:
        return list(MIXES[topic])
    if topic not in TOPICS:
        raise InputError(
            f"There is no such quiz topic. The topics are {', '.join(filter(None, TOPICS | MIXES))}."
        )
    return [topic] * PRACTICE_LENGTH


def question(seed: int, topic: str, position: int) -> Question:
    return clear_question(topic, SeededRandom(100 * seed + position))


def clear_question(topic: str, random: SeededRandom) -> Question:
    for _ in range(MOST_DRAWS):
        with suppress(Unclear):
            return TOPICS[topic].make(random)
    raise InputError("This number gives no clear question. Try another.")
