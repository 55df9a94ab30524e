"""The fit at new x, with both intervals, in y's own units."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from .arrays import ROUNDING, Floats, Mask
from .errors import InputError, UndefinedError
from .fit import Fit
from .inference import no_interval_reason, t_critical
from .problem import Problem

_INTERVALS = ("ci_lower", "ci_upper", "pi_lower", "pi_upper")
UNBOUNDED = "Carried back to the original units this is unbounded, or too large to write."
CUT = "Where the fit or an interval of √y goes below 0, it is cut at 0."
MEDIAN = (
    "With y transformed, the fitted value and its confidence interval are for the median of y, not its "
    "mean. The prediction interval is still for one new observation."
)


@dataclass
class Prediction:
    fitted: Floats
    ci_lower: Floats
    ci_upper: Floats
    pi_lower: Floats
    pi_upper: Floats
    extrapolated: Mask | list[None]
    undefined: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def margins(fit: Fit, u: list[Floats]) -> tuple[Floats, Floats]:
    """Half-widths on the fitted scale: t s √h₀ for the mean, and t s √(1/w₀ + h₀) for a new observation."""
    leverage = fit.leverage_at(u)
    reach = t_critical(fit.test_df, fit.problem.model.level) * fit.error_sd
    with np.errstate(all="ignore"):
        own = 1.0 if fit.problem.weights is None else new_variance(fit, u, in_own_units(fit, fit.at(u)))
        return reach * np.sqrt(leverage), reach * np.sqrt(own + leverage)


def new_bar_or_weight(fit: Fit, u: list[Floats], y: Floats) -> Floats:
    """Of a new observation at each place, in a weighted fit. It is NaN where it is not known, or not above 0."""
    problem, weighting = fit.problem, fit.problem.weighting
    assert weighting
    if not weighting.formula:
        return np.full(y.shape, weighting.new or np.nan)
    x = {
        predictor.variable: problem.x_transform.back(values, values)
        for predictor, values in zip(problem.predictors, u, strict=True)
        if not predictor.indicator
    }
    found = weighting.formula(x, y)
    return np.where(found > 0, found, np.nan)


def bar_or_weight_at(fit: Fit, at: Sequence[Floats]) -> float:
    """The same for one prediction, where `at` is in the predictors' own units."""
    u = fit.problem.to_fitted_scale(at)
    return float(new_bar_or_weight(fit, u, in_own_units(fit, fit.at(u)))[0])


def new_variance(fit: Fit, u: list[Floats], y: Floats) -> Floats:
    """1/w₀ for a new observation at each place. It is NaN if the fit is weighted and w₀ is not known."""
    weighting = fit.problem.weighting
    if not weighting:
        return np.ones_like(y)
    with np.errstate(all="ignore"):
        return 1 / weighting.weight(new_bar_or_weight(fit, u, y), y, fit.problem.y_transform)


def no_new_point_reason(fit: Fit, own: Floats | float = 1.0) -> str | None:
    """Why there is no interval for a new observation, or None. `own` is NaN where its precision is not known."""
    weighting = fit.problem.weighting
    if not (weighting and fit.test_df):
        return no_interval_reason(fit)
    if not (weighting.new or weighting.formula):
        return f"The points differ in precision, so an interval for a new one needs its own {weighting.noun}."
    if weighting.formula and np.isnan(own).any():
        return f"Here {weighting.name} gives no {weighting.noun} above 0, so there is no interval for a new point."
    return None


def outside_each_range(fit: Fit, u: list[Floats]) -> list[Mask]:
    """For each predictor, where `u` is beyond the values that it was fitted on."""
    found = []
    for values, own, axis in zip(u, fit.design.u, fit.design.axes, strict=True):
        slack = ROUNDING * axis.magnitude
        outside = (values < axis.low - slack) | (values > axis.high + slack)
        if fit.problem.x_transform.name == "reciprocal" and axis.low < 0 < axis.high:
            # With x on both sides of 0, the far-off values lie in the middle of the fitted scale.
            outside |= (values > own[own < 0].max() + slack) & (values < own[own > 0].min() - slack)
        found.append(outside)
    return found


def extrapolated(fit: Fit, u: list[Floats]) -> Mask:
    """Outside a predictor's range or, with several, a combination with more leverage than any row has."""
    outside: Mask = np.logical_or.reduce(outside_each_range(fit, u))
    if len(u) > 1:
        farthest = (fit.leverage / fit.weigh(np.ones(fit.n)) ** 2).max()
        outside |= fit.leverage_at(u) > farthest * (1 + 1e-9)
    return outside


def reciprocal_side(low: float, high: float, values: Floats) -> Floats | float:
    """The side of 0 on which to invert a reciprocal: the data's side, if they all lie on one."""
    return low if low > 0 or high < 0 else np.where(values < 0, -1.0, 1.0)


def in_own_units(fit: Fit, values: Floats) -> Floats:
    return fit.problem.y_transform.back(values, reciprocal_side(fit.low, fit.high, values))


def predict(fit: Fit, at: Sequence[Floats]) -> Prediction:
    """`at` has an array for each predictor, in its own units."""
    u = _on_fitted_scale(fit.problem, at)
    transform, centre = fit.problem.y_transform, fit.at(u)
    side = reciprocal_side(fit.low, fit.high, centre)
    with np.errstate(all="ignore"):
        mean, single = [transform.back_interval(centre - m, centre + m, side) for m in margins(fit, u)]
    result = Prediction(transform.back(centre, side), *mean, *single, extrapolated(fit, u))
    for name in ("fitted", *_INTERVALS):
        if not np.isfinite(getattr(result, name)).all():
            result.undefined[name] = UNBOUNDED
    if reason := no_interval_reason(fit):
        result.undefined |= dict.fromkeys(("ci_lower", "ci_upper"), reason)
    if reason := no_new_point_reason(fit, new_variance(fit, u, result.fitted)):
        result.undefined |= dict.fromkeys(("pi_lower", "pi_upper"), reason)
    if transform.name != "none":
        result.notes.append(MEDIAN)
    if transform.name == "sqrt" and (result.pi_lower == 0).any():
        result.notes.append(CUT)
    return result


def predict_problem(problem: Problem, at: Sequence[Floats]) -> Prediction:
    """The prediction or, where there is no fit, the same keys with the reason."""
    try:
        return predict(Fit(problem), at)
    except UndefinedError as reason:
        nothing = np.full(len(at[0]), np.nan)
        reasons = dict.fromkeys(("fitted", *_INTERVALS, "extrapolated"), str(reason))
        return Prediction(nothing, nothing, nothing, nothing, nothing, [None] * len(nothing), reasons)


def _on_fitted_scale(problem: Problem, at: Sequence[Floats]) -> list[Floats]:
    u = problem.to_fitted_scale(at)
    for predictor, raw, values in zip(problem.predictors, at, u, strict=True):
        outside = np.isnan(values)
        if outside.any():
            transform = problem.x_transform
            raise InputError(
                f"{transform.label.format(predictor.name)} needs values {transform.needs}, "
                f"so there is no prediction at {raw[outside][0]:g}."
            )
    return u
