"""Marks the points that are influential or are outliers. A point gets one mark at most."""

import numpy as np

from ...explain.analysis import Analysis
from ...explain.numbers import count
from ...stats.arrays import Floats, Mask
from ..drawing import Drawing, Layer
from ..frame import Flagged

# More marks than this would hide the cloud that they mark.
MOST_MARKS = 60
MOST_MARKS_IN_A_CLOUD = 10
CLOUD_ROWS = 400
FLAG_NAMES = {"high_leverage": "High leverage", "outlier": "Outlier", "influential": "Influential"}


def fit_word(analysis: Analysis) -> str:
    if analysis.constant:
        return "mean"
    return "line" if analysis.straight else "curve" if analysis.scatter else "fit"


def add_marks(drawing: Drawing, role: str, raised: Mask, strength: Floats, callout: str) -> None:
    """Marks the raised rows that have no mark yet, the strongest first."""
    found, name = raised.nonzero()[0], FLAG_NAMES[role]
    if not len(found):
        return
    analysis = drawing.analysis
    most = MOST_MARKS if analysis.fit.n <= CLOUD_ROWS else MOST_MARKS_IN_A_CLOUD
    if len(found) > most:
        name += f" (the top {most} of {count(len(found))})"
        found = found[np.argpartition(-np.abs(strength[found]), most)[:most]]
    strongest = analysis.problem.rows[found[np.argsort(-np.abs(strength[found]))]]
    marked = {row for flag in drawing.frame.flags for row in flag.rows.tolist()}
    if rows := [row for row in strongest.tolist() if row not in marked]:
        drawing.frame.flags.append(Flagged(role, np.array(rows), name, callout))


def draw(drawing: Drawing) -> None:
    influence, fit = drawing.analysis.influence, fit_word(drawing.analysis)
    add_marks(drawing, "influential", influence.influential, influence.cooks_distance, f"pulls the {fit}")
    # A point that pulls the line can lie close to it, so an outlier is measured from the others' trend.
    add_marks(drawing, "outlier", influence.outlier, influence.studentized, "far off the trend")


LAYER = Layer("Mark unusual points", "influential", draw)
