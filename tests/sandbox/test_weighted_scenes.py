"""What the page says about a weighted fit. tests/stats holds the numbers themselves to other programs."""

import re

import numpy as np
import pytest
from scipy import stats

from tests.support.printed import words
from tests.support.scenes import column, number

X = [1, 2, 3, 4, 5, 6]
Y = [2.1, 3.9, 6.4, 7.7, 10.6, 11.1]
BARS = [0.2, 0.2, 0.3, 0.4, 0.5, 0.9]


def weighted(bars=BARS, kind="sigma", **more):
    columns = [column("x", X), column("y", Y), column("u", bars)]
    return {"version": 1, "columns": columns, "weighting": {"column": 2, "kind": kind}} | more


def card(client, scene):
    markup = client.post("/ui/frame", json=scene).json["asides"]["weights"]
    return dict(re.findall(r'data-testid="([\w-]+)">([^<]*)', markup)) | {"markup": markup}


@pytest.mark.parametrize(
    ("kind", "scaling", "source"),
    [("sigma", "unscaled", "the error bars"), ("relative_sigma", True, "the scatter")],
)
def test_the_card_gives_chi_squared_and_says_where_the_errors_come_from(client, kind, scaling, source):
    best, covariance = np.polyfit(X, Y, 1, w=1 / np.array(BARS), cov=scaling)
    chi_squared = np.sum(((Y - np.polyval(best, X)) / BARS) ** 2)
    shown = card(client, weighted(kind=kind))
    assert number(shown["chi_squared"]) == pytest.approx(chi_squared, abs=0.005)
    assert number(shown["reduced_chi_squared"]) == pytest.approx(chi_squared / 4, abs=0.005)
    assert number(shown["chi_squared_p_value"]) == pytest.approx(stats.chi2.sf(chi_squared, 4), abs=5e-4)
    assert shown["slope-with-error"] == f"{best[0]:.3f} ± {covariance[0, 0] ** 0.5:.3f}"
    assert f"Standard errors come from {source}" in shown["markup"]


@pytest.mark.parametrize(("factor", "verdict"), [(0.2, "large"), (1, "ordinary"), (10, "small")])
def test_the_sentence_judges_chi_squared(client, factor, verdict):
    assert (
        f"χ² is {verdict} for 4 degrees" in card(client, weighted([factor * bar for bar in BARS]))["markup"]
    )


def test_relative_weights_size_the_points_and_have_no_chi_squared(client):
    scene = weighted([1, 1, 2, 4, 8, 16], "weights")
    assert "chi_squared" not in card(client, scene)
    sizes = client.post("/ui/frame", json=scene).json["sizes"]
    assert sizes[0] == sizes[1] < sizes[2] < sizes[5]


@pytest.mark.parametrize("layer", ["theil_sen", "least_absolute"])
def test_a_layer_that_cannot_be_weighted_says_so(client, layer):
    frame = client.post("/ui/frame", json=weighted(layers=[layer])).json
    assert "marks" not in frame
    assert "not for a weighted fit" in frame["notes"][0]


@pytest.mark.parametrize("tab", ["working", "influence"])
def test_a_tab_that_cannot_be_weighted_says_so(client, tab):
    assert "not for a weighted fit" in client.post(f"/ui/panel/{tab}", json={"scene": weighted()}).json


def test_the_mean_point_is_the_weighted_one(client):
    (mark,) = client.post("/ui/frame", json=weighted(layers=["mean"])).json["marks"]
    weights = np.array(BARS) ** -2.0
    assert mark["x"] + mark["y"] == pytest.approx(
        [np.average(X, weights=weights), np.average(Y, weights=weights)]
    )


def test_the_prediction_band_waits_for_the_new_points_error_bar(client):
    scene = weighted(layers=["prediction"])
    assert "its own error bar" in client.post("/ui/frame", json=scene).json["notes"][0]
    scene["weighting"]["new"] = 0.5
    assert client.post("/ui/frame", json=scene).json["marks"][0]["role"] == "prediction"


def test_diagnostics_plots_each_residual_in_its_own_error_bars(client):
    assert "residual ÷ error bar" in client.post("/ui/panel/diagnostics", json={"scene": weighted()}).json


def test_a_bar_of_zero_is_named_and_gives_no_fit(client):
    frame = client.post("/ui/frame", json=weighted([0.2, 0, *BARS[2:]])).json
    assert "curve" not in frame
    assert "An error bar must be above 0. Change u in row 2" in frame["sentence"]


def test_a_constant_shows_its_mean_and_standard_error(client):
    readouts = client.post("/ui/frame", json=weighted(model={"degree": 0})).json["readouts"]
    weights = np.array(BARS) ** -2.0
    assert number(readouts["mean"]) == pytest.approx(np.average(Y, weights=weights), abs=5e-4)
    assert number(readouts["std_error"]) == pytest.approx(weights.sum() ** -0.5, abs=5e-4)


def test_a_constant_says_why_its_anova_has_no_f(client):
    scene = weighted(model={"degree": 0})
    assert "no F test" in client.post("/ui/panel/inference", json={"scene": scene}).json


def test_a_one_sided_test_with_known_bars_is_normal(client):
    (slope, _), covariance = np.polyfit(X, Y, 1, w=1 / np.array(BARS), cov="unscaled")
    scene = weighted(test={"null": 1.9, "alternative": "greater"})
    text = words(client.post("/ui/panel/inference", json={"scene": scene}).json)
    p = re.search(r"z = \(.*?, and p = (\S+)\.", text)[1]
    assert number(p) == pytest.approx(stats.norm.sf(slope, 1.9, covariance[0, 0] ** 0.5), abs=5e-4)


def test_the_r_squared_card_says_that_its_sums_are_weighted(client):
    assert (
        "weight"
        in client.post("/ui/frame", json=weighted(layers=["deviations"])).json["asides"]["deviations"]
    )


@pytest.mark.parametrize("degree", [0, 1])
def test_the_note_on_dates_is_only_for_an_equation_that_has_them(client, degree):
    scene = weighted(model={"degree": degree})
    scene["columns"][0]["kind"] = "date"
    notes = client.post("/ui/frame", json=scene).json.get("notes", [])
    assert any("days since 1970" in note for note in notes) == bool(degree)
