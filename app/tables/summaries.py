"""Finds totals, means and the like by their arithmetic and their place, in any language."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ..stats.arrays import Floats, Indices, Mask
from .arithmetic import WEAK_STATISTICS, Match, are_proportional, match_row
from .cells import EMPTY, NUMBER, TEXT
from .grid import Grid
from .numerals import rough_values
from .subtotals import find_subtotals

MOST_COLUMNS = 6
COLUMNS_OF_LONG_TABLE = 3  # to save time; a statistic of so many rows is seldom matched by accident
MOST_SUMMARY_ROWS = 10
LONG_TABLE = 1000

# How a row stands among the others: set apart, with a label that tells nothing, or just like them.
Standing = Literal["apart", "labelled", "alike"]


@dataclass
class Summaries:
    reasons: dict[int, str] = field(default_factory=dict)  # by row of the grid
    doubtful: list[int] = field(default_factory=list)  # skipped if they have a reason, and otherwise kept


@dataclass
class _Table:
    grid: Grid
    rows: Indices
    values: Floats  # a row for each of `rows`, and a column for each column of numbers

    def part(self, which: Indices | Mask | slice) -> "_Table":
        return _Table(self.grid, self.rows[which], self.values[which])


def find_summaries(grid: Grid, rows: Indices, value_columns: Indices) -> Summaries:
    found = Summaries()
    places = [place for place in value_columns if (grid.kinds[rows, place] == NUMBER).sum() > 2]
    places = places[: MOST_COLUMNS if len(rows) < LONG_TABLE else COLUMNS_OF_LONG_TABLE]
    if not places:
        return found
    columns = [rough_values(grid.cells[rows, place].tolist()) for place in places]
    table = _Table(grid, rows, np.column_stack(columns))
    found.reasons = find_subtotals(grid, rows, table.values)
    table = table.part(~np.isin(rows, list(found.reasons)))
    _judge_last_rows(table, found)
    if not found.doubtful:
        _judge_largest_row(table.part(~np.isin(table.rows, list(found.reasons))), found)
    return found


def _standing(table: _Table, index: int) -> Standing:
    """Of one row, beside the rows before it."""
    grid, row, others = table.grid, table.rows[index], table.rows[:index][-LONG_TABLE:]
    first = int(np.argmax((grid.kinds[others] != EMPTY).mean(axis=0) > 0.9))
    kind, kinds = grid.kinds[row, first], grid.kinds[others, first]
    has_gaps = grid.has_gap_between(others[0], others[-1])
    if kind not in kinds or (row > others[-1] and grid.has_gap_between(others[-1], row) and not has_gaps):
        return "apart"
    if kind != TEXT:
        return "alike"
    label, labels = grid.cells[row, first], grid.cells[others, first].tolist()
    lengths = set(map(len, labels))
    if label in labels or lengths == {len(label)}:
        return "alike"
    return "apart" if len(lengths) == 1 or 2 * len(set(labels)) <= len(labels) else "labelled"


def _continues_a_series(table: _Table, index: int) -> bool:
    """Three values in even steps can be an accident, so they count only in the first column."""
    steps = np.diff(table.values[max(0, index - 3) : index + 1, : None if index > 2 else 1], axis=0)
    return bool((np.isclose(steps, steps[0]).all(axis=0) & (steps[0] != 0)).any())


def _judge_last_rows(table: _Table, found: Summaries) -> None:
    """Tries each place near the end at which the data could stop, and takes the least likely accident."""
    count = len(table.rows)
    best: tuple[float, int, list[Match | None]] | None = None
    for end in range(max(2, count - MOST_SUMMARY_ROWS), count):
        if count - end > 2 * end:  # so many rows cannot be about so few
            continue
        data = table.values[:end]
        if not (first := match_row(table.values[end], data)):
            continue
        matches = [first, *(match_row(row, data) for row in table.values[end + 1 :])]
        known = [match for match in matches if match]
        standing = _standing(table, end)
        is_apart = standing == "apart"
        statistics = {match.statistic for match in known}
        # Rows that match nothing, such as a confidence interval, go with clear summary rows above them.
        is_clear = is_apart or (standing == "labelled" and first.chance < 1e-3)
        if len(statistics) < (len(matches) / 2 if is_clear else len(matches)):
            continue
        if statistics <= WEAK_STATISTICS and not (is_apart and len(statistics) > 1):
            continue
        chance = float(np.prod(list({match.statistic: match.chance for match in known}.values())))
        chance *= 10 ** (len(matches) - len(known))
        if best is None or chance < best[0]:
            best = (chance, end, matches)
    if best:
        _decide(table, *best, found)


def _judge_largest_row(table: _Table, found: Summaries) -> None:
    """A total may also stand first, or in alphabetical order among the others."""
    largest = int(np.nan_to_num(table.values, nan=-np.inf).argmax(axis=0)[0])
    others = np.delete(np.arange(len(table.rows)), largest)
    match = match_row(table.values[largest], table.values[others]) if len(others) > 2 else None
    if match and match.statistic == "sum" and match.chance < 1e-3 and largest != len(others):
        reordered = table.part(np.append(others, largest))
        if _standing(reordered, len(others)) != "alike":
            _decide(reordered, match.chance, len(others), [match], found)


def _decide(table: _Table, chance: float, end: int, matches: list[Match | None], found: Summaries) -> None:
    standing, first = _standing(table, end), matches[0]
    assert first is not None
    if _continues_a_series(table, end):
        return
    is_sum = first.statistic == "sum" and first.columns > 1 and not are_proportional(table.values[:end])
    if standing == "apart":
        is_certain = chance < 0.01 or (first.statistic == "sum" and end > 2)
        is_likely = is_possible = is_certain or chance < 0.3
    elif standing == "labelled":
        is_certain, is_possible = chance < 1e-3, chance < 0.01
        is_likely = is_sum or (first.statistic == "sum" and end > 3 and chance < 0.15)
    else:
        # One point at the centre of the others is a common design, and leaves the slope as it is.
        is_possible = (is_sum and end > 2) or (len(matches) > 1 and chance < 1e-3)
        is_certain, is_likely = is_possible and chance < 1e-3, is_possible
    is_certain = is_certain or (first.statistic == "sum" and bool(found.reasons))  # the total of subtotals
    rows = table.rows[end:].tolist()
    if is_certain or is_likely:
        for row, match in zip(rows, matches, strict=True):
            found.reasons[row] = (
                f"The {match.statistic} of the other rows" if match else "Among the summary rows"
            )
    if not is_certain and (is_likely or is_possible):
        found.doubtful = rows
