"""Every row's influence, sorted, a page at a time."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.equation import coefficient_texts
from ...explain.numbers import DASH, count
from ...stats.residuals import fitted_and_residual
from ..cards.point import flag_limits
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


@dataclass
class InfluenceTable:
    keys: list[SortKey]
    sort: SortKey
    descending: bool
    rows: list[Row]
    page: int
    pages: int
    extent: str
    rules: dict[str, str]
    reasons: list[str]


def influence_table(analysis: Analysis, sort: SortKey, descending: bool, page: int) -> InfluenceTable:
    fit, influence, problem = analysis.fit, analysis.influence, analysis.problem
    total = len(problem.y)
    columns = {"row": np.arange(total, dtype=np.float64), "residual": fitted_and_residual(fit)[1]}
    keys: list[SortKey] = ["residual", "leverage", "studentized", "cooks_distance", "dffits"]
    keys += ["slope_without"] if analysis.straight else []
    columns |= {key: problem.to_all_rows(getattr(influence, key)) for key in keys[1:]}
    sort = sort if sort in columns else "row"
    ranks = np.abs(columns[sort]) if sort in _BY_SIZE else columns[sort]
    pages = -(-total // PAGE)
    page = min(page, pages - 1)
    shown = np.argsort(-ranks if descending else ranks, kind="stable")[
        page * PAGE : (page + 1) * PAGE
    ].tolist()

    def cell(key: SortKey, value: float) -> str:
        if key == "slope_without":
            return DASH if np.isnan(value) else coefficient_texts(fit, [value] * fit.p)[-1]
        return statistics.of_point(value, key, fit)

    flagged = {role: problem.to_all_rows(getattr(influence, role)) == 1 for role in FLAG_NAMES}
    index_of = problem.to_all_rows(np.arange(fit.n, dtype=np.float64))
    selected, excluded = set(analysis.scene.selected), set(analysis.scene.excluded)
    rows = [
        Row(
            row,
            [cell(key, float(columns[key][row])) for key in keys],
            [role for role, raised in flagged.items() if raised[row]],
            row in selected,
            "excluded" if row in excluded else "incomplete" if np.isnan(index_of[row]) else "",
        )
        for row in shown
    ]
    reasons = {row: influence.reason(int(index_of[row])) for row in shown if not np.isnan(index_of[row])}
    worded = [why if fit.exact else f"Row {row + 1}: {why}" for row, why in reasons.items() if why]
    extent = f"{count(page * PAGE + 1)} to {count(page * PAGE + len(rows))} of {count(total)}"
    return InfluenceTable(
        keys,
        sort,
        descending,
        rows,
        page,
        pages,
        extent,
        flag_limits(influence),
        list(dict.fromkeys(worded)),
    )
