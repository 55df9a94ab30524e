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
from .marks import Mark


def draw_band(role: Literal["confidence", "prediction"], drawing: Drawing) -> None:
    """It also dashes the curve outside the data, where the band is an extrapolation."""
    axes, fit, frame = drawing.axes, drawing.analysis.fit, drawing.frame
    frame.solid = None if drawing.scene.made_from else axes.data_range(fit)
    if reason := no_interval_reason(fit) if role == "confidence" else no_new_point_reason(fit):
        raise UndefinedError(reason)
    x, transform = axes.band_samples, fit.problem.y_transform
    u = [axes.u_of(x)]
    centre, (of_mean, of_point) = fit.at(u), margins(fit, u)
    margin = of_mean if role == "confidence" else of_point
    with np.errstate(invalid="ignore"):
        lower, upper = centre - margin, centre + margin
    if not axes.fitted_scale:
        lower, upper = transform.back_interval(lower, upper, reciprocal_side(fit.low, fit.high, centre))
    typical = "the mean" if axes.fitted_scale or transform.name == "none" else "the median"
    label = f"{level(fit.problem.model.level)} {role} band: {typical if role == 'confidence' else 'one new point'}"
    # First, so that lines are painted over it.
    frame.marks.insert(
        0, Mark("area", role, *_outline(x, axes.within_reach(lower), axes.within_reach(upper)), label)
    )


def _outline(x: Floats, lower: Floats, upper: Floats) -> tuple[Floats, Floats]:
    """A piece for each stretch of x where the band has a value."""
    edges = [-1, *np.isnan(lower).nonzero()[0].tolist(), len(x)]
    stretches = [slice(gap + 1, end) for gap, end in pairwise(edges) if end > gap + 1]
    lift = np.array([np.nan])
    return (
        np.concatenate([lift, *(part for s in stretches for part in (x[s], x[s][::-1], lift))]),
        np.concatenate([lift, *(part for s in stretches for part in (lower[s], upper[s][::-1], lift))]),
    )
