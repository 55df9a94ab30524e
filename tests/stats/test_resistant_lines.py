from itertools import combinations

import numpy as np
import pytest
from pytest import approx
from scipy import optimize, sparse, stats

from app.stats.errors import UndefinedError
from app.stats.resistant_lines import least_absolute, theil_sen

KINDS = ("noisy", "grid", "decimals", "collinear", "wild")


def sample(kind, n, seed):
    rng = np.random.default_rng(seed)
    x = rng.integers(0, 5, n).astype(float)
    x[:2] = 0, 1
    if kind == "grid":
        return x, rng.integers(0, 4, n).astype(float)
    if kind == "decimals":
        return 2000 + x / 10, rng.integers(0, 9, n) / 10
    if kind == "collinear":
        return x, 0.3 * x + rng.normal(size=n) * (rng.random(n) < 0.3)
    if kind == "wild":
        return rng.standard_cauchy(n) ** 3, rng.standard_cauchy(n) ** 3
    return x + rng.random(n), x + rng.normal(size=n)


def absolute_error(x, y, slope, intercept):
    return np.abs(y - intercept - slope * x).sum()


@pytest.mark.parametrize("kind", KINDS)
def test_theil_sen_matches_scipy(kind):
    for n in (*range(2, 40), 1000):
        x, y = sample(kind, n, n)
        with np.errstate(invalid="ignore"):
            expected = stats.theilslopes(y, x, method="joint")
        line = theil_sen(x, y)
        assert (line.slope, line.intercept) == approx((expected.slope, expected.intercept))
        assert not line.sampled


def test_theil_sen_says_when_it_samples_and_stays_close_and_repeatable():
    x, y = sample("noisy", 2500, 1)
    line = theil_sen(x, y)
    assert line.sampled
    assert line.slope == approx(stats.theilslopes(y, x).slope, abs=0.005)
    assert line == theil_sen(x, y)


def test_theil_sen_is_exact_on_many_rows_when_few_pairs_differ_in_x():
    y = np.random.default_rng(0).normal(size=100_000)
    x = np.zeros(len(y))
    x[7] = 2
    line = theil_sen(x, y)
    assert not line.sampled
    assert line.slope == approx(np.median((y[7] - np.delete(y, 7)) / 2))


@pytest.mark.parametrize("kind", KINDS)
def test_least_absolute_is_as_good_as_the_best_line_through_two_points(kind):
    for seed in range(120):
        x, y = sample(kind, 2 + seed % 20, seed)
        pairs = [(i, j) for i, j in combinations(range(len(x)), 2) if x[i] != x[j]]
        slopes = [(i, (y[j] - y[i]) / (x[j] - x[i])) for i, j in pairs]
        best = min(absolute_error(x, y, b, y[i] - b * x[i]) for i, b in slopes)
        line = least_absolute(x, y)
        assert absolute_error(x, y, line.slope, line.intercept) == approx(best, rel=1e-9, abs=1e-9)


@pytest.mark.parametrize("kind", KINDS[:4])
def test_least_absolute_matches_linear_programming_on_many_rows(kind):
    x, y = sample(kind, 3001, 5)
    constraints = sparse.csr_array([np.ones(len(x)), x - x.mean()])
    dual = optimize.linprog(-y, A_eq=constraints, b_eq=[0, 0], bounds=(-1, 1))
    line = least_absolute(x, y)
    assert absolute_error(x, y, line.slope, line.intercept) == approx(-dual.fun, rel=1e-9)


def test_a_far_x_pulls_least_absolute_but_not_theil_sen():
    x, y = np.array([1.0, 2, 3, 4, 5, 100]), np.array([1.0, 2, 3, 4, 5, 0])
    assert theil_sen(x, y).slope == 1
    assert least_absolute(x, y).slope < 0


@pytest.mark.parametrize("method", [theil_sen, least_absolute])
class TestBothLines:
    @pytest.mark.parametrize(
        ("x", "reason"), [([], "two points"), ([1], "one more"), ([0.3, 0.1 + 0.2, 0.3], "same x")]
    )
    def test_say_why_there_is_no_line(self, method, x, reason):
        with pytest.raises(UndefinedError, match=reason):
            method(np.array(x, dtype=float), np.arange(len(x), dtype=float))

    def test_ignore_a_wild_y(self, method):
        x = np.arange(9.0)
        line = method(x, np.where(x == 3, 1e90, 1 + 2 * x))
        assert (line.slope, line.intercept) == approx((2, 1))

    @pytest.mark.parametrize("unit", [1e-95, 1e95])
    def test_follow_a_change_of_units(self, method, unit):
        x, y = sample("noisy", 21, 3)
        assert method(x / unit, y * unit).slope / unit**2 == approx(method(x, y).slope)
