"""Marks the points that have high leverage. It is common in clean data and is no fault, so the mark is quiet."""

from ...explain.analysis import Analysis
from ..drawing import Drawing, Layer
from .flags import add_marks


def leverage_words(analysis: Analysis) -> str:
    """What high leverage says about a point. A great weight gives it too, wherever the point lies."""
    if analysis.scene.weighting:
        return "high in leverage"
    if analysis.grouping and analysis.grouping.number is None:
        return "in a small group"
    # With several predictors the point need not be far out on the stage's own axis.
    return "far out in x" if analysis.scatter else "unusual in its x values"


def draw(drawing: Drawing) -> None:
    influence, callout = drawing.analysis.influence, leverage_words(drawing.analysis)
    add_marks(drawing, "high_leverage", influence.high_leverage, influence.leverage, callout)


LAYER = Layer("Mark high leverage", "leverage", draw, folded=True)
