"""The x behind a reading of y, by inverting the prediction band (Fieller's interval)."""

import math
from dataclasses import dataclass, field

import numpy as np

from .arrays import Floats
from .errors import InputError, UndefinedError
from .fit import Fit
from .inference import t_critical
from .prediction import UNBOUNDED, extrapolated, new_variance, no_new_point_reason, reciprocal_side
from .problem import Problem

STRAIGHT_ONLY = "Calibration is for straight lines only: one numeric predictor, and degree 1."


@dataclass
class Calibration:
    estimate: float = math.nan
    lower: float = math.nan
    upper: float = math.nan
    std_error: float = math.nan
    extrapolated: bool | None = None
    undefined: dict[str, str] = field(default_factory=dict)


def calibrate(problem: Problem, reading: float, replicates: int = 1) -> Calibration:
    """The reading is the mean of `replicates` observations."""
    try:
        if not problem.straight or problem.predictors[0].indicator:
            raise UndefinedError(STRAIGHT_ONLY)
        return _invert(Fit(problem), reading, replicates)
    except UndefinedError as reason:
        return Calibration(
            undefined=dict.fromkeys(("estimate", "lower", "upper", "std_error", "extrapolated"), str(reason))
        )


def _invert(fit: Fit, reading: float, replicates: int) -> Calibration:
    problem, axis = fit.problem, fit.design.axes[0]
    height = float(problem.y_transform.forward(np.array([reading]))[0])
    if math.isnan(height):
        transform = problem.y_transform
        raise InputError(f"{transform.label.format(problem.y_name)} needs a reading {transform.needs}.")
    if fit.slope == 0:
        raise UndefinedError("The line is flat, so a reading says nothing about x.")

    pivot = axis.centre if fit.design.intercept else 0.0
    offset = (height - fit.baseline) / fit.slope
    estimate = np.array([pivot + offset])
    variance = float(new_variance(fit, [estimate], np.array([reading]))[0])
    reasons: dict[str, str] = {}
    try:
        below, above = _bounds(fit, offset, variance / replicates)
    except UndefinedError as reason:
        below = above = math.nan
        reasons = dict.fromkeys(("lower", "upper"), str(reason))

    side = reciprocal_side(axis.low, axis.high, estimate)
    ends = problem.x_transform.back_interval(np.array([pivot + below]), np.array([pivot + above]), side)
    values = {"estimate": problem.x_transform.back(estimate, side), "lower": ends[0], "upper": ends[1]}
    values["std_error"] = _std_error(fit, offset, variance / replicates, values["estimate"])
    if reason_for_none := no_new_point_reason(fit, variance):
        values["std_error"][:], reasons["std_error"] = math.nan, reason_for_none
    reasons = {name: UNBOUNDED for name, value in values.items() if not np.isfinite(value[0])} | reasons
    x, lower, upper, std_error = (float(value[0]) for value in values.values())
    return Calibration(x, lower, upper, std_error, bool(extrapolated(fit, [estimate])[0]), reasons)


def _std_error(fit: Fit, offset: float, reading_variance: float, x: Floats) -> Floats:
    """To first order, in x's own units. Unweighted, it is s/|b| √(1/m + 1/n + (x − x̄)²/Sxx)."""
    slope_part = offset * math.hypot(*fit.covariance_root[-1])
    spread = math.hypot(slope_part, math.sqrt(reading_variance + _leverage_at_pivot(fit)))
    with np.errstate(all="ignore"):
        stretch = fit.problem.x_transform.stretch(x)
        # An estimate that was cut at the transform's domain has no derivative.
        return np.where(np.isinf(stretch), math.nan, fit.error_sd * spread / abs(fit.slope) / stretch)


def _leverage_at_pivot(fit: Fit) -> float:
    return 1 / fit.total_weight if fit.design.intercept else 0.0


def _bounds(fit: Fit, offset: float, reading_variance: float) -> tuple[float, float]:
    """Where the reading meets each edge of the prediction band, measured from the line's pivot."""
    if reason := no_new_point_reason(fit, reading_variance):
        raise UndefinedError(reason)
    reach = t_critical(fit.test_df, fit.problem.model.level) * fit.error_sd / abs(fit.slope)
    # The slope's margin of error as a share of the slope: 1 or more exactly when it is not significant.
    slope_margin = reach * math.hypot(*fit.covariance_root[-1])
    if slope_margin >= 1:
        raise UndefinedError(
            "The slope is not significant at this level, so the reading puts no bounds on x."
        )
    divisor = 1 - slope_margin**2
    half = math.hypot(
        slope_margin * offset, reach * math.sqrt(divisor * (reading_variance + _leverage_at_pivot(fit)))
    )
    return (offset - half) / divisor, (offset + half) / divisor
