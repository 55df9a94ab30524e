"""Lines and landmarks drawn beside the least-squares fit."""

from functools import partial

import numpy as np

from ...explain.equation import coefficient_texts
from ...stats import resistant_lines
from ...stats.arrays import Floats
from .axes import StageAxes
from .marks import Mark

_RESISTANT = {
    "theil_sen": ("Theil–Sen", resistant_lines.theil_sen),
    "least_absolute": ("Least absolute deviations", resistant_lines.least_absolute),
}


def mean_point(axes: StageAxes) -> list[Mark]:
    """The means on the fitted scales, which is what a line with an intercept passes through."""
    analysis = axes.analysis
    fit = analysis.require_line("The mean point")
    x, y = np.array([fit.design.axes[0].centre]), axes.y_of_fitted(fit, np.array([fit.baseline]))
    if not axes.fitted_scale:
        x = analysis.x_transform.back(x, np.where(x < 0, -1.0, 1.0))
    label = "Mean point, on the fitted scales" if analysis.transformed else "Mean point (x̄, ȳ)"
    return [Mark("dots", "mean", x, y, label)]


def baseline(axes: StageAxes) -> Mark:
    """What SST is measured from: the mean of y or, through the origin, 0."""
    fit = axes.analysis.fit
    y = float(axes.y_of_fitted(fit, np.array([fit.baseline]))[0])
    return Mark("line", "baseline", list(axes.x_range), [y, y], "ȳ" if fit.design.intercept else "y = 0")


def resistant_line(role: str, axes: StageAxes) -> list[Mark]:
    name, method = _RESISTANT[role]
    fit = axes.analysis.require_line(f"The {name} line")
    line = method(fit.design.u[0], fit.v)
    slope = coefficient_texts(fit, [line.intercept, line.slope])[1]
    label = f"{name}: slope {slope}" + (" (from a sample of pairs)" if line.sampled else "")

    def height(u: Floats) -> Floats:
        return line.intercept + line.slope * u

    return [axes.trace(role, height, True, label)]


theil_sen = partial(resistant_line, "theil_sen")
least_absolute = partial(resistant_line, "least_absolute")
