"""Marks the points that have high leverage. It is common in clean data and is no fault, so the mark is quiet."""

from ..drawing import Drawing, Layer
from .flags import add_marks


def draw(drawing: Drawing) -> None:
    influence = drawing.analysis.influence
    # With several predictors the point need not be far out on the stage's own axis.
    callout = "far out in x" if drawing.analysis.scatter else "unusual x values"
    add_marks(drawing, "high_leverage", influence.high_leverage, influence.leverage, callout)


LAYER = Layer("Mark high leverage", "leverage", draw, folded=True)
