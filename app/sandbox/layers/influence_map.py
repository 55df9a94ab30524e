"""The influence map: what a point would do at each place on the grid, as shaded regions and two borders."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from ...explain.analysis import Analysis
from ...explain.numbers import typed
from ...explain.ranges import round_steps
from ...scene.exercise import require_shown
from ...stats.arrays import Floats
from ...stats.errors import InputError, UndefinedError
from ...stats.fit import Fit
from ...stats.influence_map import effect_of_adding
from ...stats.prediction import in_own_units
from ..drawing import Layer
from ..stage.axes import StageAxes
from ..stage.marks import Mark
from ..stage.moved_weight import weight_if_moved

if TYPE_CHECKING:
    from contourpy import ContourGenerator

CELLS = 121
FEATURE = "The influence map"
_COOKS_STEPS = [0.1, 0.5, 1.0, 4.0]


@dataclass
class InfluenceMap:
    title: str = ""
    marks: list[Mark] = field(default_factory=list)
    # From low to high: each shade's role, and the values at the borders between them.
    shades: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)


def influence_map(analysis: Analysis) -> InfluenceMap:
    try:
        require_shown(analysis.scene, FEATURE, "line", "numbers")
        analysis.require_line(FEATURE, takes_weights=True)
        return _shade(analysis)
    except UndefinedError as reason:
        return InfluenceMap(str(reason))


def _shade(analysis: Analysis) -> InfluenceMap:
    scene, axes = analysis.scene, StageAxes(analysis)
    moving = len(scene.selected) == 1 and scene.selected[0] in analysis.problem.rows
    try:
        others = Fit(analysis.problem.without(scene.selected)) if moving else analysis.fit
    except (UndefinedError, InputError):
        raise UndefinedError(f"{FEATURE} needs a line through the other points. Add another point.") from None
    x, y = np.linspace(*axes.x_range, CELLS), np.linspace(*axes.y_range, CELLS)
    heights = in_own_units(others, axes.v_of(y))[:, None]
    weight = _weight(analysis, axes.raw_x(x), heights, scene.selected[0] if moving else None)
    effects = effect_of_adding(others, axes.u_of(x), axes.v_of(y), weight)
    subject = f"having point {scene.selected[0] + 1} here" if moving else "adding a point here"
    if analysis.problem.weighting and not (moving or analysis.problem.weighting.formula):
        subject = "adding a point of typical weight here"

    if scene.options.map == "cooks_distance":
        title, values, steps = f"Cook's D from {subject}", effects.cooks_distance, _COOKS_STEPS
        shades = ["map-0", "map-up-1", "map-up-2", "map-up-3", "map-up-4"]
    else:
        name = scene.options.map
        values = getattr(effects, name) - getattr(others, name)
        title = f"Change in {name} from {subject}"
        steps = _round_steps(values)
        shades = ["map-down-3", "map-down-2", "map-down-1", "map-0", "map-up-1", "map-up-2", "map-up-3"]
    if not np.isfinite(values).any():
        raise UndefinedError(
            "There is nothing to map: the other points leave this undefined. Add more points."
        )

    def contours(grid: Floats) -> "ContourGenerator":
        # Imported on first use, so that a published site starts without it.
        from contourpy import contour_generator

        return contour_generator(
            x, y, np.ma.masked_invalid(grid), line_type="ChunkCombinedNan", fill_type="ChunkCombinedOffset"
        )

    regions, edges = contours(values), [-math.inf, *steps, math.inf]
    marks = [
        _region(regions, edges[k], edges[k + 1], role) for k, role in enumerate(shades) if role != "map-0"
    ]
    alpha = typed(analysis.problem.model.alpha)
    marks += [
        _border(contours(effects.slope), "sign-border", "The slope changes sign"),
        _border(contours(np.abs(effects.t) - effects.t_critical), "p-border", f"p crosses {alpha}"),
    ]
    return InfluenceMap(title, [mark for mark in marks if mark], shades, [typed(step) for step in steps])


def _weight(analysis: Analysis, x: Floats, y: Floats, row: int | None) -> Floats | float:
    """This row's weight at each place. A new point's comes from the formula, or else from the median row."""
    problem, weighting = analysis.problem, analysis.problem.weighting
    if not weighting:
        return 1.0
    if row is not None or weighting.formula:
        return weight_if_moved(analysis, row, x, y)
    return weighting.weight(float(np.median(problem.used(weighting.values))), y, problem.y_transform)


def _round_steps(values: Floats) -> list[float]:
    """Three round steps each side of 0, the last about half of the largest change."""
    largest = float(np.abs(values[np.isfinite(values)]).max(initial=0.0)) or 1.0
    ladder = [step for step in round_steps(largest) if step < 0.7 * largest]
    return [-step for step in ladder[:-4:-1]] + ladder[-3:]


def _region(contours: "ContourGenerator", lower: float, upper: float, role: str) -> Mark | None:
    (points,), (offsets,) = contours.filled(lower, upper)  # type: ignore[misc]
    if points is None:
        return None
    rings = np.insert(points, offsets[1:-1].tolist(), np.nan, axis=0)  # type: ignore[index]
    return Mark("area", role, rings[:, 0], rings[:, 1])


def _border(contours: "ContourGenerator", role: str, label: str) -> Mark | None:
    ((points,),) = contours.lines(0.0)  # type: ignore[misc]
    return None if points is None else Mark("path", role, points[:, 0], points[:, 1], label)


# The page asks for the map by itself, because a drag does not change it.
LAYER = Layer("Influence map", "influence_map", folded=True)
