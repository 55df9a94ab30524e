"""The bands, and the marks of a prediction and a calibration."""

import math
from itertools import pairwise

import numpy as np

from ...explain.numbers import level
from ...explain.query import asked_cells, positions
from ...stats.arrays import Floats
from ...stats.calibration import calibrate
from ...stats.errors import UndefinedError
from ...stats.inference import no_scatter_reason
from ...stats.prediction import margins, predict, reciprocal_side
from .axes import StageAxes
from .marks import Mark

_BANDS = {"prediction": "prediction band: one new point", "confidence": "confidence band: the {}"}


def bands(axes: StageAxes, wanted: list[str]) -> list[Mark]:
    fit, x = axes.analysis.fit, axes.band_samples
    if fit.df == 0:
        raise UndefinedError(no_scatter_reason(fit))
    u = [axes.u_of(x)]
    centre, transform = fit.at(u), fit.problem.y_transform
    typical = "mean" if axes.fitted_scale or transform.name == "none" else "median"
    marks = []
    for role, margin in zip(("confidence", "prediction"), margins(fit, u), strict=True):
        if role in wanted:
            with np.errstate(invalid="ignore"):
                lower, upper = centre - margin, centre + margin
            if not axes.fitted_scale:
                lower, upper = transform.back_interval(
                    lower, upper, reciprocal_side(fit.low, fit.high, centre)
                )
            label = f"{level(fit.problem.model.level)} {_BANDS[role].format(typical)}"
            marks.append(
                Mark("area", role, *_between(x, axes.within_reach(lower), axes.within_reach(upper)), label)
            )
    return marks[::-1]


def _between(x: Floats, lower: Floats, upper: Floats) -> tuple[Floats, Floats]:
    """The outline of a band, in a piece for each stretch of x where it has a value."""
    edges = [-1, *np.isnan(lower).nonzero()[0].tolist(), len(x)]
    stretches = [slice(gap + 1, end) for gap, end in pairwise(edges) if end > gap + 1]
    lift = np.array([np.nan])
    return (
        np.concatenate([lift, *(part for s in stretches for part in (x[s], x[s][::-1], lift))]),
        np.concatenate([lift, *(part for s in stretches for part in (lower[s], upper[s][::-1], lift))]),
    )


def probe_position(axes: StageAxes) -> float:
    return float(axes.x_of(np.array(asked_cells(axes.analysis), dtype=np.float64))[0])


def prediction_marks(axes: StageAxes) -> list[Mark]:
    analysis = axes.analysis
    fit, at = analysis.fit, positions(analysis, asked_cells(analysis))
    x = float(axes.x_of(at[0])[0])
    if axes.fitted_scale:
        u = fit.problem.to_fitted_scale(at)
        centre, (mean, single) = fit.at(u), margins(fit, u)
        heights = [centre, centre - mean, centre + mean, centre - single, centre + single]
    else:
        result = predict(fit, at)
        heights = [result.fitted, result.ci_lower, result.ci_upper, result.pi_lower, result.pi_upper]
    y = axes.within_reach(np.concatenate(heights))
    return [
        Mark("path", "prediction-bar", [x, x], y[3:5]),
        Mark("path", "confidence-bar", [x, x], y[1:3]),
        Mark("dots", "predicted", [x], y[:1]),
    ]


def calibration_marks(axes: StageAxes) -> list[Mark]:
    reading = axes.analysis.scene.query.reading
    if reading is None:
        return []
    found = calibrate(axes.analysis.problem, reading)
    if not math.isfinite(found.estimate):
        return []
    (left, right), floor = axes.x_range, axes.y_range[0]
    y = float(axes.y_of(np.array([reading]))[0])
    ends = axes.x_of(np.array([found.estimate, found.lower, found.upper]))
    x = float(ends[0])
    lower, upper = ends[1:].clip(2 * left - right, 2 * right - left).tolist()
    return [
        Mark("area", "calibration-interval", [lower, upper, upper, lower], [floor, floor, y, y]),
        Mark("path", "calibration", [left, x, x], [y, y, floor], "From the reading back to x"),
        Mark("dots", "calibrated", [x], [y]),
    ]
