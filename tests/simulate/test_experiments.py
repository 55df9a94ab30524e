"""The experiments show what theory says they must."""

import itertools
from fractions import Fraction

import numpy as np
import pytest
from scipy import stats

from app.simulate.coverage import Coverage
from app.stats.errors import UndefinedError
from app.stats.fit import Fit
from app.stats.problem import Model, Problem
from app.stats.simulate.lurking import Lurking
from app.stats.simulate.random_numbers import normals
from app.stats.simulate.resampling import PANELS, Bootstrap, Lineup, Shuffle, percentile_interval
from app.stats.simulate.sampling import Comparison, Sampling
from app.stats.simulate.truth import FLAWS, Truth
from tests.support.scenes import CONCRETE

MANY = range(10_000)
X, Y = map(np.array, CONCRETE)


def sampling(flaw="none", n=30, seed=1, strength=0.8):
    return Sampling(Truth(np.linspace(2, 18, n), 4, 0.6, 2, flaw, strength), 17, 0.95, seed)


def caught(experiment):
    return experiment.intervals(experiment.draw(MANY))


def errors(flaw):
    truth = sampling(flaw).truth
    return (truth.sample(normals(1, MANY, 30)) - 4 - 0.6 * truth.x) / 2


def fit_of(x, y, **model):
    return Fit(Problem.line(np.array(x, dtype=float), np.array(y, dtype=float), Model(**model)))


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("n", [3, 30, 200])
def test_all_three_intervals_keep_their_promise_when_the_assumptions_hold(n, seed):
    assert [kind.coverage for kind in caught(sampling(n=n, seed=seed))] == pytest.approx([0.95] * 3, abs=0.01)


def test_correlated_errors_take_the_slopes_coverage_under_70_percent():
    assert caught(sampling("correlated")).slope.coverage < 0.7


@pytest.mark.parametrize("flaw", ["skewed", "heavy"])
def test_errors_that_are_not_normal_hardly_matter_to_the_slope(flaw):
    assert caught(sampling(flaw)).slope.coverage == pytest.approx(0.95, abs=0.015)


def test_slopes_follow_the_theoretical_curve():
    experiment = sampling()
    sd = 2 / np.sqrt(np.sum((experiment.truth.x - 10) ** 2))
    assert experiment.truth.std_error == pytest.approx(sd)
    assert stats.kstest(experiment.draw(MANY)["slope"], stats.norm(0.6, sd).cdf).pvalue > 0.01


@pytest.mark.parametrize("flaw", FLAWS)
def test_the_stated_bias_is_what_the_slopes_show(flaw):
    experiment = sampling(flaw)
    slopes = experiment.draw(MANY)["slope"]
    assert slopes.mean() - 0.6 == pytest.approx(experiment.truth.bias, abs=4 * slopes.std() / 100)
    assert (experiment.truth.bias != 0) == (flaw == "far")


@pytest.mark.parametrize("flaw", ["none", "fan", "skewed", "heavy", "correlated"])
def test_broken_errors_keep_their_mean_and_variance(flaw):
    drawn = errors(flaw)
    assert (drawn.mean(), drawn.var()) == pytest.approx((0, 1), abs=0.04)


def test_each_flaw_is_what_its_name_says():
    lags = np.abs(np.subtract.outer(range(30), range(30)))
    assert np.corrcoef(errors("correlated").T) == pytest.approx(0.8**lags, abs=0.05)
    assert stats.skew(errors("skewed"), axis=None) > 2
    assert stats.kurtosis(errors("heavy"), axis=None) > 5
    assert errors("fan")[:, -1].std() > 8 * errors("fan")[:, 0].std()
    assert errors("curve").mean(axis=0)[[0, 15, 29]] == pytest.approx([2.4, -1.33, 2.4], abs=0.05)


def test_one_interval_shrinks_to_nothing_and_the_other_levels_off():
    mean, new = sampling().typical_margins([10, 1000, 10**8])
    assert mean[0] > 10 * mean[1] > 1000 * mean[2]
    assert new[2] == pytest.approx(stats.norm.ppf(0.975) * 2)
    large = sampling(n=1000)
    drawn = large.intervals(large.draw(range(300)))
    typical = np.concatenate(large.typical_margins([1000]))
    assert [drawn.mean.margin.mean(), drawn.new.margin.mean()] == pytest.approx(typical, rel=0.01)


def test_each_row_of_the_comparison_is_that_flaws_own_run():
    hits = Comparison(sampling(), 0.8).draw(MANY)["hits"]
    for row, flaw in enumerate(FLAWS):
        assert hits[:, row].mean(axis=0).tolist() == [kind.coverage for kind in caught(sampling(flaw))]


