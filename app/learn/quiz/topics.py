"""A whole quiz from its number.

Links to quizzes are handed out, so the same number must give the same questions in every release. Reword
freely, but put any change to the data, or to the order of the draws, under a new topic.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from ...stats.errors import InputError
from . import anova_questions, line_questions, plot_questions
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
}


def topics_of(topic: str) -> list[str]:
    """Each question's topic: one of every kind, or several of the kind named."""
    if topic and topic not in TOPICS:
        raise InputError(f"There is no such quiz topic. The topics are {', '.join(TOPICS)}.")
    return [topic] * PRACTICE_LENGTH if topic else list(TOPICS)


def question(seed: int, topic: str, position: int) -> Question:
    random = SeededRandom(100 * seed + position)
    for _ in range(MOST_DRAWS):
        with suppress(Unclear):
            return TOPICS[topic].make(random)
    raise InputError("This quiz number gives no clear question. Try another.")
