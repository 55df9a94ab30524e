"""Over 1,000 seeds, each kind of question has exactly one defensible answer, judged here without the core."""

import hashlib
import json
import re
from pathlib import Path

import numpy as np
import pytest
from scipy import stats

from app.learn.prose import paragraphs
from app.learn.quiz import topics
from app.learn.quiz.marking import TypedNumber, mark
from tests.support.scenes import number

SEEDS = range(1000)
pytestmark = pytest.mark.slow

SAMPLE = Path(__file__).parent / "quiz_sample.json"


def typed_number(text):
    return TypedNumber([float(text)])


def questions(topic):
    """Each with its data and their line. Its text must be sound markup, and every wrong choice must have feedback."""
    for seed in SEEDS:
        question = topics.question(seed, topic, list(topics.TOPICS).index(topic))
        for text in (question.setup, question.prompt, question.explanation):
            paragraphs(text)
        assert all(bool(choice.misconception) == bool(choice.feedback) for choice in question.choices)
        assert len({choice.text for choice in question.choices}) == (0 if question.blank else 4)
        x, y = (np.array(column.values) for column in question.analysis.scene.columns)
        yield question, x, y, stats.linregress(x, y)


def assert_only_answer(question, defensible):
    assert sum(defensible) == 1
    assert [mark(question, index).right for index in range(4)] == defensible


def assert_typed_answer(question, value):
    for digits in (2, 3, 6):
        typed = f"{value:.{digits}g}"
        assert mark(question, typed_number(typed)).right
        for wrong in question.blank.wrong_numbers:
            verdict = mark(question, typed_number(f"{wrong.value:.{digits}g}"))
            assert not verdict.right and verdict.misconception == wrong.misconception


def numbers_in(text):
    return [number(found) for found in re.findall(r"−?\d+\.?\d*", text)]


def test_one_option_is_r_and_the_others_are_far_from_it():
    for question, _, _, line in questions("r"):
        misses = [abs(number(choice.text) - line.rvalue) for choice in question.choices]
        assert_only_answer(question, [bool(miss < 0.4) for miss in misses])
        assert min(misses) <= 0.005


def test_one_plot_is_the_residuals_and_the_others_look_unlike_it():
    for question, x, y, line in questions("residuals"):
        residuals = y - line.intercept - line.slope * x
        plots = [choice.figure["data"][0]["y"] for choice in question.choices]
        assert_only_answer(question, [bool(np.allclose(plot, residuals)) for plot in plots])

        def shape(values, x=x):
            """Trend, bend, fan, and how far the farthest point stands out."""
            z = values / values.std()
            fan = np.log(z[:12].std() / z[-12:].std()) / 2
            far = z[np.abs(z).argmax()]
            return np.array(
                [np.corrcoef(x, z)[0, 1], np.corrcoef((x - 10) ** 2, z)[0, 1], fan, far / 5 * (abs(far) > 4)]
            )

        assert sum(np.abs(shape(plot) - shape(residuals)).max() < 0.35 for plot in plots) == 1


def test_one_point_moves_the_slope_far_more_than_any_other():
    for question, x, y, line in questions("influence"):
        swings = np.array(
            [abs(np.polyfit(np.delete(x, i), np.delete(y, i), 1)[0] - line.slope) for i in range(len(x))]
        )
        rows = [
            list(zip(x, y, strict=True)).index(tuple(numbers_in(choice.text))) for choice in question.choices
        ]
        assert_only_answer(question, [bool(swings[row] > swings.max() / 3) for row in rows])
        named = {choice.misconception: row for choice, row in zip(question.choices, rows, strict=True)}
        assert named["Confusing leverage with influence"] == np.abs(x - x.mean()).argmax()
        assert named["Going by the largest residual"] == np.abs(y - line.intercept - line.slope * x).argmax()


def test_one_reading_of_the_slope_is_true():
    for question, x, y, line in questions("slope"):
        x_name, y_name = (column.name for column in question.analysis.scene.columns)
        truths = {
            f"On average, {y_name} is": line.slope,
            f"On average, {x_name} is": stats.linregress(y, x).slope,
            "The correlation": line.rvalue,
        }

        def holds(text, truths=truths):
            claimed = numbers_in(text)[0] * (-1 if "lower" in text else 1)
            return any(
                text.startswith(start) and abs(claimed / value - 1) < 0.1 for start, value in truths.items()
            )

        assert_only_answer(question, [holds(choice.text) for choice in question.choices])


def test_a_prediction_counts_from_the_data_or_from_the_printed_equation():
    for question, x, _, line in questions("prediction"):
        at = numbers_in(question.prompt)[-1]
        assert x.min() < at < x.max()
        assert_typed_answer(question, line.intercept + line.slope * at)
        intercept, slope = numbers_in(question.equation.replace("− ", "−"))
        assert_typed_answer(question, intercept + slope * at)


def test_one_interval_is_the_one_asked_for():
    for question, x, y, line in questions("interval"):
        at, n = numbers_in(question.prompt)[-1], len(x)
        s = np.sqrt(((y - line.intercept - line.slope * x) ** 2).sum() / (n - 2))
        spread = ("one more" in question.prompt) + 1 / n + (at - x.mean()) ** 2 / (n * x.var())
        ends = stats.t.interval(0.95, n - 2, line.intercept + line.slope * at, s * np.sqrt(spread))
        offered = [numbers_in(choice.text)[:2] for choice in question.choices]
        assert_only_answer(question, [bool(np.allclose(it, ends, atol=0.011, rtol=0)) for it in offered])


def test_the_anova_table_gives_one_answer():
    asked = set()
    for question, x, _, line in questions("anova"):
        if not question.blank:
            start = "There is evidence" if line.pvalue < 0.05 else "These data cannot"
            assert not 0.02 < line.pvalue < 0.12
            assert_only_answer(question, [choice.text.startswith(start) for choice in question.choices])
            asked.add(start)
            continue
        ssr, sse, sst = (number(row[2]) for row in question.anova)
        from_table = {"R²": ssr / sst, "sₑ": np.sqrt(sse / (len(x) - 2)), "F": ssr / sse * (len(x) - 2)}
        from_data = {
            "R²": line.rvalue**2,
            "sₑ": line.stderr * x.std() * np.sqrt(len(x)),
            "F": (line.slope / line.stderr) ** 2,
        }
        assert_typed_answer(question, from_data[question.blank.label])
        assert mark(question, typed_number(f"{from_table[question.blank.label]:.3g}")).right
        assert (question.anova[0][4] == "?") == (question.blank.label == "F")
        asked.add(question.blank.label)
    assert len(asked) == 5


@pytest.mark.parametrize("topic", ["r", "slope", "residuals", "influence", "interval"])
def test_the_answer_has_no_favourite_place(topic):
    places = [mark(topics.question(seed, topic, 0), 0).right_choice for seed in range(200)]
    # The influential point is at one end of x, and points are lettered from the left.
    assert np.bincount(places).max() < (130 if topic == "influence" else 75)


def fingerprint(seed):
    """Each question's data, and its answer's place or value. Wording may change; these may not."""
    entries = []
    for position, topic in enumerate(topics.topics_of("")):
        question = topics.question(seed, topic, position)
        data = json.dumps([column.values for column in question.analysis.scene.columns]).encode()
        answer = round(question.blank.value, 4) if question.blank else mark(question, 0).right_choice
        entries.append(f"{topic} {hashlib.sha256(data).hexdigest()[:8]} {answer}")
    return ", ".join(entries)


def test_links_give_the_quizzes_that_they_always_gave():
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    assert {seed: fingerprint(int(seed)) for seed in sample} == sample
