"""Finds rows that look like a total or a mean, although their numbers do not quite add up.

People mistype a total, or change a cell and leave the total as it was. Nothing proves that such a row is a summary,
so the user is always asked.
"""

import re

import numpy as np

from ...stats.arrays import Floats, Indices
from ..cells import TEXT
from ..grid import Grid
from .arithmetic import are_proportional, comparable_cells

# Of a longer table, only this many rows at each end are searched for names.
ROWS_TO_SEARCH = 500
MOST_NAMED_ROWS = 50
LAST_ROWS = 3
LONGEST_NAME = 40
# How far a row may be from the sum, as a share of it. A row with no telling name must be closer.
NAMED_SUM_ERROR, UNNAMED_SUM_ERROR = 0.25, 0.05
MEAN_ERROR_IN_SDS = 0.2

_SUM_NAME = re.compile(
    r"\b(?:(?:sub)?total(?:e|es|s|t)?|totaal|sum(?:a|me|ma)?|somm[ae]|(?:ins)?gesamt|razem|итого|всего)\b"
    r"|[Σ∑]|[合总總小][计計]|합계",
    re.I,
)
_MEAN_NAME = re.compile(
    r"^(?:means?|averages?|avg|mittelwert|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde|среднее)\b|平均|평균",
    re.I,
)


def find_named_summaries(grid: Grid, rows: Indices, values: Floats) -> dict[int, str]:
    """By row of the grid. A name alone is not enough, since Total is also a company and a cereal."""
    totals, means = _named_rows(grid, rows, _SUM_NAME), _named_rows(grid, rows, _MEAN_NAME)
    # Average is also a rating. A mean has that name alone, and stands at the end.
    means = means if len(means) == 1 and means[0] >= len(rows) - LAST_ROWS else []
    if not 0 < len(totals + means) <= MOST_NAMED_ROWS:
        return {}
    others = np.delete(values, totals + means, axis=0)
    reasons = {}
    for previous, index in zip([-1, *totals], totals, strict=False):
        group = values[previous + 1 : index]
        may_be_subtotal = len(totals) > 1 or len(group) > 2
        if _is_near_sum(values[index], others) or (may_be_subtotal and _is_near_sum(values[index], group)):
            reasons[int(rows[index])] = "Close to the sum of other rows"
    if means and _is_near_mean(values[means[0]], others):
        reasons[int(rows[means[0]])] = "Close to the mean of the other rows"
    return reasons


def find_unnamed_sums(values: Floats) -> list[int]:
    """The rows that hold the sums of all the rows above them, in two or more unrelated columns."""
    if len(values) < 4 or are_proportional(values[:ROWS_TO_SEARCH]):
        return []
    rows, above = values[1:], values[:-1]
    sums, terms = np.nancumsum(above, axis=0), np.arange(1, len(values))[:, None]
    error = np.abs(rows - sums)
    is_exact = (error < 1e-9 * np.abs(sums)) & (terms >= 3)
    # Among values of very different sizes, the second largest is itself close to the sum.
    is_near = (error < UNNAMED_SUM_ERROR * sums) & (terms >= 4) & (rows > 1.5 * np.fmax.accumulate(above))
    agreeing = (is_exact | is_near).sum(axis=1)
    found: list[int] = (1 + np.flatnonzero(agreeing >= np.maximum(2, (~np.isnan(rows)).sum(axis=1)))).tolist()
    return found


def _named_rows(grid: Grid, rows: Indices, name: re.Pattern[str]) -> list[int]:
    every = np.arange(len(rows))
    searched = np.union1d(every[:ROWS_TO_SEARCH], every[-ROWS_TO_SEARCH:])
    which, places = np.nonzero(grid.kinds[rows[searched]] == TEXT)
    labels = grid.cells[rows[searched[which]], places].tolist()
    is_named = np.array([bool(name.search(label[:LONGEST_NAME])) for label in labels], dtype=bool)
    named: list[int] = np.unique(searched[which[is_named]]).tolist()
    return named


def _is_near_sum(row: Floats, group: Floats) -> bool:
    """Half of the numbers will do, since the others may be rates."""
    are_near = [
        value > column.max() and abs(value - column.sum()) <= NAMED_SUM_ERROR * column.sum()
        for value, column in comparable_cells(row, group)
    ]
    return any(are_near) and 2 * sum(are_near) >= len(are_near)


def _is_near_mean(row: Floats, group: Floats) -> bool:
    are_near = [
        abs(value - column.mean()) <= MEAN_ERROR_IN_SDS * column.std(ddof=1)
        for value, column in comparable_cells(row, group)
    ]
    return 2 * sum(are_near) > len(are_near)
