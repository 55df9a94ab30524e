"""Residuals against the normal distribution: two tests, and the Q–Q plot."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.polynomial import polyval

from . import special
from .arrays import ROUNDING, Floats, Indices, Mask
from .errors import UndefinedError
from .fit import Fit
from .inference import no_scatter_reason
from .influence import Influence

# Royston's approximation to Shapiro–Wilk was fitted to samples of up to this size.
SHAPIRO_WILK_MOST = 5000
ENVELOPE_LEVEL = 0.95
ENVELOPE_SAMPLES = 1000
# With more rows than this the large-sample formula is as good as simulation, and far quicker.
MOST_SIMULATED_ROWS = 300


@dataclass(frozen=True)
class QQ:
    """In rising order of residual. The envelope is pointwise: it is for one rank at a time."""

    theoretical: Floats
    residuals: Floats  # standardized
    rows: Indices  # as in the problem's data
    lower: Floats
    upper: Floats
    level: float = ENVELOPE_LEVEL


def qq_envelope(fit: Fit) -> QQ:
    """Rows of leverage 1 are left out."""
    if reason := no_scatter_reason(fit):
        raise UndefinedError(reason)
    standardized = Influence(fit).standardized
    free = ~np.isnan(standardized)
    n = int(np.count_nonzero(free))
    order = standardized.argsort()[:n]
    # The plotting positions of R's qqnorm.
    theoretical = _normal_scores(n, 0.375 if n <= 10 else 0.5)
    lower = _simulated_edge(fit, free) if n <= MOST_SIMULATED_ROWS else _large_sample_edge(fit, theoretical)
    return QQ(theoretical, standardized[order], fit.problem.rows[order], lower, -lower[::-1])


def _simulated_edge(fit: Fit, free: Mask) -> Floats:
    """The envelope's lower edge, from this design's standardized residuals under normal errors (Atkinson's envelope)."""
    errors = np.random.default_rng(0).standard_normal((ENVELOPE_SAMPLES, fit.n))
    residuals = errors - errors @ fit.q @ fit.q.T
    sd = np.sqrt(np.square(residuals).sum(axis=1, keepdims=True) / fit.df)
    ordered = np.sort(residuals[:, free] / sd / np.sqrt(np.maximum(1 - fit.leverage[free], ROUNDING)))
    # A sample's mirror image is as likely as the sample, which doubles their number.
    return np.quantile(np.concatenate([ordered, -ordered[:, ::-1]]), (1 - ENVELOPE_LEVEL) / 2, axis=0)


def _large_sample_edge(fit: Fit, z: Floats) -> Floats:
    """The kth smallest of n normal values is Φ⁻¹ of a Beta(k, n + 1 − k).

    Its variance is about p(1 − p) / (n φ²). Fitting the mean takes 1 / n from that, and fitting the SD takes z² / 2n.
    """
    n = len(z)
    # Beta quantiles are slow, so only some are computed, most of them in the tails.
    tail = np.geomspace(1, n, 200).round().astype(np.intp)
    ranks = np.union1d(tail, n + 1 - tail)
    edge = np.interp(
        z, z[ranks - 1], special.ndtri(special.betaincinv(ranks, n + 1 - ranks, (1 - ENVELOPE_LEVEL) / 2))
    )
    p, density = (np.arange(n) + 0.5) / n, np.exp(-(z**2) / 2) / math.sqrt(2 * math.pi)
    # It is 1 with an intercept. Through the origin the mean is fitted only in part.
    fitted_mean = float(np.square(fit.q.sum(axis=0)).sum()) / fit.n
    return z + (edge - z) * np.sqrt(1 - (fitted_mean + z**2 / 2) * density**2 / (p * (1 - p)))  # type: ignore[no-any-return]


def shapiro_wilk(values: Floats) -> tuple[float, float]:
    """W and its p-value for six values or more, by Royston's approximation (algorithm AS R94)."""
    n = len(values)
    scores = _normal_scores(n, 0.375)
    outer = scores[-2:] / np.linalg.norm(scores) + [
        polyval(n**-0.5, (0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633)),
        polyval(n**-0.5, (0, 0.221157, -0.147981, -2.07119, 4.434685, -2.706056)),
    ]
    inner = scores[2:-2] * math.sqrt(1 - 2 * outer.dot(outer)) / np.linalg.norm(scores[2:-2])
    centred = np.sort(values) - values.mean()
    w = min(1.0, float(np.concatenate((-outer[::-1], inner, outer)).dot(centred) ** 2 / centred.dot(centred)))
    if w == 1:
        return w, 1.0
    score = math.log1p(-w)
    if n <= 11:
        score = -math.log(0.459 * n - 2.273 - score)
        mean = polyval(n, (0.544, -0.39978, 0.025054, -6.714e-4))
        log_sd = polyval(n, (1.3822, -0.77857, 0.062767, -0.0020322))
    else:
        mean = polyval(math.log(n), (-1.5861, -0.31082, -0.083751, 0.0038915))
        log_sd = polyval(math.log(n), (-0.4803, -0.082676, 0.0030302))
    return w, float(special.ndtr((mean - score) / math.exp(log_sd)))


def jarque_bera(values: Floats) -> tuple[float, float]:
    """n (skew² + excess kurtosis² / 4) / 6, and its p-value from χ² on 2 df."""
    statistic = len(values) * (skew(values) ** 2 + (_moment(values, 4) - 3) ** 2 / 4) / 6
    return statistic, math.exp(-statistic / 2)


def skew(values: Floats) -> float:
    return _moment(values, 3)


def _moment(values: Floats, power: int) -> float:
    return float(np.mean(((values - values.mean()) / values.std()) ** power))


def _normal_scores(n: int, offset: float) -> Floats:
    return special.ndtri((np.arange(1, n + 1) - offset) / (n + 1 - 2 * offset))
