"""Weighted fits, against statsmodels, exact fractions and refitting."""

from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm
from scipy import optimize, stats

from app.stats.added_point import pull
from app.stats.assumptions import check_assumptions
from app.stats.calibration import calibrate
from app.stats.errors import InputError, UndefinedError
from app.stats.fit import Fit
from app.stats.inference import summarise, summarise_problem
from app.stats.influence import Influence
from app.stats.influence_map import effect_of_adding
from app.stats.prediction import predict
from app.stats.problem import Model, Predictor, Problem
from app.stats.robustness import robustness
from app.stats.weighting import Weighting

RANDOM = np.random.default_rng(15)
X = RANDOM.uniform(1, 10, 25)
SIGMA = RANDOM.uniform(0.1, 1.5, 25)
Y = 8 + 1.5 * X + SIGMA * RANDOM.normal(size=25)
AT = np.array([0.5, 4.0, 12.0])


def problem(values=SIGMA, kind="sigma", x=X, y=Y, new=None, **model):
    weighting = Weighting("u", np.array(values, dtype=float), kind, new)
    predictors = [Predictor("x", np.array(x, dtype=float))]
    return Problem(predictors, np.array(y, dtype=float), Model(**model), weighting=weighting)


def powers(x, degree=1, through_origin=False):
    return np.vander(x, degree + 1, increasing=True)[:, through_origin:]


@pytest.mark.parametrize("kind", ["weights", "relative_sigma"])
@pytest.mark.parametrize("model", [{}, {"degree": 3}, {"through_origin": True}, {"degree": 0}])
def test_a_weighted_fit_agrees_with_statsmodels(kind, model):
    values, new = (SIGMA**-2, 4.0) if kind == "weights" else (SIGMA, 0.5)
    fit, theirs = Fit(problem(values, kind, new=new, **model)), sm.WLS(Y, powers(X, **model), SIGMA**-2).fit()
    summary = summarise(fit)
    assert fit.coefficients == pytest.approx(theirs.params, rel=1e-9)
    assert [one.std_error for one in summary.coefficients] == pytest.approx(theirs.bse, rel=1e-9)
    assert fit.residuals == pytest.approx(theirs.resid, abs=1e-9)
    assert summary.adj_r_squared == pytest.approx(theirs.rsquared_adj, abs=1e-9)
    ours = predict(fit, [AT])
    frame = theirs.get_prediction(powers(AT, **model), weights=4.0).summary_frame()
    assert ours.ci_lower == pytest.approx(frame["mean_ci_lower"].to_numpy(), rel=1e-9)
    assert ours.pi_upper == pytest.approx(frame["obs_ci_upper"].to_numpy(), rel=1e-9)


@pytest.mark.parametrize(
    ("name", "forward"),
    [("log", np.log), ("log10", np.log10), ("sqrt", np.sqrt), ("reciprocal", np.reciprocal)],
)
def test_error_bars_go_through_a_transform_to_first_order(name, forward):
    carried = SIGMA * np.abs(forward(Y + 1e-5) - forward(Y - 1e-5)) / 2e-5
    best, covariance = np.polyfit(X, forward(Y), 1, w=1 / carried, cov="unscaled")
    summary = summarise_problem(problem(y_transform=name))
    assert summary.slope == pytest.approx(best[0], rel=1e-7)
    assert summary.coefficients[1].std_error == pytest.approx(covariance[0, 0] ** 0.5, rel=1e-7)
    chi_squared = np.sum(((forward(Y) - np.polyval(best, X)) / carried) ** 2)
    assert summary.chi_squared_p_value == pytest.approx(stats.chi2.sf(chi_squared, 23), rel=1e-5)


def test_two_points_with_error_bars_have_standard_errors_but_no_chi_squared_test():
    summary = summarise_problem(problem([0.3, 0.4], x=[0, 1], y=[1, 3]))
    assert summary.coefficients[1].std_error == pytest.approx(0.5)
    assert summary.coefficients[1].p_value == pytest.approx(2 * stats.norm.sf(4))
    assert "std_error" not in summary.undefined
    assert np.isnan(summary.chi_squared_p_value)
    assert "no scatter" in summary.undefined["chi_squared_p_value"]


def test_a_constant_is_the_weighted_mean_even_where_every_x_is_the_same():
    summary = summarise_problem(problem([1, 2], x=[5, 5], y=[10, 20], degree=0))
    assert summary.intercept == pytest.approx(12)
    assert summary.chi_squared == pytest.approx(20)
    assert "constant" in summary.undefined["slope"]
    assert (
        "nothing to fit" in summarise_problem(problem(degree=0, through_origin=True)).undefined["intercept"]
    )


