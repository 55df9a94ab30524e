"""What follows a drag: the words, and the marks on the stage."""

import numpy as np
import pytest
import statsmodels.api as sm

from tests.support.printed import words
from tests.support.scenes import CONCRETE, column, scene_of

SIX = ([1, 2, 3, 4, 5, 15], [1.2, 1.8, 3, 3.8, 5.2])


@pytest.fixture
def frame(client):
    return lambda scene: client.post("/ui/frame", json=scene).json


def mark(frame, role):
    (found,) = [one for one in frame["marks"] if one["role"] == role]
    return np.array(found["x"], dtype=float), np.array(found["y"], dtype=float)


def test_the_sentence_uses_the_data_s_names_and_units(frame):
    columns = [column("load", [0, 10, 20, 30], unit="kN"), column("output", [4, 3.1, 1.9, 1], unit="V")]
    assert frame({"version": 1, "columns": columns})["sentence"] == (
        "On average, output is 0.102 V lower for each increase of 1 kN in load. "
        "Where load is 0, the line predicts 4.03 V. "
        "The line accounts for 99.7% of the variation in output: a very strong negative association."
    )


def test_a_curve_shows_adjusted_r_squared_and_s_in_place_of_slope_and_r(frame):
    assert list(frame(scene_of(*CONCRETE, model={"degree": 2}))["readouts"]) == [
        "r_squared",
        "adj_r_squared",
        "residual_sd",
    ]


def test_the_bands_are_statsmodels_intervals(frame):
    found = frame(scene_of(*CONCRETE, layers=["confidence", "prediction"], model={"level": 0.9}))
    fit = sm.OLS(CONCRETE[1], sm.add_constant(CONCRETE[0])).fit()
    for role in ("confidence", "prediction"):
        x, y = (values[~np.isnan(values)] for values in mark(found, role))
        half = len(x) // 2
        expected = fit.get_prediction(sm.add_constant(x[:half])).conf_int(obs=role == "prediction", alpha=0.1)
        assert np.column_stack([y[:half], y[half:][::-1]]) == pytest.approx(expected)
    assert found["solid"] == [0.35, 0.6]


def test_a_log_fit_is_a_curve_on_the_original_axes_and_a_line_on_the_transformed(frame):
    slope, intercept = np.polyfit(CONCRETE[0], np.log(CONCRETE[1]), 1)
    for axes, shape, height in (("original", "path", np.exp), ("transformed", "line", np.positive)):
        curve = frame(scene_of(*CONCRETE, model={"y_transform": "log"}, view={"axes": axes}))["curve"]
        assert curve["shape"] == shape
        assert curve["y"] == pytest.approx(height(intercept + slope * np.array(curve["x"])))


def test_a_text_predictor_becomes_indicators_against_its_baseline(frame):
    columns = [column("kind", list("aabbccd"), baseline="b"), column("y", [1, 3, 10, 12, 20, 24, 99])]
    found = frame({"version": 1, "columns": columns, "excluded": [6]})
    assert found["equation"] == "ŷ = 11.00 − 9.000·[kind = a] + 11.00·[kind = c]"


def test_r_squared_is_never_compared_across_scales_of_y(frame):
    ghost = {"x": [0], "model": {}}
    same_scale = words(frame(scene_of(*CONCRETE, model={"degree": 2}, ghost=ghost))["asides"]["comparison"])
    assert "R² 0.964" in same_scale
    other_scale = words(
        frame(scene_of(*CONCRETE, model={"y_transform": "log"}, ghost=ghost))["asides"]["comparison"]
    )
    assert "0.96" not in other_scale
    assert "cannot be compared" in other_scale


def test_two_logs_of_y_are_compared_by_r_squared_and_the_card_says_what_to_judge_by(frame):
    kept = {"x": [0], "model": {"y_transform": "log10"}}
    shown = words(
        frame(scene_of(*CONCRETE, model={"y_transform": "log"}, ghost=kept))["asides"]["comparison"]
    )
    r_squared = f"{np.corrcoef(CONCRETE[0], np.log(CONCRETE[1]))[0, 1] ** 2:.3f}"
    assert f"R² {r_squared} {r_squared}" in shown
    assert "Judge by adjusted R², which allows for the number of terms: they do equally well." in shown


def test_through_the_origin_every_group_has_its_own_mean(frame):
    columns = [column("kind", list("aabbcc")), column("y", [1, 3, 10, 12, 20, 24])]
    found = frame({"version": 1, "columns": columns, "model": {"through_origin": True}})
    assert found["equation"] == "ŷ = 2.000·[kind = a] + 11.00·[kind = b] + 22.00·[kind = c]"


