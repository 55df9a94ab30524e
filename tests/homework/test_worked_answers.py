"""An answer that is worked from what a question prints, and is sensibly rounded, is always accepted."""

import re

import numpy as np
import pytest
from msgspec.structs import replace
from scipy import stats

from app.content import library
from app.homework.formats import FORMATS
from app.homework.order import Order
from app.homework.own_questions import OWN_TOPICS
from app.homework.page import offer
from app.homework.question_set import QuestionSet
from app.learn.quiz import topics
from app.learn.quiz.marking import TypedNumber, mark
from app.scene.schema import DateColumn, ModelOptions, NumberColumn, Scene
from tests.support.course_systems import READERS
from tests.support.scenes import number

pytestmark = pytest.mark.slow
NUMERICAL = ["prediction", "residual-value", "anova", "one-sided"]


def numbers_after(words, text):
    return [number(it) for it in re.findall(r"−?\d+(?:\.\d+)?", text.partition(words)[2].replace("− ", "−"))]


def by_hand(topic, text, rows):
    """What each way of working gives, from a question's text and the rows of its table."""
    if topic == "one-sided":
        estimate, p = number(rows[-1][1]), number(rows[-1][-1])
        return [p / 2 if (estimate > 0) == ("slope > 0" in text) else 1 - p / 2]
    if topic == "anova":
        (_, ssr, msr), (df, sse, mse) = ([number(cell) for cell in row[1:4]] for row in rows[-3:-1])
        sst = number(rows[-1][2])
        if "missing F" in text:
            return [msr / mse, ssr / (sse / df)]
        return (
            [mse**0.5, (sse / df) ** 0.5]
            if "typical distance" in text
            else [ssr / sst, 1 - sse / sst, 100 * ssr / sst]
        )
    intercept, slope = numbers_after("ŷ =", text)[:2]
    if topic == "prediction":
        return [intercept + slope * numbers_after("predict where", text)[0]]
    x, y = numbers_after("Point A is", text)[:2]
    fitted = intercept + slope * x
    return [y - fitted, y - round(fitted, 2), y - round(fitted, 1), y - float(f"{fitted:.3g}")]


def roundings(values):
    return [f"{value:.{digits}g}" for value in values for digits in (2, 3, 4, 6)]


@pytest.mark.parametrize("topic", NUMERICAL)
def test_the_quiz_accepts_it_over_a_thousand_seeds(topic):
    position = topics.topics_of("").index(topic) if topic in topics.topics_of("") else 0
    for seed in [*range(1000), 1364]:
        question = topics.question(seed, topic, position)
        if question.blank:
            text = f"{question.setup} {question.equation} {question.prompt}".replace("[[f]]", "F")
            rows = question.anova or (question.table and question.table.rows)
            for typed in roundings(by_hand(topic, text, rows)):
                assert mark(question, TypedNumber([float(typed)])).right, (seed, typed)
            for wrong in question.blank.wrong_numbers:
                assert not any(
                    mark(question, TypedNumber([float(it)], final_zero=True)).right
                    for it in roundings([wrong.value])
                )


def test_quiz_1364_accepts_the_f_that_its_table_gives():
    # 307.39 / 2.49 = 123.45, while the unrounded F is 123.68.
    question = topics.question(1364, "anova", 5)
    assert [mark(question, TypedNumber([f])).right for f in (122, 123, 124, 125)] == [
        False,
        True,
        True,
        False,
    ]


@pytest.mark.parametrize("name", READERS)
def test_a_course_system_accepts_it_over_a_thousand_versions(name):
    groups = READERS[name](FORMATS[name].write(QuestionSet(Order(topics=NUMERICAL, versions=1000, seed=2))))
    for topic in NUMERICAL:
        typed_questions = [it for it in groups[topics.TOPICS[topic].title] if not it.choices]
        assert len(typed_questions) > 600
        for question in typed_questions:
            text = question.shown.text.replace("\N{NO-BREAK SPACE}", " ")
            for typed in roundings(by_hand(topic, text, question.shown.rows)):
                assert question.mark(typed).right, (text, typed)


