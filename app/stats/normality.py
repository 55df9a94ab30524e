"""Residuals against the normal distribution: two tests, and the Q–Q plot."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.polynomial.polynomial import polyval

from . import special
from .arrays import Floats, Indices
from .errors import UndefinedError
from .fit import Fit
from .inference import no_scatter_reason
from .influence import Influence

# Royston's approximation to Shapiro–Wilk was fitted to samples of up to this size.
SHAPIRO_WILK_MOST = 5000
ENVELOPE_LEVEL = 0.95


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
    """The kth smallest of n normal values is Φ⁻¹ of a Beta(k, n + 1 − k). Rows of leverage 1 are left out."""
    if reason := no_scatter_reason(fit):
        raise UndefinedError(reason)
    standardized = Influence(fit).standardized
    n = int(np.count_nonzero(~np.isnan(standardized)))
    order = standardized.argsort()[:n]
    # The plotting positions of R's qqnorm.
    theoretical = _normal_scores(n, 0.375 if n <= 10 else 0.5)
    # Beta quantiles are slow, so a large sample computes some, most in the tails, and interpolates.
    tail = np.geomspace(1, n, 200).round().astype(np.intp)
    ranks = np.arange(1, n + 1) if n <= 400 else np.union1d(tail, n + 1 - tail)
    edge = special.ndtri(special.betaincinv(ranks, n + 1 - ranks, (1 - ENVELOPE_LEVEL) / 2))
    lower = np.interp(theoretical, theoretical[ranks - 1], edge)
    return QQ(theoretical, standardized[order], fit.problem.rows[order], lower, -lower[::-1])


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
