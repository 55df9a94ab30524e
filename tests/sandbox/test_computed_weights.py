"""Weights that come from a formula: the fan's remedy, and all that needs the weight of a new or moved point."""

import html
import json
import re

import msgspec
import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from app.explain.analysis import Analysis
from app.limits import MAX_COMPUTED_COLUMNS
from app.sandbox.stage.moved_weight import weight_if_moved
from app.scene.schema import Scene
from app.scene.validate import check_whole
from tests.support.scenes import column, number, scene_of

X = np.linspace(1, 20, 80)
NOISE = np.random.default_rng(3).normal(size=80)
Y = 30 + 2 * X + 0.5 * X * NOISE
INVERSE_SQUARE = ["1", "/", 0, "^", "2"]


def fan(formula=None, kind="weights", x=X, y=Y, **more):
    scene = scene_of(x.tolist(), y.tolist(), **more)
    if formula:
        scene["columns"].append(column("u", [], formula=formula))
        scene["weighting"] = {"column": 2, "kind": kind}
    return scene


def offered(client, scene):
    markup = client.post("/ui/panel/diagnostics", json={"scene": scene}).json
    assert "The spread" in markup
    return [json.loads(html.unescape(found)) for found in re.findall(r'data-weights="([^"]*)"', markup)]


def predicted(client, scene):
    markup = client.post("/ui/panel/predict", json={"scene": scene}).json
    return dict(re.findall(r'data-testid="([\w-]+)">([^<]*)', markup)) | {"markup": markup}


def ends(text):
    return [number(end) for end in text.split(" to ")]


@pytest.mark.parametrize(("sd", "name"), [(X, "1/x^2"), (X**0.5, "1/x"), (1 / X, "x^2")])
def test_a_fan_is_offered_the_weights_that_made_it(client, sd, name):
    assert [one["name"] for one in offered(client, fan(y=2 * X + sd * NOISE))] == [name]


def test_the_weights_follow_the_predictor_that_the_spread_follows(client):
    scene = fan(y=Y + 5 * np.cos(7 * X)) | {"x": [2, 0]}
    scene["columns"].append(column("other", (2 + np.cos(7 * X)).tolist()))
    assert [one["formula"] for one in offered(client, scene)] == [INVERSE_SQUARE]


def test_a_column_that_has_the_formula_is_used_again(client):
    assert [one["column"] for one in offered(client, fan(INVERSE_SQUARE) | {"weighting": None})] == [2]


def test_no_weights_are_offered_that_cannot_be_used(client):
    assert offered(client, fan(x=X - 5)) == []
    measured = fan() | {"weighting": {"column": 2}}
    measured["columns"].append(column("u", [1] * len(X)))
    assert offered(client, measured) == []
    full = fan()
    full["columns"] += [column("c", [], formula=[0, "+", "1"])] * MAX_COMPUTED_COLUMNS
    assert offered(client, full) == []


@pytest.mark.parametrize("x_transform", ["none", "log", "reciprocal"])
def test_a_new_point_takes_its_weight_from_the_formula(client, x_transform):
    scale = {"none": np.positive, "log": np.log, "reciprocal": np.reciprocal}[x_transform]
    model = sm.WLS(Y, sm.add_constant(scale(X)), weights=X**-2).fit()
    expected = model.get_prediction([[1, scale(4.0)]], weights=[1 / 16]).conf_int(obs=True)[0]
    shown = predicted(client, fan(INVERSE_SQUARE, query={"at": [4]}, model={"x_transform": x_transform}))
    assert ends(shown["prediction-interval"]) == pytest.approx(expected, abs=0.05)
    assert 'data-new-point readonly value="0.0625"' in shown["markup"]


def test_a_bar_that_is_a_share_of_y_comes_from_the_fitted_value_or_the_reading(client):
    best, covariance = np.polyfit(X, Y, 1, w=1 / (0.05 * Y), cov="unscaled")
    shown = predicted(client, fan(["0.05", "*", 1], "sigma", query={"at": [4], "reading": 50}))
    z, at = stats.norm.ppf(0.975), np.array([4, 1])
    margin = z * np.sqrt(at @ covariance @ at + (0.05 * at @ best) ** 2)
    assert ends(shown["prediction-interval"]) == pytest.approx(at @ best + [-margin, margin], abs=0.05)
    for end in ends(shown["calibration-interval"]):
        at = np.array([end, 1])
        assert abs(at @ best - 50) == pytest.approx(z * np.sqrt(at @ covariance @ at + 2.5**2), abs=0.02)


def test_where_the_formula_gives_no_weight_there_is_no_interval(client):
    shown = predicted(client, fan(["1", "/", 0], query={"at": [-3], "reading": 0}))
    assert shown["prediction-interval"] == shown["calibration-interval"] == "—"
    assert shown["markup"].count("Here u gives no weight above 0") == 2


def test_the_drag_s_preview_changes_the_weight_with_x(client):
    table = client.post("/ui/preview", json=fan(INVERSE_SQUARE, selected=[79], view={"x": [1, 20]})).json
    x, y = np.array([*X[:79], table["positions"][10]]), np.array([*Y[:79], 90])
    moved = table["curve"] + np.array(table["pull"][10]) * (90 - table["level"][10])
    assert moved == pytest.approx(np.polyval(np.polyfit(x, y, 1, w=1 / x), table["knots"]), abs=1e-3)


def test_there_is_no_preview_where_the_weight_changes_with_y(client):
    assert client.post("/ui/preview", json=fan(["sqrt", "(", 1, ")"], "sigma", selected=[79])).json is None


def test_a_moved_point_keeps_its_other_inputs():
    scene = fan([3, "*", 1, "/", 0], "sigma")
    scene["columns"].append(column("share", np.arange(1.0, 81).tolist()))
    analysis = Analysis(check_whole(msgspec.convert(scene, Scene)))
    weights = weight_if_moved(analysis, 2, np.array([-1.0, 6.0]), np.array([[4.0], [8.0]]))
    np.testing.assert_allclose(weights, [[np.nan, 1 / 4], [np.nan, 1 / 16]])
