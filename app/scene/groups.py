"""Models that the stage draws as groups: text alone as strips, and a number with text as a line for each group.

static/scene/groups.js makes the same choice, and puts the groups in the same order.
"""

from dataclasses import dataclass

import numpy as np

from ..limits import MAX_COLOURS, MAX_STRIPS
from ..stats.arrays import Indices
from ..stats.problem import Problem
from ..stats.variables import with_levels
from .problem import Levels
from .schema import Scene


@dataclass(frozen=True)
class Grouping:
    column: int
    number: int | None  # the numeric predictor's column; None for strips
    names: list[str]
    codes: Indices  # each row's index in `names`, or -1

    def examples(self, problem: Problem) -> dict[int, int]:
        """By its code, one row in the fit from each group that has any. It shows that group's indicators."""
        rows = np.full(len(self.names) + 1, -1)
        rows[self.codes[problem.rows]] = problem.rows
        return {code: row for code, row in enumerate(rows[:-1].tolist()) if row >= 0}


def grouping_of(scene: Scene, levels: Levels) -> Grouping | None:
    texts = scene.text_predictors
    if len(texts) != 1 or len(scene.x) > 2:
        return None
    (index,) = texts
    number = next((other for other in scene.x if other != index), None)
    found = levels.variable(index).levels or []
    if not 0 < len(found) <= (MAX_STRIPS if number is None else MAX_COLOURS):
        return None
    # JavaScript compares strings by their UTF-16 units.
    names = sorted(found, key=lambda name: (name.lower().encode("utf-16-be"), name.encode("utf-16-be")))
    codes = with_levels(levels.variable(index), names).values
    return Grouping(index, number, names, np.fmax(codes, -1).astype(np.intp))
