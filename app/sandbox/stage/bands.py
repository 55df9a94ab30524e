"""The confidence and prediction bands."""

from itertools import pairwise
from typing import Literal

import numpy as np

from ...explain.numbers import level
from ...stats.arrays import Floats
from ...stats.errors import UndefinedError
from ...stats.inference import no_interval_reason
from ...stats.prediction import margins, no_new_point_reason, reciprocal_side
from ..drawing import Drawing
from .axes import StageAxes, Stretch
from .marks import Mark

Role = Literal["confidence", "prediction"]


def draw_band(role: Role, drawing: Drawing, stretches: list[Stretch] | None = None) -> None:
    """Along these stretches, or else all. A lone curve is also dashed outside the data, where it is an extrapolation."""
    axes, fit, frame = drawing.data_axes, drawing.analysis.fit, drawing.frame
    if drawing.analysis.scatter and not drawing.scene.made_from:
        frame.solid = axes.data_range(fit)
    if reason := no_interval_reason(fit) if role == "confidence" else no_new_point_reason(fit):
        raise UndefinedError(reason)
    typical = "the mean" if axes.fitted_scale or fit.problem.y_transform.name == "none" else "the median"
    label = f"{level(fit.problem.model.level)} {role} band: {typical if role == 'confidence' else 'one new point'}"
    coloured = drawing.group_axes is not None and not drawing.group_axes.strips
    marks = [
        Mark("area", f"{role} group-{stretch.group}" if coloured else role, *_band(role, axes, stretch))
        for stretch in stretches or axes.band_stretches(fit)
    ]
    marks[0].label = label
    # First, so that lines are painted over them.
    frame.marks[:0] = marks


def _band(role: Role, axes: StageAxes, stretch: Stretch) -> tuple[Floats, Floats]:
    fit = axes.analysis.fit
    centre, (of_mean, of_point) = fit.at(stretch.u), margins(fit, stretch.u)
    margin = of_mean if role == "confidence" else of_point
    with np.errstate(invalid="ignore"):
        lower, upper = centre - margin, centre + margin
    if not axes.fitted_scale:
        side = reciprocal_side(fit.low, fit.high, centre)
        lower, upper = fit.problem.y_transform.back_interval(lower, upper, side)
    return _outline(stretch.x, axes.within_reach(lower), axes.within_reach(upper))


def _outline(x: Floats, lower: Floats, upper: Floats) -> tuple[Floats, Floats]:
    """A piece for each stretch of x where the band has a value."""
    edges = [-1, *np.isnan(lower).nonzero()[0].tolist(), len(x)]
    stretches = [slice(gap + 1, end) for gap, end in pairwise(edges) if end > gap + 1]
    lift = np.array([np.nan])
    return (
        np.concatenate([lift, *(part for s in stretches for part in (x[s], x[s][::-1], lift))]),
        np.concatenate([lift, *(part for s in stretches for part in (lower[s], upper[s][::-1], lift))]),
    )
