"""Layers that dress the points themselves: the three flags, and size."""

from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...explain.numbers import count
from ...stats.arrays import Floats, Indices
from ...stats.errors import UndefinedError
from ...stats.inference import no_scatter_reason

# More marks than this would hide the cloud that they mark.
MOST_MARKS = 60
MOST_MARKS_IN_A_CLOUD = 10
CLOUD_ROWS = 400
FLAG_NAMES = {"high_leverage": "High leverage", "outlier": "Outlier", "influential": "Influential"}
SIZE_LABELS = {"leverage": "Area shows leverage", "cooks_distance": "Area shows Cook's D"}


@dataclass(slots=True)
class Flagged:
    role: str
    rows: Indices
    label: str


def flags(analysis: Analysis) -> list[Flagged]:
    influence = analysis.influence
    most = MOST_MARKS if analysis.fit.n <= CLOUD_ROWS else MOST_MARKS_IN_A_CLOUD
    found = []
    for role, name in FLAG_NAMES.items():
        raised = getattr(influence, role).nonzero()[0]
        if len(raised) > most:
            strength = influence.leverage if role == "high_leverage" else np.abs(influence.dffits)
            name += f" (the top {most} of {count(len(raised))})"
            raised = raised[np.argpartition(-strength[raised], most)[:most]]
        if len(raised):
            found.append(Flagged(role, analysis.problem.rows[raised], name))
    return found


def sizes(analysis: Analysis) -> Floats:
    """From 0 to 1 for each row. The top of the scale is fixed at 1, so that a drag shows a point grow."""
    values = getattr(analysis.influence, analysis.scene.options.size)
    if analysis.fit.exact and analysis.scene.options.size == "cooks_distance":
        raise UndefinedError(no_scatter_reason(analysis.fit))
    # In a large sample nothing comes near 1, so there the scale ends at 15 times the average leverage.
    top = min(1.0, 15 * analysis.fit.p / analysis.fit.n)
    return analysis.problem.to_all_rows(np.minimum(values / top, 1.0).round(3))