def simulated(x, intercept, slope, scatter, decimals, outlier=0):
    y = intercept + slope * x + scatter * np.random.default_rng(1).normal(size=len(x))
    y[-1] += outlier
    columns = [
        NumberColumn(name="x", values=x.tolist()),
        NumberColumn(name="y", values=y.round(decimals).tolist()),
    ]
    return Scene(version=1, columns=columns)


SCENES = {
    **{
        name: library.find(name)
        for name in ("examples/concrete", "examples/load-cell", "scenarios/influential")
    },
    **{name: library.find(name) for name in ("scenarios/vertical-outlier", "gallery/galton")},
    "years": simulated(np.arange(1995.0, 2015), -70, 0.04, 0.05, 2, outlier=1),
    "tiny": simulated(np.arange(1000.0, 9000, 500), 2e-4, 3e-8, 1e-5, 7, outlier=2e-4),
    "huge": simulated(np.arange(1.0, 13) / 10, 4e6, -2e6, 1e5, 0),
    "no trend": simulated(np.arange(-6.0, 6), 0, 0, 1, 1),
    "unrounded": simulated(np.arange(1.0, 9) / 7, 1000, 0.5, 0.01, 14),
    "precise": simulated(np.arange(1.0, 13), 0.2, 2, 1e-5, 7),
    "logs": replace(
        library.find("gallery/animals"), model=ModelOptions(x_transform="log", y_transform="log")
    ),
}
SCENES["dates"] = replace(
    SCENES["years"],
    columns=[DateColumn(name="day", values=[*range(18262, 18402, 7)]), SCENES["years"].columns[1]],
)


def from_the_table(topic, text, rows):
    _, x, y = np.array(rows[1:], dtype=float).T
    row = int((re.findall(r"row (\d+)[,?]", text) or [0])[0]) - 1
    if "outlier" in topic:
        x, y = np.delete(x, row), np.delete(y, row)
    line = stats.linregress(x, y)
    if topic == "own-prediction":
        return line.intercept + line.slope * numbers_after(" is ", text)[0]
    if topic == "own-residual":
        return y[row] - line.intercept - line.slope * x[row]
    if topic == "own-interval":
        # linregress takes its standard error from 1 − r², which loses the digits of precise data.
        residuals = y - y.mean() - line.slope * (x - x.mean())
        return stats.t.ppf(0.975, len(x) - 2) * residuals.std(ddof=2) / (x.std() * len(x) ** 0.5)
    return line.slope if topic.endswith("slope") else line.rvalue


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("name", READERS)
def test_keys_on_own_data_follow_from_the_printed_table(name, scene):
    """Thirteen scenes in two systems, with forty versions each, make over a thousand samples."""
    asked = [topic for topic in OWN_TOPICS if topic not in offer(SCENES[scene]).refused]
    order = Order(topics=asked, versions=40, seed=list(READERS).index(name), scene=SCENES[scene])
    groups = READERS[name](FORMATS[name].write(QuestionSet(order)))
    assert "own-outlier-slope" in asked or scene not in (
        "years",
        "tiny",
        "scenarios/influential",
        "scenarios/vertical-outlier",
    )
    for topic in asked:
        for question in groups[OWN_TOPICS[topic].title]:
            text = question.shown.text
            power = "".join(re.findall("× 10([⁰¹²³⁴⁵⁶⁷⁸⁹]+)", text)[:1]).translate(
                str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
            )
            value = from_the_table(topic, text, question.shown.rows) * 10 ** int(power or 0)
            decimals = int((re.findall(r"to (\d) decimal", text) or [0])[0])
            for typed in (f"{value:.{decimals}f}", f"{value:.{decimals + 1}f}", f"{value:.9f}"):
                assert question.mark(typed).right, (text, typed)
            assert not question.mark(f"{value + 1.5 * max(abs(value), 10 ** (3 - decimals)):.9f}").right
