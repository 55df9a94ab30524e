import re
from itertools import permutations

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace
from scipy import stats

from app.content import library
from app.homework.order import Order
from app.homework.own_questions import OWN_TOPICS
from app.homework.page import offer
from app.homework.question_set import QuestionSet
from app.scene.schema import (
    DateColumn,
    ModelOptions,
    NumberColumn,
    Scene,
    SummaryNumbers,
    TextColumn,
    WeightColumn,
)
from tests.support.scenes import number

CONCRETE = library.find("examples/concrete")


def scene_of(x, y):
    return Scene(version=1, columns=[NumberColumn(name="x", values=x), NumberColumn(name="y", values=y)])


def tables(scene, versions=100):
    work = QuestionSet(Order(topics=["own-slope"], versions=versions, seed=4, scene=scene))
    return [item.data for (item,) in work.by_version()]


def test_versions_keep_the_names_units_x_and_rounding_and_vary_about_the_scenes_line():
    x, y = (column.values for column in CONCRETE.columns)
    truth, slopes = stats.linregress(x, y), []
    for table in tables(CONCRETE):
        assert table.headings == ["row", "w/c", "strength (MPa)"]
        assert [row[1] for row in table.rows] == [f"{value:.2f}" for value in x]
        assert all(re.fullmatch(r"\d+\.\d", row[2]) for row in table.rows)
        slopes.append(stats.linregress(x, [float(row[2]) for row in table.rows]).slope)
    assert np.mean(slopes) == pytest.approx(truth.slope, abs=0.4 * truth.stderr)
    assert np.std(slopes) == pytest.approx(truth.stderr, rel=0.3)


def test_the_outlier_is_kept_among_thirty_rows_of_a_long_table():
    x = np.arange(500.0)
    y = (20 + x + np.random.default_rng(0).normal(size=500)).round(1)
    y[400] = 100
    for table in tables(scene_of(x.tolist(), y.tolist()), 10):
        _, xs, ys = np.array(table.rows, dtype=float).T
        assert len(xs) == 30 and xs[np.abs(ys - 20 - xs) > 5].tolist() == [400]


def test_excluded_and_incomplete_rows_are_left_out():
    scene = replace(
        scene_of([1, 2, 3, 4, 5, 6, 7, 8], [2, 4.5, None, 8.4, 90, 11.7, 14.4, 15.9]), excluded=[4]
    )
    assert [row[1] for row in tables(scene, 1)[0].rows] == ["1", "2", "4", "6", "7", "8"]


@pytest.mark.parametrize(
    ("days", "heading", "printed"),
    [
        ([0, 31, 60, 91, 121, 152], "day in days since 2020-01-01", "0 31 60 91 121 152"),
        ([0, 366, 731, 1096, 1461, 1827], "day in years since 2020-01-01", "0.00 1.00 2.00 3.00 4.00 5.00"),
        ([hour / 24 for hour in range(9, 15)], "day in hours since 2020-01-01 09:00:00", "0 1 2 3 4 5"),
    ],
)
def test_dates_are_printed_as_the_time_since_the_first(days, heading, printed):
    dates = DateColumn(name="day", values=[18262 + it for it in days])
    (table,) = tables(Scene(version=1, columns=[dates, NumberColumn(name="y", values=[1, 3, 2, 5, 4, 7])]), 1)
    assert (table.headings[1], [row[1] for row in table.rows]) == (heading, printed.split())


def test_a_transformed_scene_is_printed_on_its_fitted_scales():
    x, y = (np.log(column.values) for column in CONCRETE.columns)
    truth, slopes = stats.linregress(x, y), []
    for table in tables(replace(CONCRETE, model=ModelOptions(x_transform="log", y_transform="log"))):
        assert table.headings == ["row", "ln(w/c)", "ln(strength)"]
        _, xs, ys = np.array(table.rows, dtype=float).T
        assert xs == pytest.approx(x, abs=0.001)
        slopes.append(stats.linregress(xs, ys).slope)
    assert np.mean(slopes) == pytest.approx(truth.slope, abs=0.4 * truth.stderr)


def test_a_computed_column_is_worked_out_afresh():
    doubled = NumberColumn(name="twice", values=[0] * 10, formula=[0, "*", "2"])
    (table,) = tables(replace(CONCRETE, columns=[*CONCRETE.columns, doubled], x=[2]), 1)
    assert [float(row[1]) for row in table.rows] == pytest.approx([2 * x for x in CONCRETE.columns[0].values])


def test_points_made_from_summary_numbers_carry_all_but_the_outlier_questions():
    numbers = SummaryNumbers(n=5, x_mean=3, x_sd=2.5**0.5, y_mean=3, y_sd=2.5**0.5, r=0.8)
    offered = offer(replace(scene_of([1, 2, 3, 4, 5], [1, 3, 2, 5, 4]), made_from=numbers))
    assert offered.refused == ["own-outlier-slope", "own-outlier-r"]


def precise(offset):
    x = np.arange(1.0, 13) / 7
    return scene_of((offset + x).tolist(), (3 * x + 1e-4 * np.random.default_rng(2).normal(size=12)).tolist())


def test_precise_data_keep_their_scatter_and_one_versions_slope_seldom_passes_for_anothers():
    x, y = (np.array(column.values) for column in precise(0).columns)
    work = QuestionSet(Order(topics=["own-slope"], versions=30, seed=1, scene=precise(0)))
    questions = [item.question for (item,) in work.by_version()]
    scatter = np.std(y - np.polyval(np.polyfit(x, y, 1), x), ddof=2)
    assert np.mean([it.analysis.fit.residual_sd for it in questions]) == pytest.approx(scatter, rel=0.2)
    passes = [a.blank.right_bands()[0].holds(b.blank.value) for a, b in permutations(questions, 2)]
    assert np.mean(passes) < 0.2


