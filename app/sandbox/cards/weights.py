"""The card of a weighted fit."""

from ...explain.weights import weights_report
from ..drawing import Drawing


def draw(drawing: Drawing) -> None:
    if report := weights_report(drawing.analysis):
        drawing.add_card("weights", report)
