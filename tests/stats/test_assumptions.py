import math

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats
from statsmodels.stats.diagnostic import linear_reset
from statsmodels.stats.stattools import durbin_watson

from app.stats.assumptions import check_assumptions
from app.stats.errors import UndefinedError
from app.stats.fit import Fit
from app.stats.normality import jarque_bera, qq_envelope, shapiro_wilk
from app.stats.problem import Model, Predictor, Problem

CHECKS = ("linearity", "independence", "normality", "equal_variance")


def fit_of(x, y, exclude=(), **model):
    predictors = [Predictor(f"x{i}", column) for i, column in enumerate(np.atleast_2d(x).astype(float))]
    return Fit(Problem(predictors, np.array(y, dtype=float), Model(**model), exclude))


def verdicts(fit, time_order=True):
    result = check_assumptions(fit, time_order)
    return {name: getattr(result, name).verdict for name in CHECKS}


def alarm_rate(draw, checks, samples, time_order=False, predictors=1, **model):
    """Over seeded samples of 50. docs/mathematics.md quotes the printed rates."""
    rng, alarms = np.random.default_rng(2), 0
    for _ in range(samples):
        x = rng.uniform(1, 19, (predictors, 50))
        found = verdicts(fit_of(x, draw(x[0], rng.normal(size=50)), **model), time_order)
        alarms += any(found[name] == "alarm" for name in checks)
    print(f" alarms on {alarms / samples:.1%} of {samples}")
    return alarms / samples


CLEAN = {
    "line": {},
    "line in time order": {"time_order": True},
    "cubic in time order": {"time_order": True, "degree": 3},
    "three predictors in time order": {"time_order": True, "predictors": 3},
    "through the origin in time order": {"time_order": True, "through_origin": True},
}
FAULTS = {
    "curve": ("linearity", lambda x, e: 2 + 0.04 * x**2 + 0.7 * e, {}),
    "half the curve": ("linearity", lambda x, e: 2 + 0.02 * x**2 + 0.7 * e, {}),
    "U with no slope": ("linearity", lambda x, e: 0.04 * (x - 10) ** 2 + 0.7 * e, {}),
    "S": ("linearity", lambda x, e: 5 * np.tanh((x - 10) / 2) + 0.7 * e, {}),
    "cubic fitted by a parabola": ("linearity", lambda x, e: 0.01 * x**3 + 0.7 * e, {"degree": 2}),
    "curve in one of three": ("linearity", lambda x, e: 0.04 * x**2 + 0.7 * e, {"predictors": 3}),
    "missing intercept": ("linearity", lambda x, e: 3 + x + 0.7 * e, {"through_origin": True}),
    "fan": ("equal_variance", lambda x, e: 3 + 0.6 * x + (0.02 + 0.2 * x) * e, {}),
    "fan that a log cures": ("equal_variance", lambda x, e: np.exp(0.4 + 0.11 * x + 0.3 * e), {}),
    "fan with no slope": ("equal_variance", lambda x, e: (0.02 + 0.2 * x) * e, {}),
    "fan in one of three": ("equal_variance", lambda x, e: 0.6 * x + 0.2 * x * e, {"predictors": 3}),
    "lognormal errors": ("normality", lambda x, e: x + np.exp(e), {}),
    "drifting errors": ("independence", lambda x, e: x + e.cumsum(), {"time_order": True}),
}


@pytest.mark.parametrize("case", CLEAN)
def test_alarm_rate_on_clean_samples_is_low(case):
    assert 0.02 < alarm_rate(lambda x, e: 0.6 * x + e, CHECKS, 1500, **CLEAN[case]) < 0.08


@pytest.mark.parametrize("case", FAULTS)
def test_alarm_rate_on_faulty_samples_is_high(case):
    check, draw, options = FAULTS[case]
    assert alarm_rate(draw, [check], 400, **options) >= 0.85


def test_the_statistics_match_statsmodels_and_scipy():
    rng = np.random.default_rng(1)
    x = rng.uniform(1, 19, 40)
    y = x + rng.gamma(4, size=40)
    result, ols = check_assumptions(fit_of(x, y), True), sm.OLS(y, sm.add_constant(x)).fit()
    standardized = ols.get_influence().resid_studentized_internal
    reset = linear_reset(ols, power=3, use_f=True)
    curved = sm.OLS(y, np.vander(x, 3)).fit().get_influence().resid_studentized_internal
    trend = sm.OLS(np.sqrt(np.abs(curved)), sm.add_constant(ols.fittedvalues)).fit()
    assert (result.linearity.statistic, result.linearity.p_value) == approx((reset.fvalue, reset.pvalue))
    assert result.linearity.df == (2, 36)
    spread = result.equal_variance
    assert (spread.statistic, spread.p_value) == approx((trend.fvalue, trend.f_pvalue))
    assert result.normality.p_value == approx(stats.shapiro(standardized).pvalue, rel=1e-4)
    assert result.independence.statistic == approx(durbin_watson(ols.resid))
    assert result.skew == approx(stats.skew(standardized))


@pytest.mark.parametrize("degree", [2, 6])
def test_a_polynomial_is_compared_with_one_two_degrees_higher(degree):
    x, y = np.random.default_rng(degree).uniform(-1, 1, (2, 60))
    small, large = (sm.OLS(y, np.vander(x, k + 1)).fit() for k in (degree, degree + 2))
    check = check_assumptions(fit_of(x, y, degree=degree), False).linearity
    assert (check.statistic, check.p_value) == approx(large.compare_f_test(small)[:2])


