"""Marks the points that have high leverage, are outliers or are influential."""

import numpy as np

from ...explain.numbers import count
from ..drawing import Drawing, Layer
from ..frame import Flagged

# More marks than this would hide the cloud that they mark.
MOST_MARKS = 60
MOST_MARKS_IN_A_CLOUD = 10
CLOUD_ROWS = 400
FLAG_NAMES = {"high_leverage": "High leverage", "outlier": "Outlier", "influential": "Influential"}


def draw(drawing: Drawing) -> None:
    analysis, influence = drawing.analysis, drawing.analysis.influence
    most = MOST_MARKS if analysis.fit.n <= CLOUD_ROWS else MOST_MARKS_IN_A_CLOUD
    for role, name in FLAG_NAMES.items():
        raised = getattr(influence, role).nonzero()[0]
        if len(raised) > most:
            strength = influence.leverage if role == "high_leverage" else np.abs(influence.dffits)
            name += f" (the top {most} of {count(len(raised))})"
            raised = np.sort(raised[np.argpartition(-strength[raised], most)[:most]])
        if len(raised):
            drawing.frame.flags.append(Flagged(role, analysis.problem.rows[raised], name))


LAYER = Layer("Mark unusual points", "influential", draw, "Unusual points")