@pytest.mark.parametrize(
    ("days_apart", "rate"),
    [
        (10 / 86_400, "0.2 higher for each second"),
        (1 / 24, "2 higher for each hour"),
        (1, "2 higher for each day"),
        (730.5, "1 higher for each year"),
    ],
)
def test_a_slope_on_dates_is_read_in_a_unit_that_suits_their_span(frame, days_apart, rate):
    dates = column("when", [19_785 + row * days_apart for row in range(6)], kind="date")
    assert (
        f"is {rate} later"
        in frame({"version": 1, "columns": [dates, column("y", range(0, 12, 2))]})["sentence"]
    )


def test_models_are_compared_on_the_rows_that_they_share(frame):
    scene = scene_of(*CONCRETE)
    scene["columns"].append(column("z", [None, None, 3, 1, 4, 1, 5, 9, 2, 6]))
    shown = words(frame(scene | {"x": [0, 2], "ghost": {"x": [0], "model": {}}})["asides"]["comparison"])
    assert f"R² {np.corrcoef(CONCRETE[0][2:], CONCRETE[1][2:])[0, 1] ** 2:.3f}" in shown
    assert "8 rows" in shown


def test_the_noise_tally_counts_the_falls_of_real_refits(frame):
    noise = np.random.default_rng(1).uniform(1, 100, (6, 10))
    scene = scene_of(*CONCRETE) | {"x": [0, *range(2, 8)]}
    scene["columns"] += [column(f"noise {k}", values, noise=True) for k, values in enumerate(noise.tolist())]
    fits = [
        sm.OLS(CONCRETE[1], sm.add_constant(np.column_stack([CONCRETE[0], *noise[:k]]))).fit()
        for k in range(7)
    ]
    falls = int((np.diff([fit.rsquared_adj for fit in fits]) < 0).sum())
    shown = words(frame(scene)["asides"]["noise"])
    assert f"R² fell 0 times and adjusted R² fell {falls} times" in shown
    assert f"{fits[-1].rsquared:.4f}" in shown


def test_a_guess_is_scored_while_the_fit_stays_hidden(frame):
    found = frame(scene_of([1, 2, 3], [2, 2, 5], guess={"handles": [[0, 0], [1, 1]]}))
    assert "your SSE 5.00 best possible 1.50" in words(found["asides"]["score"])
    assert found["residuals"] == [1, 0, 2]
    assert "curve" not in found
    assert found["readouts"] == dict.fromkeys(["slope", "intercept", "r", "r_squared"], "?")


def test_a_layer_for_lines_says_so_on_a_curve(frame):
    found = frame(scene_of(*CONCRETE, model={"degree": 2}, layers=["theil_sen"]))
    assert "marks" not in found
    assert "only for a straight line" in found["notes"][0]


@pytest.mark.parametrize("selected", [[], [5]])
def test_the_map_s_borders_lie_where_refits_put_them(client, selected):
    x, y = SIX[0], [*SIX[1], 6]
    found = client.post(
        "/ui/map", json=scene_of(x, y, view={"x": [0, 40], "y": [-20, 20]}, selected=selected)
    ).json
    kept = len(x) - len(selected)

    def refits(role):
        places = np.column_stack(mark(found, role))[::5]
        return [sm.OLS([*y[:kept], v], sm.add_constant([*x[:kept], u])).fit() for u, v in places if u == u]

    assert [fit.params[1] for fit in refits("sign-border")] == pytest.approx(
        [0] * len(refits("sign-border")), abs=0.005
    )
    assert np.median([fit.pvalues[1] for fit in refits("p-border")]) == pytest.approx(0.05, abs=0.002)


def test_the_2s_lines_lie_two_residual_sds_from_the_fit_and_count_the_points_beyond(client):
    x, y = list(range(12)), [0, 1, 2, 3, 4, 15, 6, 7, 8, 9, 10, 11.5]
    model = sm.OLS(y, sm.add_constant(x)).fit()
    scene = scene_of(x, y, layers=["two_sd"], view={"x": [0, 12], "y": [-10, 30]})
    upper, lower = client.post("/ui/frame", json=scene).json["marks"]
    reach = 2 * model.scale**0.5
    assert [upper["y"][0], lower["y"][0]] == pytest.approx([model.params[0] + reach, model.params[0] - reach])
    assert upper["label"] == "ŷ ± 2s: 1 point beyond"
