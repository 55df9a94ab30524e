import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy import stats

from app.stats.errors import UndefinedError
from app.stats.fit import Fit
from app.stats.influence_map import effect_of_adding
from app.stats.problem import Model, Problem


@pytest.mark.parametrize("n", [2, 3, 8, 30])
def test_the_map_matches_refitting_with_the_point_added(n):
    rng = np.random.default_rng(n)
    x, y = rng.uniform(0, 20, (2, n))
    u, v = rng.uniform(-30, 50, 4), rng.uniform(-30, 50, 3)
    effects = effect_of_adding(Fit(Problem.line(x, y, Model(level=0.9))), u, v)
    assert effects.t_critical == approx(stats.t.ppf(0.95, n - 1))
    for i, j in np.ndindex(3, 4):
        xs, ys = np.append(x, u[j]), np.append(y, v[i])
        refit = sm.OLS(ys, sm.add_constant(xs)).fit()
        assert effects.slope[i, j] == approx(refit.params[1])
        assert effects.t[i, j] == approx(refit.tvalues[1])
        assert effects.r[i, j] == approx(np.corrcoef(xs, ys)[0, 1])
        assert effects.cooks_distance[i, j] == approx(refit.get_influence().cooks_distance[0][-1])


def test_a_point_on_an_exact_line_has_no_t_or_cooks_distance():
    x = np.array([0.1, 0.2, 0.3])
    effects = effect_of_adding(Fit(Problem.line(x, 3 * x)), np.array([0.7]), np.array([2.1, 5]))
    assert (effects.slope[0, 0], effects.r[0, 0]) == approx((3, 1))
    assert np.isnan(effects.t[:, 0]).tolist() == np.isnan(effects.cooks_distance[:, 0]).tolist() == [1, 0]


def test_a_point_level_with_a_flat_line_has_no_r():
    effects = effect_of_adding(
        Fit(Problem.line(np.arange(3.0), np.full(3, 0.1))), np.ones(1), np.full(1, 0.1)
    )
    assert effects.slope[0, 0] == 0
    assert np.isnan(effects.r[0, 0])


@pytest.mark.parametrize("unit", [1e-95, 1e95])
def test_the_map_does_not_depend_on_units(unit):
    x, y, grid = np.arange(5.0), np.array([1.0, 3, 2, 5, 4]), np.array([-3, np.nan, 9])
    plain = effect_of_adding(Fit(Problem.line(x, y)), grid, grid)
    scaled = effect_of_adding(Fit(Problem.line(x / unit, y * unit)), grid / unit, grid * unit)
    for name in ("r", "t", "cooks_distance"):
        assert getattr(scaled, name) == approx(getattr(plain, name), nan_ok=True)
    assert np.isnan(plain.slope).sum() == 5


@pytest.mark.parametrize("model", [Model(degree=2), Model(through_origin=True)])
def test_other_models_are_refused_with_the_reason(model):
    x = np.arange(5.0)
    with pytest.raises(UndefinedError, match="only for a straight line with one predictor and an intercept"):
        effect_of_adding(Fit(Problem.line(x, x**3, model)), x, x)
