"""Finds rows that look like a total or a mean, although their numbers do not quite add up.

People mistype a total, or change a cell and leave the total as it was. Nothing proves that such a row is a summary,
so the user is always asked.
"""

import re

import numpy as np

from ...stats.arrays import Floats, Indices
from ..cells import TEXT
from ..grid import Grid
from .arithmetic import are_proportional

# Of a longer table, only this many rows at each end are searched for names.
ROWS_TO_SEARCH = 500
MOST_NAMED_ROWS = 50
# How far a row may be from the sum, as a share of it. A row with no telling name must be closer.
NAMED_SUM_ERROR, UNNAMED_SUM_ERROR = 0.25, 0.05
MEAN_ERROR_IN_SDS = 0.2

_SUMMARY_NAME = re.compile(
    r"\b(?:(?:sub)?total(?:e|es|s|t)?|totaal|sum(?:a|me|ma)?|somm[ae]|(?:ins)?gesamt|razem|итого|всего|overall"
    r"|means?|averages?|avg|mittel(?:wert)?|durchschnitt|moyenne|m[eé]dia|promedio|gemiddelde|среднее)\b"
    r"|[Σ∑]|合[计計]|[总總][计計]|小[计計]|平均|합계|평균",
    re.I,
)


def find_named_summaries(grid: Grid, rows: Indices, values: Floats) -> dict[int, str]:
    """By row of the grid. A name alone is not enough, since Total is also a company and a cereal."""
    named = _named_rows(grid, rows)
    if not 0 < len(named) <= MOST_NAMED_ROWS:
        return {}
    others = np.delete(values, named, axis=0)
    reasons = {}
    for previous, index in zip([-1, *named], named, strict=False):
        for group in (others, values[previous + 1 : index]):
            if len(group) > 1 and (statistic := _nearest_statistic(values[index], group)):
                reasons[int(rows[index])] = f"Close to the {statistic} of other rows, but not equal to it"
    return reasons


def is_nearly_the_sum(row: Floats, others: Floats) -> bool:
    """For a row with no telling name. It takes two columns and four other rows to make an accident rare."""
    present = ~np.isnan(row)
    if len(others) < 4 or present.sum() < 2 or are_proportional(others):
        return False
    sums = np.nansum(others, axis=0)
    # Among values of very different sizes, the second largest is itself close to the sum.
    is_above_all = row > 1.5 * np.fmax.reduce(others, axis=0)
    return bool(((np.abs(row - sums) < UNNAMED_SUM_ERROR * sums) & is_above_all)[present].all())


def _named_rows(grid: Grid, rows: Indices) -> list[int]:
    searched = np.arange(len(rows))
    searched = np.union1d(searched[:ROWS_TO_SEARCH], searched[-ROWS_TO_SEARCH:])
    which, places = np.nonzero(grid.kinds[rows[searched]] == TEXT)
    labels = grid.cells[rows[searched[which]], places].tolist()
    is_named = np.array([bool(_SUMMARY_NAME.search(label[:40])) for label in labels], dtype=bool)
    named: list[int] = np.unique(searched[which[is_named]]).tolist()
    return named


def _nearest_statistic(row: Floats, group: Floats) -> str | None:
    """The one that the row's numbers are close to. Half will do for a sum, since the others may be rates."""
    sums = means = compared = 0
    for value, column in zip(row, group.T, strict=True):
        known = column[~np.isnan(column)]
        if len(known) > 1 and not np.isnan(value):
            compared += 1
            sums += value > known.max() and abs(value - known.sum()) <= NAMED_SUM_ERROR * known.sum()
            means += abs(value - known.mean()) <= MEAN_ERROR_IN_SDS * known.std(ddof=1)
    if sums and 2 * sums >= compared:
        return "sum"
    return "mean" if 2 * means > compared else None
