import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from statsmodels.stats.outliers_influence import variance_inflation_factor

from app.stats.added_point import pull
from app.stats.fit import Fit
from app.stats.influence import Influence
from app.stats.partial_regression import added_variable, variance_inflation
from app.stats.problem import Model, Predictor, Problem

seeds = st.integers(0, 10**6)
X, Y = np.array([1.0, 2, 3, 4, 5]), np.array([1.2, 1.8, 3, 3.8, 5.2])


def with_sixth(x, y):
    return Influence(Fit(Problem.line(np.append(X, x), np.append(Y, y))))


@given(seeds, st.integers(1, 3), st.booleans())
def test_leave_one_out_values_match_refits(seed, degree, origin):
    x, y = np.random.default_rng(seed).normal(size=(2, 12))
    influence = Influence(Fit(Problem.line(x, y, Model(degree, origin))))
    design = np.vander(x, degree + 1, increasing=True)[:, int(origin) :]
    full = sm.OLS(y, design).fit()
    for i, row in enumerate(design):
        others = sm.OLS(np.delete(y, i), np.delete(design, i, axis=0)).fit()
        moved = full.fittedvalues - design @ others.params
        leverage = row @ full.normalized_cov_params @ row
        spread = np.sqrt(others.scale + row @ others.cov_params() @ row)
        assert influence.leverage[i] == approx(leverage)
        assert influence.studentized[i] == approx((y[i] - row @ others.params) / spread)
        assert influence.cooks_distance[i] == approx(moved @ moved / (len(row) * full.scale))
        assert influence.dffits[i] == approx(moved[i] / np.sqrt(others.scale * leverage))
        assert influence.slope_without[i] == approx(others.params[-1] if degree == 1 else np.nan, nan_ok=True)


@given(seeds)
def test_outliers_are_those_of_the_bonferroni_test(seed):
    x, y = np.random.default_rng(seed).standard_t(2, (2, 15))
    adjusted = sm.OLS(y, sm.add_constant(x)).fit().outlier_test()[:, 2]
    assert Influence(Fit(Problem.line(x, y))).outlier.tolist() == (adjusted < 0.05).tolist()


@pytest.mark.parametrize(
    ("point", "flags"), [((15, 15), [1, 0, 0]), ((3, 9), [0, 1, 0]), ((15, 1), [1, 1, 1])]
)
def test_leverage_outlier_and_influence_are_kept_apart(point, flags):
    influence = with_sixth(*point)
    assert [influence.high_leverage[5], influence.outlier[5], influence.influential[5]] == flags


@pytest.mark.parametrize("point", [(1e5, 1), (1e9, 1), (3, 1e9), (1e9, -1e9), (1e13, 1)])
def test_a_very_far_point_keeps_accurate_deletion_statistics(point):
    influence, others = with_sixth(*point), sm.OLS(Y, sm.add_constant(X)).fit()
    row = np.array([1, point[0]])
    expected = (point[1] - row @ others.params) / np.sqrt(others.scale + row @ others.cov_params() @ row)
    assert influence.slope_without[5] == approx(1.0)
    assert influence.studentized[5] == approx(expected)


def test_a_point_too_far_for_a_float_to_measure_counts_as_leverage_one():
    influence = Influence(Fit(Problem.line(np.append(X * 1e-98, 1e96), np.append(Y, 1))))
    assert np.isnan([influence.studentized[5], influence.cooks_distance[5], influence.dffits[5]]).all()
    assert "leverage is 1" in influence.reason(5)


@given(seeds, st.integers(1, 3), st.booleans())
def test_pull_gives_the_curve_with_one_more_point(seed, degree, origin):
    rng, model = np.random.default_rng(seed), Model(degree, origin)
    x, y = rng.normal(size=(2, 9))
    positions, knots = rng.normal(0, 2, 3), rng.normal(0, 2, 5)
    fit = Fit(Problem.line(x, y, model))
    for position, height, row in zip(
        positions, fit.at([positions]), pull(fit, [positions], [knots]), strict=True
    ):
        refit = Fit(Problem.line(np.append(x, position), np.append(y, height + 7), model))
        assert fit.at([knots]) + 7 * row == approx(refit.at([knots]))


@given(seeds)
def test_added_variable_plots_and_vifs_match_regressions_on_the_other_terms(seed):
    *x, y = np.random.default_rng(seed).normal(3, 1, (4, 20)).cumsum(axis=0)
    fit = Fit(Problem([Predictor(name, values) for name, values in zip("abc", x, strict=True)], y))
    design = sm.add_constant(np.column_stack(x))
    for term in (1, 2, 3):
        rest = np.delete(design, term, axis=1)
        across, up = added_variable(fit, term)
        assert across == approx(sm.OLS(design[:, term], rest).fit().resid)
        assert up == approx(sm.OLS(y, rest).fit().resid)
        assert variance_inflation(fit)[term] == approx(variance_inflation_factor(design, term))
