"""Over 1,000 seeds, each question on outliers or on R² has one defensible answer, judged here without the core."""

import re

import numpy as np
import pytest
from scipy import stats

from app.learn.prose import paragraphs
from app.learn.quiz import topics
from app.learn.quiz.marking import mark
from tests.support.scenes import number

pytestmark = pytest.mark.slow


def questions(topic):
    """Each with the text of its one right choice, and its data."""
    for seed in range(1000):
        question = topics.question(seed, topic, 0)
        for text in (question.setup, question.prompt, question.explanation):
            paragraphs(text)
        assert len({choice.text for choice in question.choices}) == 4
        (right,) = (choice.text for at, choice in enumerate(question.choices) if mark(question, at).right)
        yield question, right, *(np.array(column.values) for column in question.analysis.scene.columns)


def row_of_a(question, x, y):
    ring = question.figure["data"][-1]
    return int(np.flatnonzero((x == ring["x"][0]) & (y == ring["y"][0]))[0])


def test_the_right_choice_says_what_removal_does():
    seen = set()
    for question, right, x, y in questions("removal"):
        row = row_of_a(question, x, y)
        before, after = stats.linregress(x, y), stats.linregress(np.delete(x, row), np.delete(y, row))
        ratio, change = after.slope / before.slope, abs(after.rvalue) - abs(before.rvalue)
        assert ratio > 0 and not 0.05 < abs(ratio - 1) < 0.5 and abs(change) > 0.1
        slope = "hardly changes" if abs(ratio - 1) < 0.05 else "steeper" if ratio > 1 else "flatter"
        target = 0 if change < 0 else np.sign(before.rvalue)
        assert slope in right and number(right.split()[-1].removesuffix(".")) == target
        seen.add((slope, target))
    assert len(seen) == 6


def test_the_right_choice_follows_the_sandboxs_rules_for_leverage_and_influence():
    seen = set()
    for question, right, x, y in questions("leverage"):
        row, n = row_of_a(question, x, y), len(x)
        leverage = 1 / n + (x[row] - x.mean()) ** 2 / (n * x.var())
        fitted = np.polyval(np.polyfit(x, y, 1), x)
        without = np.polyval(np.polyfit(np.delete(x, row), np.delete(y, row), 1), x)
        cooks = ((fitted - without) ** 2).sum() / (2 * ((y - fitted) ** 2).sum() / (n - 2))
        assert ("high leverage" in right) == (leverage > 4 / n) and ("is influential" in right) == (cooks > 1)
        assert not 0.5 < cooks < 1.9
        assert "large residual" not in right or np.abs(y - fitted).argmax() == row
        seen.add(right)
    assert len(seen) == 3


def test_one_row_of_the_printed_measures_is_the_kind_asked_for():
    for question, right, x, _ in questions("diagnostics"):
        matches = []
        for letter, *cells in question.table.rows:
            leverage, studentized, cooks = map(number, cells)
            kinds = {
                "[[influential]]": cooks > 1,
                "little influence": leverage > 4 / len(x) and cooks < 1,
                "far from the line": abs(studentized) > 2 and cooks < 1,
            }
            matches += [
                f"Point {letter}" for words, is_so in kinds.items() if is_so and words in question.prompt
            ]
        assert matches == [right]


def test_what_to_do_follows_from_what_is_known_about_the_farthest_point():
    actions = {
        "give the true value": "Correct",
        "instrument failed": "report that",
        "nothing wrong": "Keep it",
    }
    for question, right, x, y in questions("decision"):
        (action,) = (action for finding, action in actions.items() if finding in question.setup)
        assert action in right
        assert np.abs(y - np.polyval(np.polyfit(x, y, 1), x)).argmax() == row_of_a(question, x, y)


def test_r_squared_is_the_share_of_the_variation():
    for _, right, x, y in questions("r-squared"):
        (share,) = re.findall(r"accounts for ([\d.]+)% of the variation", right)
        assert float(share) == pytest.approx(100 * stats.linregress(x, y).rvalue ** 2, abs=0.0501)


def test_the_one_sided_p_is_scipys():
    for seed in range(300):
        question = topics.question(seed, "one-sided", 0)
        side = "greater" if "slope > 0" in question.prompt else "less"
        line = stats.linregress(*(it.values for it in question.analysis.scene.columns), alternative=side)
        assert question.blank.value == pytest.approx(line.pvalue)
