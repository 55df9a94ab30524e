"""Lines that resist outliers, drawn beside the least-squares line."""

from ...explain.equation import slope_text
from ...scene.made_up import require_real_points
from ...stats.resistant_lines import least_absolute, theil_sen
from ..drawing import Drawing

_NAMES = {"theil_sen": "Theil–Sen", "least_absolute": "Least absolute deviations"}
_METHODS = {"theil_sen": theil_sen, "least_absolute": least_absolute}


def draw_line(role: str, drawing: Drawing) -> None:
    require_real_points(drawing.scene)
    axes, fit = drawing.axes, drawing.analysis.require_line(f"The {_NAMES[role]} line")
    line = _METHODS[role](fit.design.u[0], fit.v)
    slope = slope_text(fit, line.slope)
    label = f"{_NAMES[role]}: slope {slope}" + (" (from a sample of pairs)" if line.sampled else "")
    drawing.frame.marks.append(axes.trace(role, lambda u: line.intercept + line.slope * u, True, label))
