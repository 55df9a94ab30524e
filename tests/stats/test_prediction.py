import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from app.stats.calibration import calibrate
from app.stats.errors import InputError
from app.stats.fit import Fit
from app.stats.prediction import MEDIAN, predict, predict_problem
from app.stats.problem import Model, Predictor, Problem

LOADS, VOLTS = [0, 10, 20, 30, 40, 50], [0.02, 1.03, 2.05, 2.98, 4.01, 5.03]


def line(x, y, **model):
    return Problem.line(np.array(x, dtype=float), np.array(y, dtype=float), Model(**model))


def at(problem, *x):
    return predict_problem(problem, [np.array(x, dtype=float)])


@pytest.mark.parametrize(
    ("name", "forward", "back"),
    [
        ("log", np.log, np.exp),
        ("log10", np.log10, lambda v: 10**v),
        ("sqrt", np.sqrt, np.square),
        ("reciprocal", np.reciprocal, np.reciprocal),
    ],
)
def test_intervals_are_carried_back_to_the_units_of_y(name, forward, back):
    x, y = np.arange(6.0), np.array([10, 11.2, 11.9, 13.4, 14.1, 15.8])
    expected = sm.OLS(forward(y), sm.add_constant(x)).fit().get_prediction([1, 2.5])
    result = at(line(x, y, y_transform=name), 2.5)
    assert result.fitted == approx(back(expected.predicted_mean))
    assert np.r_[result.ci_lower, result.ci_upper] == approx(np.sort(back(expected.conf_int()[0])))
    assert np.r_[result.pi_lower, result.pi_upper] == approx(np.sort(back(expected.conf_int(obs=True)[0])))
    assert result.notes == [MEDIAN]


def test_a_root_interval_is_cut_at_zero_not_folded_over():
    result = at(line([1, 2, 3, 4], [0.1, 3, 2, 9], y_transform="sqrt"), 1, -100)
    assert result.pi_lower.tolist() == [0, 0]
    assert result.fitted[1] == 0


@pytest.mark.parametrize("sign", [1, -1])
def test_a_reciprocal_interval_that_reaches_zero_is_unbounded(sign):
    result = at(line([1, 2, 3, 4], sign * np.array([1, 3, 2, 9]), y_transform="reciprocal"), 4)
    near, far = ("pi_lower", "pi_upper")[::sign]
    assert 0 < getattr(result, near)[0] / result.fitted[0] < 1
    assert getattr(result, far)[0] == sign * np.inf
    assert far in result.undefined


def test_a_prediction_too_large_to_write_has_a_reason():
    assert "fitted" in at(line([1, 2, 3], [1, 9, 100], y_transform="log"), 1e90).undefined


def test_two_points_predict_without_intervals():
    result = at(line([0, 1], [0, 2]), 1, 3)
    assert result.fitted == approx([2, 6])
    assert result.extrapolated.tolist() == [False, True]
    assert np.isnan(result.pi_upper).all()
    assert "no scatter" in result.undefined["pi_upper"]


def test_an_unusual_combination_of_ordinary_values_is_extrapolation():
    a = np.arange(10.0)
    fit = Fit(Problem([Predictor("a", a), Predictor("b", a + np.sin(a))], np.cos(a)))
    assert predict(fit, [np.array([2.0, 2]), np.array([2.0, 8])]).extrapolated.tolist() == [False, True]


def test_a_position_or_reading_outside_a_transforms_domain_is_refused():
    problem = line([1, 2, 3], [1, 2, 4], x_transform="log", y_transform="log")
    with pytest.raises(InputError, match="above 0"):
        at(problem, 0)
    with pytest.raises(InputError, match="above 0"):
        calibrate(problem, 0)


def test_a_load_cell_reading_gives_its_load():
    result = calibrate(line(LOADS, VOLTS), 3.5)
    assert (round(result.estimate, 1), round(result.lower, 2), round(result.upper, 2)) == (34.8, 34.02, 35.63)
    assert result.extrapolated is False
    assert calibrate(line(LOADS, VOLTS), 6).extrapolated is True


@given(
    st.integers(0, 10**6),
    st.sampled_from(["none", "log", "sqrt", "reciprocal"]),
    st.booleans(),
    st.booleans(),
)
def test_calibration_bounds_are_where_the_reading_meets_the_prediction_band(seed, transform, falling, origin):
    x = np.linspace(5, 15, 20)
    y = (-2 if falling else 2) * x + np.random.default_rng(seed).normal(0, 0.3, 20)
    problem = line(x, y, x_transform="none" if origin else transform, through_origin=origin)
    result = calibrate(problem, y[8])
    band = at(problem, result.lower, result.estimate, result.upper)
    first, last = (band.pi_lower, band.pi_upper) if falling else (band.pi_upper, band.pi_lower)
    assert [first[0], band.fitted[1], last[2]] == approx([y[8]] * 3)


@pytest.mark.parametrize("replicates", [1, 3])
def test_a_calibrated_x_has_the_standard_error_of_laboratory_texts(replicates):
    x, y = np.array(LOADS) + 5.0, np.array(VOLTS)
    for transform, u in (("none", x), ("log", np.log(x))):
        theirs = sm.OLS(y, sm.add_constant(u)).fit()
        intercept, slope = theirs.params
        spread = 1 / replicates + 1 / 6 + (3.5 - y.mean()) ** 2 / (slope**2 * 6 * u.var())
        expected = np.sqrt(theirs.scale * spread) / slope
        expected *= np.exp((3.5 - intercept) / slope) if transform == "log" else 1
        assert calibrate(line(x, y, x_transform=transform), 3.5, replicates).std_error == approx(expected)
    assert "std_error" in calibrate(line([1, 2], [1, 3]), 2).undefined


def test_calibration_on_a_doubtful_slope_has_an_estimate_and_no_bounds():
    result = calibrate(line([1, 2, 3, 4], [1, 3, 2, 4]), 2.5)
    assert result.estimate == approx(2.5)
    assert np.isnan([result.lower, result.upper]).all()
    assert "not significant" in result.undefined["lower"]


@pytest.mark.parametrize(
    ("problem", "reason"), [(line(LOADS, VOLTS, degree=2), "straight lines"), (line(LOADS, [1] * 6), "flat")]
)
def test_calibration_says_why_it_has_no_estimate(problem, reason):
    result = calibrate(problem, 3)
    assert np.isnan(result.estimate)
    assert reason in result.undefined["estimate"]
