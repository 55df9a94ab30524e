"""Takes what an exercise hides out of a frame, so that no label, tooltip or figure can show it."""

import re

from ..scene.schema import Scene
from .frame import Frame, PointSummary

_NUMBER = re.compile(r"\d\b")


def withhold(frame: Frame, scene: Scene) -> Frame:
    if scene.hides("line"):
        frame.curve, frame.curves, frame.solid, frame.marks = None, [], None, []
        _withhold_verdicts(frame, scene)
    if scene.hides("residuals"):
        frame.residuals = None
    if scene.hides("numbers"):
        frame.equation, frame.readouts, frame.asides = "", {}, {}
        frame.point = frame.point and PointSummary(frame.point.meaning)
        for mark in filter(None, [frame.curve, *frame.curves, *frame.marks]):
            # A line's label may give its slope, and keeps the name before that. A band's gives only its level.
            if mark.shape != "area" and _NUMBER.search(mark.label):
                name = mark.label.partition(":")[0]
                mark.label = "" if _NUMBER.search(name) else name
    return frame


def _withhold_verdicts(frame: Frame, scene: Scene) -> None:
    """A point's mark, size and card say what it does to the line."""
    frame.flags = []
    if scene.options.size != "same":
        frame.sizes, frame.size_label = None, ""
    # Only a point in the fit has rules. The others' cards say why they are left out.
    if frame.point and frame.point.has_rules:
        frame.point.meaning = ""