def test_adjusting_or_randomising_removes_the_omitted_variable_bias():
    lurking = Lurking(effect=0.2, link=0.8, pull=4, n=300, level=0.95, seed=1)
    records = lurking.draw(range(3000))
    observed, adjusted, randomised = (lurking.intervals(records, name) for name in records.dtype.names)
    # pull × cov(soil, x) / var(x), for soil of −1, 0 and 1, and x with an SD of 3.
    assert observed.estimate.mean() == pytest.approx(0.2 + 4 * 0.8 * np.sqrt(2 / 3) / 3, abs=0.01)
    for cured in (adjusted, randomised):
        assert cured.estimate.mean() == pytest.approx(0.2, abs=0.005)
        assert cured.coverage == pytest.approx(0.95, abs=0.015)


@pytest.mark.parametrize("y", [["0.1", "0.3", "0.2", "0.3", "0.7"], ["0.1", "0.2", "0.3", "0.4", "0.5"]])
def test_the_shuffle_test_approaches_the_exact_one_with_ties_counted(y):
    exact_y = [Fraction(value) for value in y]
    sums = [sum((i - 2) * v for i, v in enumerate(order)) for order in itertools.permutations(exact_y)]
    exact = np.mean([abs(total) >= abs(sums[0]) for total in sums])
    shuffle = Shuffle(fit_of([2000.1, 2000.2, 2000.3, 2000.4, 2000.5], y), 1)
    assert shuffle.p_value(shuffle.draw(MANY)) == pytest.approx(exact, abs=3 * np.sqrt(exact / 10_000))
    assert shuffle.null_sd == pytest.approx(np.std([float(total) for total in sums]))


def test_the_shuffle_p_value_is_never_zero():
    shuffle = Shuffle(fit_of(X, Y), 1)
    assert shuffle.p_value(shuffle.draw(range(99))) == 0.01


def test_the_bootstrap_interval_agrees_with_scipys():
    def slope(x, y, axis):
        dx = x - x.mean(axis, keepdims=True)
        return (dx * y).sum(axis) / (dx * dx).sum(axis)

    theirs = stats.bootstrap((X, Y), slope, paired=True, method="percentile", rng=0).confidence_interval
    ours = percentile_interval(Bootstrap(fit_of(X, Y), 1).draw(MANY)["slope"], 0.95)
    assert ours == pytest.approx(theirs, rel=0.01)


def test_a_percentile_interval_waits_for_enough_slopes():
    assert percentile_interval(np.arange(199.0), 0.95) is None
    assert percentile_interval(np.arange(201.0), 0.95) == pytest.approx((5, 195))


def test_a_resample_with_one_x_has_no_slope():
    x = np.array([0.3, 0.1 + 0.2, 0.3, 5])
    bootstrap = Bootstrap(fit_of(x, [1, 2, 4, 9]), 1)
    one_x = [len(set(rows == 3)) == 1 for rows in bootstrap.rows(range(200))]
    assert np.isnan(bootstrap.draw(range(200))["slope"]).tolist() == one_x
    assert any(one_x)


def test_decoys_are_residuals_of_the_same_model_and_size():
    fit = fit_of(X, Y, degree=2)
    lineup = Lineup(fit, 4)
    for panel in range(PANELS):
        refit = fit_of(X, fit.fitted + lineup.residuals(panel), degree=2)
        assert (*refit.coefficients, refit.sse) == pytest.approx((*fit.coefficients, fit.sse))
        assert np.allclose(refit.residuals, fit.residuals) == (panel == lineup.real)


def test_the_real_plot_is_as_likely_to_be_anywhere():
    fit = fit_of(X, Y)
    places = np.bincount([Lineup(fit, seed).real for seed in range(1000)], minlength=PANELS)
    assert stats.chisquare(places).pvalue > 0.01


def test_three_points_make_no_lineup():
    with pytest.raises(UndefinedError, match="same shape"):
        Lineup(fit_of([1, 2, 3], [1, 3, 2]), 1)


@pytest.mark.parametrize(
    ("hits", "total", "verdict"),
    [(0, 1, "unsure"), (8, 10, "unsure"), (3, 10, "low"), (944, 1000, "near"), (890, 1000, "low"),
     (995, 1000, "high"), (10, 10, "unsure"), (9400, 10_000, "near")],
)  # fmt: skip
def test_a_coverage_is_judged_only_when_luck_cannot_explain_it(hits, total, verdict):
    assert Coverage(hits, total, 0.95).verdict == verdict