def test_a_point_with_a_tiny_error_bar_costs_no_digits():
    sigma = np.concatenate([[1e-8], SIGMA[1:]])
    w, x, y = [1 / Fraction(one) ** 2 for one in sigma], [*map(Fraction, X)], [*map(Fraction, Y)]
    x_mean, y_mean = (sum(a * b for a, b in zip(w, values, strict=True)) / sum(w) for values in (x, y))
    rows = [(a, b - x_mean, c - y_mean) for a, b, c in zip(w, x, y, strict=True)]
    slope = sum(a * b * c for a, b, c in rows) / sum(a * b * b for a, b, _ in rows)
    fit = Fit(problem(sigma))
    assert fit.slope == pytest.approx(float(slope), rel=1e-10)
    assert fit.sse == pytest.approx(float(sum(a * (c - slope * b) ** 2 for a, b, c in rows)), rel=1e-9)
    without = sm.WLS(Y[1:], powers(X[1:]), SIGMA[1:] ** -2).fit()
    assert Influence(fit).slope_without[0] == pytest.approx(without.params[1], rel=1e-9)


def test_influence_is_that_of_the_rows_scaled_by_their_error_bars():
    ours = Influence(Fit(problem()))
    theirs = sm.OLS(Y / SIGMA, powers(X) / SIGMA[:, None]).fit().get_influence()
    assert ours.cooks_distance == pytest.approx(theirs.cooks_distance[0], rel=1e-9)
    assert ours.studentized == pytest.approx(theirs.resid_studentized_external, rel=1e-9)
    assert ours.slope_without == pytest.approx(theirs.params_not_obsi[:, 1], rel=1e-9)


@pytest.mark.parametrize("kind", ["sigma", "relative_sigma"])
def test_an_added_point_pulls_by_its_weight(kind):
    others, at, height = Fit(problem(kind=kind)), np.array([14.0]), np.array([3.0])
    whole = Fit(problem([*SIGMA, 0.25], kind, [*X, 14], [*Y, 3]))
    effects = effect_of_adding(others, at, height, 16.0)
    assert effects.slope.item() == pytest.approx(whole.slope)
    assert effects.r.item() == pytest.approx(whole.r)
    assert effects.t.item() == pytest.approx(summarise(whole).coefficients[1].t)
    assert effects.cooks_distance.item() == pytest.approx(Influence(whole).cooks_distance[-1])
    moved = others.at([AT]) + pull(others, [at], [AT], 16.0)[0] * (height - others.at([at]))
    assert moved == pytest.approx(whole.at([AT]))


def test_calibration_is_where_the_band_for_the_mean_of_the_readings_meets_it():
    theirs = sm.WLS(Y, powers(X), SIGMA**-2).fit()

    def edge(x, name):
        return theirs.get_prediction([[1, x]], weights=3 / 0.5**2).summary_frame()[name].item() - 15

    found = calibrate(problem(kind="relative_sigma", new=0.5), 15, replicates=3)
    assert found.lower == pytest.approx(optimize.brentq(edge, 0, 10, ("obs_ci_upper",)))
    assert found.upper == pytest.approx(optimize.brentq(edge, 0, 10, ("obs_ci_lower",)))
    there = theirs.get_prediction([[1, found.estimate]], weights=3 / 0.5**2)
    assert found.std_error == pytest.approx(there.se_obs.item() / abs(theirs.params[1]))


def test_a_new_point_has_no_interval_until_its_error_bar_is_given():
    assert "its own error bar" in predict(Fit(problem()), [AT]).undefined["pi_lower"]
    assert "its own error bar" in calibrate(problem(), 15).undefined["lower"]
    assert "its own error bar" in calibrate(problem(), 15).undefined["std_error"]


def test_the_right_weights_clear_a_fan():
    x = np.linspace(1, 40, 200)
    y = 2 * x + x * np.random.default_rng(2).normal(size=200)
    assert check_assumptions(Fit(Problem.line(x, y)), True).equal_variance.verdict == "alarm"
    found = check_assumptions(Fit(problem(x**-2, "weights", x, y)), True)
    checks = found.linearity, found.independence, found.normality, found.equal_variance
    assert {check.verdict for check in checks} == {"no_alarm"}


def test_a_weight_of_zero_or_none_leaves_its_row_out():
    summary = summarise_problem(problem([1, 1, 1, 0, np.nan], "weights", range(5), [0, 1, 2, 9, 9]))
    assert (summary.n, summary.n_missing, summary.slope) == (3, 1, pytest.approx(1))


@pytest.mark.parametrize(
    ("values", "kind", "model", "message"),
    [
        ([1, 0, 1], "sigma", {}, "above 0. Change u in row 2"),
        ([1, 1, -1], "weights", {}, "below 0. Change u in row 3"),
        ([1, 1e-12, 1], "sigma", {}, "differ too much: beside row 2"),
        ([1, 1, 1], "sigma", {"y_transform": "sqrt"}, "too large or too small to use in row 1"),
    ],
)
def test_values_that_cannot_be_weights_are_refused_by_row(values, kind, model, message):
    with pytest.raises(InputError, match=message):
        problem(values, kind, [1, 2, 3], [0, 1, 3], **model)


def test_what_cannot_be_weighted_says_so():
    assert "not for a weighted fit" in robustness(problem()).undefined["theil_sen"]
    with pytest.raises(UndefinedError, match="The bootstrap counts all points equally"):
        problem().require_line("The bootstrap")
