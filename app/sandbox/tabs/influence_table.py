"""Every row's influence, sorted, a page at a time."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.equation import slope_text
from ...explain.numbers import count
from ...stats.residuals import fitted_and_residual
from ..cards.point_rules import flag_limits
from ..layers.flags import FLAG_NAMES

SortKey = Literal["row", "residual", "leverage", "studentized", "cooks_distance", "dffits", "slope_without"]
PAGE = 50
# For these a large negative value is as notable as a large positive one.
_BY_SIZE = ("residual", "studentized", "dffits")


@dataclass
class Row:
    row: int
    cells: list[str]
    flags: list[str]
    selected: bool
    remark: str


class InfluenceTable:
    def __init__(self, analysis: Analysis, sort: SortKey, descending: bool, page: int = 0) -> None:
        self._fit, influence, problem = analysis.fit, analysis.influence, analysis.problem
        total = len(problem.y)
        measures = ["leverage", "studentized", "cooks_distance", "dffits"]
        measures += ["slope_without"] if analysis.straight else []
        columns = {"residual": fitted_and_residual(self._fit)[1]}
        columns |= {key: problem.to_all_rows(getattr(influence, key)) for key in measures}
        self.keys, self.rules = list(columns), flag_limits(influence)
        self.sort, self.descending = sort if sort in columns else "row", descending
        self.pages = math.ceil(total / PAGE)
        self.page = min(page, self.pages - 1)
        ranks = np.abs(columns[sort]) if sort in _BY_SIZE else columns.get(sort, np.arange(total))
        first = self.page * PAGE
        shown = np.argsort(-ranks if descending else ranks, kind="stable")[first : first + PAGE].tolist()
        self.extent = f"{count(first + 1)} to {count(first + len(shown))} of {count(total)}"

        flagged = {role: problem.to_all_rows(getattr(influence, role)) == 1 for role in FLAG_NAMES}
        index_of = problem.to_all_rows(np.arange(self._fit.n, dtype=np.float64))
        selected, excluded = set(analysis.scene.selected), set(analysis.scene.excluded)
        self.rows = [
            Row(
                row,
                [self._cell(key, float(values[row])) for key, values in columns.items()],
                [role for role, raised in flagged.items() if raised[row]],
                selected=row in selected,
                remark="excluded" if row in excluded else "incomplete" if np.isnan(index_of[row]) else "",
            )
            for row in shown
        ]
        reasons = {row: influence.reason(int(index_of[row])) for row in shown if not np.isnan(index_of[row])}
        worded = [why if self._fit.exact else f"Row {row + 1}: {why}" for row, why in reasons.items() if why]
        self.reasons = list(dict.fromkeys(worded))

    def _cell(self, key: str, value: float) -> str:
        if key == "slope_without" and not math.isnan(value):
            return slope_text(self._fit, value)
        return statistics.of_point(value, key, self._fit)
