"""Tasks are judged from the fit of the posted scene, and only by the means that they allow."""

import msgspec
import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.stattools import durbin_watson

from app.learn import lesson_files
from app.learn.measures import MeasuredScene
from app.scene.schema import Scene
from tests.support.scenes import CONCRETE, column, scene_of

FILES = lesson_files.paths_by_name(None)
PARTS = [(name, n + 1) for name, path in FILES.items() for n in range(len(lesson_files.load(path).parts))]


def start_of(lesson, part):
    return msgspec.json.decode(msgspec.json.encode(lesson_files.load(FILES[lesson]).parts[part - 1].start()))


@pytest.fixture
def check(client):
    def post(lesson, part, scene, guess=0):
        return client.post(
            "/ui/learn/check", json={"lesson": lesson, "part": part, "guess": guess, "scene": scene}
        ).json

    return post


def with_points(scene, points):
    for values, axis in zip(zip(*points, strict=True), scene["columns"], strict=True):
        axis["values"] = list(values)
    return scene


def points_of(scene):
    return list(zip(*(axis["values"] for axis in scene["columns"]), strict=True))


@pytest.mark.parametrize(("lesson", "part"), PARTS)
def test_a_task_is_open_at_its_start_and_its_solution_is_explained_with_numbers(client, check, lesson, part):
    opening = check(lesson, part, start_of(lesson, part))
    assert opening["explanation"] is None and opening["objection"] == ""
    solved = client.post("/ui/learn/solution", json={"lesson": lesson, "part": part}).json
    explanation = check(lesson, part, solved)["explanation"]
    assert "You guessed" in explanation and "—" not in explanation and "**" not in explanation


def test_any_move_that_makes_r_negative_counts_and_no_other(check):
    generator, outcomes = np.random.default_rng(5), set()
    for _ in range(80):
        scene = start_of("scatter-and-r", 1)
        points = points_of(scene)
        points[generator.integers(11)] = tuple(generator.uniform(0, 20, 2).tolist())
        negative = bool(np.corrcoef(np.transpose(points))[0, 1] < 0)
        assert bool(check("scatter-and-r", 1, with_points(scene, points))["explanation"]) == negative
        outcomes.add(negative)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    ("cheat", "objection"),
    [
        (lambda s, p: with_points(s, p[:2]), "has been deleted"),
        (lambda s, p: s | {"excluded": list(range(2, 11))}, "may exclude no points, and you have excluded 9"),
        (lambda s, p: with_points(s, [*p, (19, 1)]), "may add no points, and you have added 1"),
        (
            lambda s, p: with_points(s, [(1, 19), *p[1:-1], (19, 1)]),
            "may move 1 point at most, and you have moved 2",
        ),
        (lambda s, p: with_points(s, [*p[:-1], (900, 1)]), "x must stay between 0 and 20"),
        (lambda s, p: s | {"model": {"y_transform": "reciprocal"}}, "the scale of y must stay"),
        (
            lambda s, p: s | {"columns": [*s["columns"], column("z", [-y for _, y in p])], "y": 2},
            "the columns that it started with",
        ),
    ],
)
def test_a_negative_r_by_other_means_does_not_count(check, cheat, objection):
    scene = start_of("scatter-and-r", 1)
    cheated = cheat(scene, points_of(scene))
    assert MeasuredScene(msgspec.convert(cheated, Scene)).value("r") < 0
    result = check("scatter-and-r", 1, cheated)
    assert result["explanation"] is None and objection in result["objection"]
    assert "data-met" not in result["goals"]


def test_an_r_of_zero_from_a_shapeless_cloud_is_no_arch(check):
    scene = start_of("scatter-and-r", 2)
    points = [*points_of(scene), (3, 2), (3, 22), (4, 2), (4, 20), (3.5, 10)]
    assert abs(np.corrcoef(np.transpose(points))[0, 1]) < 0.15
    assert check("scatter-and-r", 2, with_points(scene, points))["explanation"] is None


def test_significance_bought_with_points_on_the_line_does_not_count(check):
    scene = start_of("inference", 1)
    points = [*points_of(scene), *((x, 5 + 0.43 * x) for x in (1, 2, 3, 17, 18, 19))]
    result = check("inference", 1, with_points(scene, points))
    assert result["goals"].count("data-met") == 2 and result["explanation"] is None


def test_only_the_simplest_shape_and_the_log_straighten_the_residuals(check):
    def passing(part, setting, choices):
        scene = start_of("residual-plots", part)
        return [
            it
            for it in choices
            if check("residual-plots", part, scene | {"model": {setting: it}})["explanation"]
        ]

    assert passing(1, "degree", range(1, 11)) == [2]
    assert passing(2, "y_transform", ["none", "log", "log10", "sqrt", "reciprocal"]) == ["log", "log10"]


def test_only_the_far_point_is_the_one_to_exclude(check):
    scene = start_of("leverage-and-influence", 3)
    results = [check("leverage-and-influence", 3, scene | {"excluded": [row]}) for row in range(11)]
    assert [row for row, result in enumerate(results) if result["explanation"]] == [10]


def test_swapping_predictors_is_not_adjusting_for_one(check):
    assert check("causation", 1, start_of("causation", 1) | {"x": [2]})["explanation"] is None


def test_the_explanation_answers_the_guess_that_was_made(client, check):
    solved = client.post("/ui/learn/solution", json={"lesson": "scatter-and-r", "part": 1}).json
    assert "one vote each" in check("scatter-and-r", 1, solved, guess=0)["explanation"]
    assert "Right." in check("scatter-and-r", 1, solved, guess=2)["explanation"]
    assert "no such option" in check("scatter-and-r", 1, solved, guess=3)["error"]["message"]


@pytest.mark.parametrize(("lesson", "part"), PARTS)
def test_an_emptied_grid_meets_no_goal(check, lesson, part):
    scene = start_of(lesson, part)
    for axis in scene["columns"]:
        axis["values"] = []
    assert "data-met" not in check(lesson, part, scene)["goals"]


def test_measures_agree_with_statsmodels():
    x, y = map(np.array, CONCRETE)
    more = {"query": {"at": [0.4]}, "options": {"time_order": True}, "guess": {"handles": [[0, 80], [1, 0]]}}
    measured = MeasuredScene(msgspec.convert(scene_of(*CONCRETE, **more), Scene), row=9)
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    influence, at = fit.get_influence(), fit.get_prediction([1, 0.4])
    mean, single = at.conf_int()[0], at.conf_int(obs=True)[0]
    expected = {
        "slope": fit.params[1],
        "coefficient:x": fit.params[1],
        "std_error": fit.bse[1],
        "t": fit.tvalues[1],
        "p_value": fit.pvalues[1],
        "lower": fit.conf_int()[1, 0],
        "upper": fit.conf_int()[1, 1],
        "f": fit.fvalue,
        "adj_r_squared": fit.rsquared_adj,
        "curve_r_squared": sm.OLS(y, np.vander(x, 3)).fit().rsquared,
        "leverage": influence.hat_matrix_diag[9],
        "cooks_distance": influence.cooks_distance[0][9],
        "residual": fit.resid[9],
        "durbin_watson": durbin_watson(fit.resid),
        "guess_excess": ((y - 80 + 80 * x) ** 2).sum() / fit.ssr - 1,
        "ci_lower": mean[0],
        "ci_width": np.ptp(mean),
        "pi_lower": single[0],
        "pi_width": np.ptp(single),
    }
    assert {name: measured.value(name) for name in expected} == pytest.approx(expected)
