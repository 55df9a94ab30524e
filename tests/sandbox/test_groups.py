"""Models on groups: what the stage draws, the F tests in words, and the scatterplot matrix. statsmodels is the oracle."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from statsmodels.stats.anova import anova_lm

from tests.sandbox.test_frame import words
from tests.support.scenes import column, number, scene_of

_random = np.random.default_rng(8)
TABLE = pd.DataFrame({"x": _random.integers(1, 7, 36), "g": ["pine", "Oak", "ash"] * 12})
TABLE["y"] = (9 + TABLE.x * (1 + (TABLE.g == "Oak")) + _random.normal(0, 1, 36)).round(1)
NAMES = ["ash", "Oak", "pine"]
STRIPS = {"version": 1, "columns": [column(name, TABLE[name].tolist()) for name in "xgy"], "x": [1], "y": 2}
PARALLEL = STRIPS | {"x": [1, 0]}
SLOPES = PARALLEL | {"interactions": [[0, 1]]}


@pytest.fixture
def frame(client):
    return lambda scene: client.post("/ui/frame", json=scene).json


@pytest.fixture
def inference(client):
    return lambda scene: words(client.post("/ui/panel/inference", json={"scene": scene}).json)


def ols(formula):
    return smf.ols(formula, TABLE).fit()


def at(x, group):
    return pd.DataFrame({"x": np.array(x, dtype=float), "g": group})


def assert_is_the_f_test(text, simpler, fuller):
    f, df, df_residual = re.search(r"\) = (\S+) on (\d+) and (\d+) degrees", text).groups()
    expected = anova_lm(ols(simpler), ols(fuller)).loc[1]
    assert number(f) == pytest.approx(expected.F, abs=0.005)
    assert (int(df), int(df_residual)) == (expected.df_diff, expected.df_resid)


def test_text_alone_has_each_groups_mean_over_its_strip(frame):
    drawn, groups = frame(STRIPS), TABLE.groupby("g").y
    assert drawn["titles"] == ["g", "y"]
    assert [np.mean(curve["x"]) for curve in drawn["curves"]] == pytest.approx([1, 2, 3])
    assert [curve["y"][0] for curve in drawn["curves"]] == pytest.approx(groups.mean()[NAMES].tolist())
    assert f"Oak 12 {groups.mean()['Oak']:.2f} {groups.std()['Oak']:.2f}" in words(
        drawn["asides"]["group_fits"]
    )
    assert f"to {groups.mean()['Oak']:.2f} (Oak)" in drawn["sentence"]


@pytest.mark.parametrize(
    ("scene", "formula", "back"),
    [
        (PARALLEL, "y ~ x + g", np.positive),
        (SLOPES, "y ~ x * g", np.positive),
        (SLOPES | {"model": {"degree": 2, "y_transform": "log"}}, "np.log(y) ~ (x + I(x**2)) * g", np.exp),
    ],
)
def test_each_group_has_its_own_curve_and_band(frame, scene, formula, back):
    drawn, model = frame(scene | {"layers": ["confidence"]}), ols(formula)
    assert drawn["groups"]["names"] == NAMES
    for name, curve, band in zip(NAMES, drawn["curves"], drawn["marks"], strict=True):
        np.testing.assert_allclose(curve["y"], back(model.predict(at(curve["x"], name))))
        x, y = (band[axis][1 : len(band[axis]) // 2] for axis in "xy")
        assert [x[0], x[-1]] == TABLE.x[TABLE.g == name].agg(["min", "max"]).tolist()
        np.testing.assert_allclose(y, back(model.get_prediction(at(x, name)).conf_int()[:, 0]))


def test_a_group_with_no_row_in_the_fit_keeps_its_place_and_has_no_line(frame):
    drawn = frame(SLOPES | {"excluded": TABLE.index[TABLE.g == "ash"].tolist(), "tab": "predict"})
    assert [curve["y"][0] is None for curve in drawn["curves"]] == [True, False, False]
    assert "ash" not in drawn["asides"]["group_fits"]


@pytest.mark.parametrize(("scene", "formula", "x"), [(STRIPS, "y ~ g", 3), (SLOPES, "y ~ x * g", 2.5)])
def test_predict_marks_the_group_that_is_asked_about(frame, scene, formula, x):
    drawn = frame(scene | {"tab": "predict", "query": {"at": ["pine", 2.5]}})
    (dot,) = [mark for mark in drawn["marks"] if mark["role"] == "predicted"]
    assert (dot["x"], dot["y"]) == ([x], pytest.approx(ols(formula).predict(at([2.5], "pine")).tolist()))


@pytest.mark.parametrize("scene", [STRIPS, SLOPES])
def test_the_preview_gives_every_groups_curve_exactly(client, frame, scene):
    scene = scene | {"selected": [0], "view": {"x": [0, 8], "y": [0, 30], "added_variable": False}}
    table = client.post("/ui/preview", json=scene).json
    # Row 0 is a pine, which is the third strip.
    place = table["positions"].index(3 if scene["x"] == [1] else TABLE.x[0])
    previewed = table["curve"] + np.array(table["pull"][place]) * (TABLE.y[0] - table["level"][place])
    np.testing.assert_allclose(
        previewed, [y for curve in frame(scene)["curves"] for y in curve["y"]], atol=1e-3
    )


def test_a_stored_view_of_an_added_variable_plot_still_opens_on_that_plot(client, frame):
    for view in ({"x": [-1, 1], "y": [-5, 5]}, {"term": 1}):
        opened = client.post("/ui/scene", json=PARALLEL | {"view": view}).json
        assert "less the other terms" in frame(opened)["titles"][0]


def test_the_slopes_the_groups_and_the_powers_are_each_tested_together(inference):
    text, full = inference(SLOPES | {"model": {"degree": 2}}), "y ~ (x + I(x**2)) * g"
    for question, simpler in {
        "Do the shapes differ by g?": "y ~ x + I(x**2) + g",
        "Does y differ by g?": "y ~ x + I(x**2)",
        "Is x needed at all?": "y ~ g",
        "Are the higher powers of x needed?": "y ~ x * g",
    }.items():
        assert_is_the_f_test(text.split(question)[1], simpler, full)
    assert "evidence that the shape of y against x differs by g" in text
    assert "do not show that y is curved against x" in text


def test_beside_an_interaction_a_slope_is_read_for_the_baseline_only(inference):
    slope = np.polyfit(*TABLE[TABLE.g == "ash"][["x", "y"]].T.to_numpy(), 1)[0]
    assert f"Where g is ash, y is on average {slope:.3g} higher for each increase of 1 in x" in inference(
        SLOPES
    )
    assert "Holding the others fixed" not in inference(SLOPES)


def test_lack_of_fit_appears_only_where_x_repeats(inference):
    assert_is_the_f_test(inference(STRIPS | {"x": [0]}).split("Lack of fit")[1], "y ~ x", "y ~ C(x)")
    assert "Lack of fit" not in inference(scene_of([1, 2, 3, 4], [1, 3, 2, 5]))
    assert "Lack of fit" not in inference(STRIPS)
    assert "cannot lack fit" in inference(scene_of([1, 1, 2, 2], [1, 3, 2, 5]))


def test_a_kept_model_is_tested_whichever_is_the_simpler(frame):
    for scene, kept, fuller in ((SLOPES, PARALLEL, "present"), (PARALLEL, SLOPES, "kept")):
        ghost = {"x": kept["x"], "interactions": kept.get("interactions", []), "model": {}}
        text = words(frame(scene | {"ghost": ghost})["asides"]["comparison"])
        assert_is_the_f_test(text, "y ~ x + g", "y ~ x * g")
        assert f"evidence that the {fuller} model's 2 extra terms are needed" in text


@pytest.mark.parametrize(
    ("scene", "ghost", "reason"),
    [
        (STRIPS, {"x": [0], "model": {}}, "Neither model is the other with terms added"),
        (PARALLEL, {"x": [0], "model": {"x_transform": "log"}}, "Neither model"),
        (PARALLEL, {"x": [0, 1], "model": {}}, "the same fit"),
        (scene_of([1, 2, 3, 4], [1, 4, 9, 16], model={"degree": 2}), {"x": [0], "model": {}}, "fit exactly"),
    ],
)
def test_a_kept_model_without_an_f_test_says_why(frame, scene, ghost, reason):
    text = words(frame(scene | {"ghost": ghost})["asides"]["comparison"])
    assert reason in text
    assert "F = " not in text


@pytest.mark.parametrize("pair", [[0, 0], [0, 2], [0, 9]])
def test_an_interaction_must_pair_two_of_the_predictors(client, pair):
    response = client.post("/ui/scene", json=PARALLEL | {"interactions": [pair]})
    assert "two different predictors" in response.json["error"]["message"]


def test_the_matrix_has_every_rows_r_and_a_bounded_sample_of_dots(client):
    a, b, noise = np.random.default_rng(2).normal(size=(3, 3000))
    table = pd.DataFrame({"<a>": a, "b": a + b, "flat": 1.0, "y": b + noise})
    table.loc[5, "b"], table.loc[7, "y"] = np.nan, 1e6
    columns = [column(name, [None if np.isnan(v) else v for v in table[name]]) for name in table]
    markup = client.post("/ui/matrix", json={"columns": columns, "excluded": [7]}).json
    expected = table.drop(index=7).corr().to_numpy()[np.triu_indices(4, 1)]
    assert re.findall(r": </span>(.*?)</td>", markup) == [
        "—" if np.isnan(r) else f"{r:.3f}".replace("-", "−") for r in expected
    ]
    assert all(490 <= path.count("M") <= 500 for path in re.findall(r'd="([^"]*h0)"', markup))
    assert "<a>" not in markup
    assert client.post("/ui/matrix", json={"columns": columns * 2, "excluded": []}).status_code == 422


def test_the_sentence_on_three_slopes_accounts_for_the_one_that_it_does_not_name(frame):
    assert "the other slope lies between" in frame(SLOPES)["sentence"]


def test_outliers_reports_the_group_that_the_selected_row_moves(client):
    text = words(client.post("/ui/panel/influence", json={"scene": STRIPS | {"selected": [0]}}).json)
    found = re.search(r"the coefficient of g = pine is (\S+) .*? without, it is (\S+) ", text)
    for printed, table in zip(found.groups(), (TABLE, TABLE[1:]), strict=True):
        means = table.groupby("g").y.mean()
        assert number(printed) == pytest.approx(means["pine"] - means["ash"], abs=0.006)
