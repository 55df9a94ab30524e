"""The curve for every place that a dragged point could go, so that the page can follow without waiting."""

from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...stats.added_point import pull
from ...stats.arrays import Floats
from ...stats.errors import InputError, UndefinedError
from ...stats.fit import Fit
from .axes import StageAxes, Stretch
from .group_axes import GroupAxes
from .moved_weight import weight_follows_y, weight_if_moved


@dataclass
class PreviewTable:
    """With the point at positions[i] and height v, the curve at knots[j] is at
    curve[j] + pull[i][j] × (v − level[i]). Heights are on the fitted scale, x is the stage's.
    With groups, each has an equal share of the knots, in turn.
    """

    positions: list[float]
    knots: Floats
    curve: Floats
    level: Floats
    pull: list[Floats]


def preview(analysis: Analysis) -> PreviewTable | None:
    """For the one selected row. None where the other rows have no fit of their own."""
    if analysis.scene.hides("line", "residuals"):
        return None
    # The curve is linear in the point's height only if its weight stays the same.
    if not (analysis.scatter or analysis.groups_on_stage) or weight_follows_y(analysis):
        return None
    try:
        others = Fit(analysis.problem.without(analysis.scene.selected))
    except (UndefinedError, InputError):
        return None
    positions, knots = _places(analysis, others)
    weight, rows = np.ones(1), analysis.scene.selected
    if analysis.scene.weighting and rows:
        x = StageAxes(analysis).raw_x(positions.x)
        weight = weight_if_moved(analysis, rows[0], x, others.problem.y[rows[:1]])
    if not (weight > 0).any():
        return None
    pulls = pull(others, positions.u, knots.u, weight).round(5)
    return PreviewTable(
        positions.x.tolist(), knots.x, others.at(knots.u), others.at(positions.u), list(pulls)
    )


def _places(analysis: Analysis, others: Fit) -> tuple[Stretch, Stretch]:
    """Where the point could go, and where the curve is needed."""
    groups, selected = analysis.groups_on_stage, analysis.scene.selected
    axes = GroupAxes(analysis, groups) if groups else StageAxes(analysis)
    # A polynomial's pull changes quickly where the data end, so it needs finer steps.
    across = np.linspace(*axes.x_range, 257 if analysis.scene.model.degree <= 3 else 513)
    if not isinstance(axes, GroupAxes):
        return axes.stretches(others, across)[0], axes.stretches(others, axes.knots(analysis.straight))[0]
    knots = axes.group_knots()
    # Every group has its own knots, so each gets fewer.
    curves = _joined(axes.stretches(others, knots if len(knots) == 2 else knots[::2]))
    if axes.strips:
        middles = np.arange(1.0, len(axes.grouping.names) + 1)
        return Stretch(-1, middles, [values[::2] for values in curves.u]), curves
    return axes.stretches(others, across)[axes.grouping.codes[selected[0]] if selected else 0], curves


def _joined(stretches: list[Stretch]) -> Stretch:
    u = np.hstack([stretch.u for stretch in stretches])
    return Stretch(-1, np.concatenate([stretch.x for stretch in stretches]), list(u))
