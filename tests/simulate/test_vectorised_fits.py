"""The fits of many samples at once are those of the core's Fit, however a run is cut into parts."""

import numpy as np
import pytest
import statsmodels.api as sm

from app.stats.fit import Fit
from app.stats.inference import summarise
from app.stats.prediction import predict
from app.stats.problem import Model, Problem
from app.stats.simulate.lurking import Lurking
from app.stats.simulate.random_numbers import normals, uniforms
from app.stats.simulate.resampling import Bootstrap, Shuffle
from app.stats.simulate.sampling import Comparison, Sampling
from app.stats.simulate.truth import FLAWS, Truth
from tests.support.scenes import CONCRETE

X, Y = map(np.array, CONCRETE)
TRUTH = Truth(np.linspace(2, 18, 30), 4, 0.6, 2)
FIT = Fit(Problem.line(X, Y))


@pytest.mark.parametrize("flaw", FLAWS)
@pytest.mark.parametrize(
    "truth", [TRUTH, Truth(np.array([1.0, 2, 7]), -3, 0, 0.01), Truth(1e6 + X, 5e6, -4, 0.3)]
)
def test_lines_and_intervals_equal_the_cores(truth, flaw):
    at = float(truth.design[-2])
    sampling = Sampling(truth.broken(flaw, 0.8), at, 0.9, seed=3)
    caught = sampling.intervals(sampling.draw(range(40)))
    for index in range(40):
        fit = Fit(Problem.line(sampling.truth.x, sampling.sample(index), Model(level=0.9)))
        slope, there = summarise(fit).coefficients[1], predict(fit, [np.array([at])])
        expected = [
            (slope.estimate, slope.upper - slope.estimate),
            (there.fitted[0], there.ci_upper[0] - there.fitted[0]),
            (there.fitted[0], there.pi_upper[0] - there.fitted[0]),
        ]
        for intervals, (estimate, margin) in zip(caught, expected, strict=True):
            assert intervals.estimate[index] == pytest.approx(estimate, abs=1e-7 * margin)
            assert intervals.margin[index] == pytest.approx(margin, rel=1e-7)


def test_shuffles_and_resamples_equal_the_cores():
    shuffle, bootstrap = Shuffle(FIT, 5), Bootstrap(FIT, 5)
    samples = range(50)
    shuffled = [(X, Y[rows]) for rows in shuffle.rows(samples)]
    resampled = [(X[rows], Y[rows]) for rows in bootstrap.rows(samples)]
    for experiment, data in [(shuffle, shuffled), (bootstrap, resampled)]:
        fits, records = [Fit(Problem.line(x, y)) for x, y in data], experiment.draw(samples)
        assert records["slope"] == pytest.approx([fit.slope for fit in fits], rel=1e-10)
        assert records["height"] == pytest.approx([fit.intercept + fit.slope * X.mean() for fit in fits])


@pytest.mark.parametrize("method", ["observed", "adjusted", "randomised"])
@pytest.mark.parametrize("n", [6, 61])
def test_lurking_slopes_equal_statsmodels(method, n):
    lurking = Lurking(0.3, 0.8, 4, n, 0.95, seed=2)
    intervals = lurking.intervals(lurking.draw(range(10)), method)
    for index in range(10):
        x, y = lurking.sample(index, method)
        others = np.eye(3)[lurking.grade] if method == "adjusted" else np.ones((n, 1))
        lower, upper = sm.OLS(y, np.column_stack([x, others])).fit().conf_int()[0]
        estimate, margin = intervals.estimate[index], intervals.margin[index]
        assert (estimate - margin, estimate + margin) == pytest.approx((lower, upper))


@pytest.mark.parametrize(
    "experiment",
    [
        *(Sampling(TRUTH.broken(flaw, 0.8), 17, 0.95, 9) for flaw in FLAWS),
        Comparison(Sampling(TRUTH, 17, 0.95, 9), 0.8),
        Lurking(0, 0.8, 4, 60, 0.95, 9),
        Shuffle(FIT, 9),
        Bootstrap(FIT, 9),
    ],
)
def test_a_run_is_the_same_to_the_last_bit_however_it_is_cut(experiment):
    parts = [experiment.draw(range(*ends)) for ends in [(0, 1), (1, 8), (8, 199), (199, 200)]]
    assert np.concatenate(parts).tobytes() == experiment.draw(range(200)).tobytes()


def test_uniforms_are_numpys_own_stream_kept_off_the_ends():
    expected = np.random.Generator(np.random.PCG64(12)).random((9, 5))[4:]
    assert uniforms(12, range(4, 9), 5) == pytest.approx(expected, abs=2.0**-52)


def test_another_seed_gives_unrelated_numbers():
    first, second = (normals(seed, range(1), 10_000)[0] for seed in (1, 2))
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.04
