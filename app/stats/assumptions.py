"""The tests behind the LINE checklist. A test can raise an alarm; none can prove an assumption."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from . import special
from .arrays import Floats
from .fit import Fit
from .inference import no_scatter_reason
from .influence import Influence
from .normality import SHAPIRO_WILK_MOST, jarque_bera, shapiro_wilk, skew

# For each test, so that the four together alarm on about 6% of clean samples.
ALPHA = 0.015
# In residual degrees of freedom: a line is tested from 8 points, and can get "no alarm" from 15.
FEWEST_TO_TEST = 6
FEWEST_TO_REASSURE = 13
# A share of a sum of squares that is too small to tell from rounding.
NEGLIGIBLE = 1e-12

NO_TIME_ORDER = (
    "Independence comes from how the data were gathered. It is tested only for rows in time order."
)
NO_CURVE = "The model already has a coefficient for each different x, so there is no curve to test for."
EXACT_CURVE = "With the added terms the points fit exactly, so F has no value."
NO_TREND = (
    "Every point that has a free residual has the same fitted value, so spread has nothing to change with."
)
ALL_EQUAL = "The residuals are all the same, so they have no distribution to test."

Verdict = Literal["too_few", "no_alarm", "alarm", "not_tested"]


@dataclass(frozen=True)
class Check:
    """The statistic and p-value are NaN where the test was not run."""

    verdict: Verdict
    test: str
    symbol: str
    statistic: float = math.nan
    p_value: float = math.nan
    df: tuple[int, ...] = ()  # of an F statistic
    reason: str | None = None  # why there is no verdict, or no statistic
    alpha: float = ALPHA


@dataclass(frozen=True)
class Assumptions:
    linearity: Check
    independence: Check  # a d below 2 means that neighbouring residuals are alike
    normality: Check
    equal_variance: Check
    spread_rises: bool | None = None  # with the fitted value
    skew: float = math.nan  # of the standardized residuals; positive for a long upper tail


_CURVATURE = Check("not_tested", "Curvature F test", "F")
_DURBIN_WATSON = Check("not_tested", "Durbin–Watson test", "d")
_SHAPIRO_WILK = Check("not_tested", "Shapiro–Wilk test", "W")
_JARQUE_BERA = Check("not_tested", "Jarque–Bera test", "JB")
_SPREAD = Check("not_tested", "Scale–location F test", "F")


def check_assumptions(fit: Fit, time_order: bool) -> Assumptions:
    unordered = replace(_DURBIN_WATSON, reason=NO_TIME_ORDER)
    if fit.exact or fit.df < FEWEST_TO_TEST:
        linear, independent, normal, equal = (
            replace(check, reason=no_scatter_reason(fit)) if fit.exact else _too_few(fit, check)
            for check in (_CURVATURE, _DURBIN_WATSON, _SHAPIRO_WILK, _SPREAD)
        )
        return Assumptions(linear, independent if time_order else unordered, normal, equal)

    influence, bends = Influence(fit), _bends(fit)
    standardized = influence.standardized
    varied = np.nanvar(standardized) > NEGLIGIBLE
    free = standardized[~np.isnan(standardized)]
    equal_variance, spread_rises = _equal_variance(
        fit, _straightened(influence, bends[0]) if bends else standardized
    )
    return Assumptions(
        _f_test(fit, _CURVATURE, fit.weighted_residuals / fit.residual_sd, fit.q, bends, NO_CURVE),
        _judge(fit, _DURBIN_WATSON, *durbin_watson(fit)) if time_order else unordered,
        _normality(fit, free) if varied else replace(_SHAPIRO_WILK, reason=ALL_EQUAL),
        equal_variance,
        spread_rises,
        skew(free) if varied else math.nan,
    )


def durbin_watson(fit: Fit) -> tuple[float, float]:
    """d = Σ(eᵢ − eᵢ₋₁)² / SSE, and a two-sided p from the beta with d's exact mean and variance.

    With A the matrix of that quadratic form and M = I − QQᵀ, both follow from the traces of MA and (MA)².
    """
    d = float(np.sum(np.diff(fit.weighted_residuals) ** 2)) / fit.sse
    steps = np.diff(fit.q, axis=0)
    inner = steps.T @ steps
    bends = np.diff(steps, axis=0, prepend=0.0, append=0.0)
    trace = 2 * (fit.n - 1) - np.trace(inner)
    trace_of_square = 2 * (3 * fit.n - 4) - 2 * np.sum(bends**2) + np.sum(inner**2)
    mean = trace / fit.df
    variance = 2 * (trace_of_square - trace * mean) / (fit.df * (fit.df + 2))
    size = mean * (4 - mean) / variance - 1
    a, b = size * mean / 4, size * (1 - mean / 4)
    return d, 2 * float(min(special.betainc(a, b, d / 4), special.betaincc(a, b, d / 4)))


def _too_few(fit: Fit, check: Check) -> Check:
    needed = fit.p + FEWEST_TO_REASSURE
    reason = f"{fit.n} points are too few to tell: this model needs at least {needed}."
    return replace(check, verdict="too_few", reason=reason)


def _judge(fit: Fit, check: Check, statistic: float, p_value: float) -> Check:
    """A small sample can raise an alarm, but is too weak to show that there is no problem."""
    check = replace(check, statistic=statistic, p_value=p_value)
    if p_value < ALPHA:
        return replace(check, verdict="alarm")
    return _too_few(fit, check) if fit.df < FEWEST_TO_REASSURE else replace(check, verdict="no_alarm")


def _normality(fit: Fit, standardized: Floats) -> Check:
    if len(standardized) <= SHAPIRO_WILK_MOST:
        return _judge(fit, _SHAPIRO_WILK, *shapiro_wilk(standardized))
    return _judge(fit, _JARQUE_BERA, *jarque_bera(standardized))


def _bends(fit: Fit) -> list[Floats]:
    """Terms that would fit a curve, the simplest first. As powers of x, they also find a U with no slope."""
    design, degree = fit.design, fit.problem.model.degree
    z = [
        (values - axis.centre) / axis.scale
        for values, axis, predictor in zip(design.u, design.axes, fit.problem.predictors, strict=True)
        if not predictor.indicator
    ]
    if len(design.u) == 1:
        # Q's last column is a weighted polynomial of the model's degree, and better conditioned than a power.
        added = [fit.q[:, -1] * values**power for values in z for power in (1, 2)]
    else:
        # The square of the fitted value also picks up predictors that multiply each other.
        added = [fit.weigh(_unit_trend(fit.fitted) ** 2)]
        if len(z) < fit.df // 2:
            added += [fit.weigh(values ** (degree + 1)) for values in z]
    if not design.intercept:
        added.append(fit.weigh(np.ones(fit.n)))
    return added


def _straightened(influence: Influence, bend: Floats) -> Floats:
    """The standardized residuals with `bend` fitted too. Otherwise a curve could hide a change in spread."""
    fit = influence.fit
    new = bend - fit.q @ (fit.q.T @ bend)
    if new.dot(new) <= NEGLIGIBLE * bend.dot(bend):
        return influence.standardized
    new /= np.linalg.norm(new)
    left = fit.weighted_residuals / fit.residual_sd
    left -= new * new.dot(left)
    # An exact curve leaves only rounding, which the test could mistake for a pattern.
    left[left**2 <= NEGLIGIBLE] = 0.0
    freedom = 1 - influence.leverage - new**2
    standardized: Floats = left / np.sqrt(np.where(freedom > NEGLIGIBLE, freedom, np.nan))
    return standardized


def _equal_variance(fit: Fit, standardized: Floats) -> tuple[Check, bool | None]:
    """Whether √|standardized residual| has a trend with the fitted value, as in the scale–location plot.

    The root's distribution is nearly symmetric, so false alarms stay near ALPHA and a fan is found
    sooner than with squares.
    With one predictor the trend may also be in x, which a flat or U-shaped fit would hide.
    """
    free = ~np.isnan(standardized)
    size = np.sqrt(np.abs(standardized[free]))
    size -= size.mean()
    fitted = _unit_trend(fit.fitted[free]) if fit.ssr else np.zeros(len(size))
    added = [fitted] if not fit.problem.straight else []
    if len(fit.design.u) == 1:
        added.append(_unit_trend(fit.design.u[0][free]))
    constant = np.full((len(size), 1), len(size) ** -0.5)
    trend = float(size.dot(fitted))
    return _f_test(fit, _SPREAD, size, constant, added, NO_TREND), trend > 0 if trend else None


def _unit_trend(values: Floats) -> Floats:
    """Centred, and scaled to a range of 1. Constant values give zeros."""
    return (values - float(values.mean())) / (float(np.ptp(values)) or math.inf)


def _f_test(fit: Fit, check: Check, left: Floats, basis: Floats, added: list[Floats], if_none: str) -> Check:
    """Whether the `added` columns explain any of `left`, the residuals from an orthonormal `basis`."""
    columns = np.array(added).reshape(len(added), len(left))
    columns /= np.maximum(np.linalg.norm(columns, axis=1, keepdims=True), NEGLIGIBLE)
    columns -= columns @ basis @ basis.T
    lengths, directions = np.linalg.eigh(columns @ columns.T)
    new = lengths > NEGLIGIBLE
    count = int(new.sum())
    if not count:
        return replace(check, reason=if_none)
    df = len(left) - basis.shape[1] - count
    check = replace(check, df=(count, df))

    total = float(left.dot(left))
    if total <= NEGLIGIBLE * len(left):
        return _judge(fit, check, 0.0, 1.0)
    explained = float(np.sum((columns @ left @ directions[:, new]) ** 2 / lengths[new]))
    if total - explained <= NEGLIGIBLE * total:
        return replace(check, verdict="alarm", p_value=0.0, reason=EXACT_CURVE)
    f = explained / count / ((total - explained) / df)
    return _judge(fit, check, f, float(special.fdtrc(count, df, f)))