def test_r_is_not_asked_where_every_version_would_have_1():
    offered = offer(precise(0))
    assert "own-r" in offered.refused and "same answer in every version" in offered.reason


@pytest.mark.parametrize("offset", [0, 1e3, 1e5])
def test_rounded_coefficients_never_widen_a_residuals_band_to_a_wrong_answer(offset):
    work = QuestionSet(Order(topics=["own-residual"], versions=20, seed=1, scene=precise(offset)))
    for (item,) in work.by_version():
        blank = item.question.blank
        assert blank.right_bands()[0].margin < 0.11 * blank.scale


def test_a_prediction_rounded_to_one_digit_is_not_accepted():
    scene = scene_of([*range(8)], [0.2, 1.9, 2.8, 4.9, 5.7, 7.9, 8.6, 11.1])
    work = QuestionSet(Order(topics=["own-prediction"], versions=30, seed=1, scene=scene))
    blanks = [item.question.blank for (item,) in work.by_version()]
    accepted = [
        any(band.holds(round(it.value)) for band in it.right_bands())
        for it in blanks
        if abs(it.value - round(it.value)) > 0.15
    ]
    assert len(accepted) > 10 and not any(accepted)


def test_a_set_with_another_confidence_level_has_another_code():
    scenes = CONCRETE, replace(CONCRETE, model=ModelOptions(level=0.9))
    assert len({QuestionSet(Order(topics=["own-interval"], seed=1, scene=it)).code for it in scenes}) == 2


@pytest.mark.parametrize(
    ("scene", "reason"),
    [
        (replace(CONCRETE, weighting=WeightColumn(column=0)), "weighted"),
        (library.find("examples/three-predictors"), "one predictor"),
        (replace(CONCRETE, model=ModelOptions(degree=2)), "straight line"),
        (replace(CONCRETE, model=ModelOptions(degree=0)), "straight line"),
        (replace(CONCRETE, model=ModelOptions(through_origin=True)), "origin"),
        (
            replace(scene_of([*range(6)], [1, 3, 2, 5, 4, 7]), model=ModelOptions(x_transform="log")),
            "above 0",
        ),
        (
            replace(CONCRETE, columns=[TextColumn(name="mix", values=[*"ababababab"]), CONCRETE.columns[1]]),
            "groups",
        ),
        (replace(CONCRETE, excluded=[*range(6)]), "at least 5 points"),
        (scene_of([], []), "at least 5 points"),
        (scene_of([1] * 6, [1, 2, 3, 4, 5, 6]), "same"),
        (scene_of([1, 2, 3, 4, 5, 6], [2, 4, 6, 8, 10, 12]), "exactly"),
        (scene_of([1, 2, 3, 4, 5, 6], [5] * 6), "exactly"),
        (scene_of([1, 2, 3, 4, 5, 6], [2, 4, 6, 80, 10, 12]), "exactly"),
        (scene_of([1, 2, 3, 4, 5, 6], [2e50, 5e50, 5e50, 9e50, 9e50, 13e50]), "too many to print"),
        (scene_of([1, 2, 3, 4, 5, 6], [2e-50, 5e-50, 5e-50, 9e-50, 9e-50, 13e-50]), "too many to print"),
    ],
)
def test_a_scene_that_cannot_carry_questions_gets_a_reason(client, scene, reason):
    offered = client.post("/ui/homework/scene", json=msgspec.to_builtins(scene)).json
    assert reason in offered["reason"] and offered["refused"] == list(OWN_TOPICS)
    order = msgspec.to_builtins(Order(topics=["own-slope"], seed=1, scene=scene))
    refusal = client.post("/ui/export/homework/moodle", json=order)
    assert (refusal.status_code, refusal.json["error"]["message"]) == (422, offered["reason"])


@pytest.mark.parametrize("collection", library.HEADINGS)
def test_every_scene_of_the_library_gives_working_that_is_true_as_printed_or_a_reason(collection):
    sums = 0
    for name in library.names(collection):
        scene = library.scene(collection, name)
        offered = offer(scene)
        assert bool(offered.reason) == bool(offered.refused)
        asked = [topic for topic in OWN_TOPICS if topic not in offered.refused]
        for items in (
            QuestionSet(Order(topics=asked, versions=4, seed=1, scene=scene)).by_version() if asked else []
        ):
            for item in items:
                *_, arithmetic, result = item.question.explanation.split(" = ")
                result = result.split()[0].removesuffix(".")
                python = arithmetic.translate(str.maketrans({"−": "-", "×": "*", "√": "sqrt"}))
                half_a_digit = 0.5001 * 10.0 ** -len(result.partition(".")[2])
                assert eval(python, {"sqrt": np.sqrt}) == pytest.approx(number(result), abs=half_a_digit)
                sums += 1
    assert sums > 20


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"topics": []}, "at least one question"),
        ({"topics": ["maths"]}, "no topic “maths”"),
        ({"topics": ["own-r"]}, "needs a scene"),
        ({"topics": ["own-outlier-r"], "scene": msgspec.to_builtins(CONCRETE)}, "none to leave out"),
        ({"versions": 201}, "versions"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(client, change, message):
    refusal = client.post("/ui/export/homework/canvas", json={"topics": ["r"], "seed": 1} | change)
    assert refusal.status_code == 422 and message in refusal.json["error"]["message"]
