"""The curve for every place that a dragged point could go, so that the page can follow without waiting."""

from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...stats.added_point import pull
from ...stats.arrays import Floats
from ...stats.errors import InputError, UndefinedError
from ...stats.fit import Fit
from .axes import StageAxes


@dataclass
class PreviewTable:
    """With the point at positions[i] and height v, the curve at knots[j] is at
    curve[j] + pull[i][j] × (v − level[i]). Heights are on the fitted scale, x is the stage's.
    """

    positions: list[float]
    knots: Floats
    curve: Floats
    level: Floats
    pull: list[Floats]


def preview(analysis: Analysis) -> PreviewTable | None:
    """For the one selected row. None where the other rows have no fit of their own."""
    # An error bar that goes through a transform makes the weight depend on the point's height.
    weighting = analysis.scene.weighting
    if not analysis.scatter or (
        weighting and weighting.kind != "weights" and analysis.y_transform.name != "none"
    ):
        return None
    axes = StageAxes(analysis)
    try:
        others = Fit(analysis.problem.without(analysis.scene.selected))
    except (UndefinedError, InputError):
        return None
    knots = axes.knots(analysis.straight)
    # A polynomial's pull changes quickly where the data end, so it needs finer steps.
    positions = np.linspace(*axes.x_range, 257 if analysis.scene.model.degree <= 3 else 513)
    at_knots, at_positions = axes.u_of(knots), axes.u_of(positions)
    weights, rows = others.problem.weights, analysis.scene.selected
    weight = 1.0 if weights is None or not rows else float(weights[rows[0]])
    if not weight > 0:
        return None
    pulls = pull(others, at_positions, at_knots, weight).round(5)
    return PreviewTable(
        positions.tolist(), knots, others.at([at_knots]), others.at([at_positions]), list(pulls)
    )
