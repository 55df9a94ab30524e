"""Lines two residual SDs above and below the fit. First courses call a point beyond them a possible outlier."""

import numpy as np

from ...explain.numbers import count
from ...stats.errors import UndefinedError
from ...stats.inference import no_scatter_reason
from ..drawing import Drawing, Layer


def draw(drawing: Drawing) -> None:
    axes, fit = drawing.axes, drawing.analysis.fit
    if reason := no_scatter_reason(fit):
        raise UndefinedError(reason)
    if drawing.scene.weighting:
        raise UndefinedError("In a weighted fit each point has its own SD, so there are no ±2s lines.")
    reach = 2 * fit.residual_sd
    beyond = count(int(np.count_nonzero(np.abs(fit.residuals) > reach)), "point")
    label = "ŷ ± 2s" if drawing.scene.made_from else f"ŷ ± 2s: {beyond} beyond"
    straight = fit.problem.straight
    drawing.frame.marks += [
        axes.trace("two-sd", lambda u: fit.at([u]) + reach, straight, label),
        axes.trace("two-sd", lambda u: fit.at([u]) - reach, straight),
    ]


LAYER = Layer("±2s lines", "two_sd", draw, folded=True)