@pytest.mark.parametrize("n", [6, 7, 11, 12, 50, 5000])
def test_the_normality_tests_match_scipy(n):
    values = np.random.default_rng(n).standard_t(30, n)
    assert shapiro_wilk(values) == approx(tuple(stats.shapiro(values)), rel=1e-3)
    assert jarque_bera(values) == approx(tuple(stats.jarque_bera(values)))


@pytest.mark.parametrize("n", [12, 50])
def test_the_durbin_watson_p_value_matches_simulation(n):
    rng, x = np.random.default_rng(n), np.arange(float(n))
    design = np.vander(x, 3)
    null = durbin_watson(rng.normal(size=(50_000, n)) @ (np.eye(n) - design @ np.linalg.pinv(design)), axis=1)
    for y in rng.normal(size=(30, n)):
        check = check_assumptions(fit_of(x, y, degree=2), True).independence
        below = np.mean(null < check.statistic)
        assert check.p_value == approx(2 * min(below, 1 - below), rel=0.08, abs=0.01)


@pytest.mark.parametrize(("slope", "rises"), [(2, True), (-2, False)])
def test_the_direction_of_a_fan_follows_the_fitted_value(slope, rises):
    x = np.linspace(1, 19, 60)
    y = slope * x + 0.2 * x * np.random.default_rng(0).normal(size=60)
    assert check_assumptions(fit_of(x, y), False).spread_rises is rises


@pytest.mark.parametrize("n", [3, 7, 8, 14])
def test_a_few_clean_points_are_too_few_to_tell(n):
    fit = fit_of(np.arange(n), np.random.default_rng(1).normal(size=n))
    assert set(verdicts(fit).values()) == {"too_few"}


def test_a_few_points_on_an_exact_parabola_still_raise_an_alarm():
    check = check_assumptions(fit_of(np.arange(11), np.arange(11) ** 2), False).linearity
    assert (check.verdict, check.p_value) == ("alarm", 0)
    assert math.isnan(check.statistic)


def test_independence_is_not_tested_without_a_time_order():
    assert verdicts(fit_of(np.arange(30), np.sin(np.arange(30) / 3)), False)["independence"] == "not_tested"


def test_an_exact_fit_is_not_tested_and_has_no_qq_plot():
    fit = fit_of(np.arange(30), 0.1 * np.arange(30))
    assert set(verdicts(fit).values()) == {"not_tested"}
    assert "exactly" in check_assumptions(fit, True).normality.reason
    with pytest.raises(UndefinedError, match="exactly"):
        qq_envelope(fit)


def test_two_groups_have_no_curve_to_test():
    fit = fit_of(np.arange(30) % 2, np.random.default_rng(0).normal(size=30))
    assert verdicts(fit)["linearity"] == "not_tested"


@pytest.mark.parametrize("unit", [1e-95, 1e95])
def test_the_checks_do_not_depend_on_units(unit):
    data = np.random.default_rng(0).normal(size=(3, 30))
    plain, scaled = (check_assumptions(fit_of(data[:2] / k, data[2] * k), True) for k in (1, unit))
    for name in CHECKS:
        assert getattr(scaled, name).p_value == approx(getattr(plain, name).p_value)


def test_coarse_data_always_get_a_p_value_or_a_reason():
    rng = np.random.default_rng(0)
    for trial in range(600):
        n = rng.integers(8, 20)
        x, y = rng.binomial(2, rng.random((2, 1)), (2, n)) - trial % 2
        try:
            fit = fit_of(x, y, through_origin=trial % 3 == 0)
        except UndefinedError:
            continue
        result = check_assumptions(fit, True)
        for check in (getattr(result, name) for name in CHECKS):
            assert check.reason or 0 <= check.p_value <= 1


def test_the_qq_plot_names_its_rows_and_leaves_out_a_pinned_point():
    qq = qq_envelope(fit_of([9, 1, 1, 1, 5], [0, 3, 1, 2, 9], exclude=[0]))
    assert qq.rows.tolist() == [2, 3, 1]
    assert qq.residuals == approx([-math.sqrt(1.5), 0, math.sqrt(1.5)])
    assert qq.theoretical == approx(stats.norm.ppf((np.arange(1, 4) - 0.375) / 3.25))


@pytest.mark.parametrize("through_origin", [False, True])
@pytest.mark.parametrize("n", [8, 30, 300, 301, 2000])
def test_the_qq_envelope_holds_95_percent_of_standardized_residuals(n, through_origin):
    rng = np.random.default_rng(n)
    x = rng.normal(size=n)
    qq = qq_envelope(fit_of(x, rng.normal(size=n), through_origin=through_origin))
    design = x[:, None] if through_origin else np.column_stack([np.ones(n), x])
    errors = rng.normal(size=(n, 1500))
    residuals = errors - design @ np.linalg.lstsq(design, errors)[0]
    leverage = (design * np.linalg.pinv(design).T).sum(axis=1)
    sd = np.sqrt((residuals**2).sum(axis=0) / (n - design.shape[1]))
    ordered = np.sort(residuals / sd / np.sqrt(1 - leverage)[:, None], axis=0).T
    held = ((qq.lower <= ordered) & (ordered <= qq.upper)).mean(axis=0)
    assert held.mean() == approx(0.95, abs=0.01)
    assert held == approx(0.95, abs=0.03)


def test_an_exact_parabola_is_a_curve_and_no_fan():
    x = np.linspace(1, 19, 50) ** 2
    found = verdicts(fit_of(x, 0.3 * x**2))
    assert (found["linearity"], found["equal_variance"]) == ("alarm", "no_alarm")
