"""The means on the fitted scales, which a line with an intercept passes through."""

from ..drawing import Drawing, Layer
from ..stage.marks import Mark


def draw(drawing: Drawing) -> None:
    axes = drawing.axes
    x, y = axes.centre(drawing.analysis.require_line("The mean point", takes_weights=True))
    label = "Mean point, on the fitted scales" if drawing.analysis.transformed else "Mean point (x̄, ȳ)"
    if drawing.scene.weighting:
        label = "Weighted mean point"
    drawing.frame.marks.append(Mark("dots", "mean", [x], [y], label))


LAYER = Layer("Mean point", "mean_point", draw)
