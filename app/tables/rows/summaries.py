"""Finds totals, means and the like by their arithmetic and their place, in any language."""

import math
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ...stats.arrays import Floats, Indices, Mask
from ..cells import EMPTY, NUMBER, TEXT
from ..columns.numerals import rough_values
from ..grid import Grid
from .arithmetic import WEAK_STATISTICS, Match, are_proportional, match_row
from .near_summaries import find_named_summaries, find_unnamed_sums
from .subtotals import find_subtotals

MOST_COLUMNS = 6
COLUMNS_OF_LONG_TABLE = 3  # to save time; a statistic of so many rows is seldom matched by accident
MOST_SUMMARY_ROWS = 10
LONG_TABLE = 1000

# Chances that an ordinary row matches so well by accident.
RARE, UNUSUAL, COMMON = 0.001, 0.01, 0.3

# How a row stands among the others: set apart by its first cell, with only a label or an empty line, or just like them.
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

    def part(self, which: Indices | Mask) -> "_Table":
        return _Table(self.grid, self.rows[which], self.values[which])

    def without(self, found: Summaries) -> "_Table":
        return self.part(~np.isin(self.rows, list(found.reasons)))


@dataclass
class _Candidate:
    """The table's rows from `end` on, as a summary of those before."""

    table: _Table
    end: int
    standing: Standing
    first: Match
    others: list[Match | None]
    chance: float


def find_summaries(grid: Grid, rows: Indices, value_columns: Indices) -> Summaries:
    found = Summaries()
    places = [place for place in value_columns if (grid.kinds[rows, place] == NUMBER).sum() > 2]
    places = places[: MOST_COLUMNS if len(rows) < LONG_TABLE else COLUMNS_OF_LONG_TABLE]
    if not places:
        return found
    columns = [rough_values(grid.shapes(rows, place)) for place in places]
    table = _Table(grid, rows, np.column_stack(columns))
    found.reasons = find_subtotals(grid, rows, table.values)
    _record(_likeliest_last_rows(table.without(found)), found, follows_subtotals=bool(found.reasons))
    if not found.doubtful:
        _record(_largest_row(table.without(found)), found)
    if not found.doubtful:
        # Nothing proves that these are summaries. Only one whose name says so is skipped until the user answers.
        table = table.without(found)
        named = find_named_summaries(grid, table.rows, table.values) or _full_marks(table)
        found.reasons |= named
        found.doubtful = list(named) or _unnamed_sum(table)
    return found


def _full_marks(table: _Table) -> dict[int, str]:
    """A gradebook's first row gives each column's limit, and lacks what every student has, such as an ID."""
    first, others = table.values[0], table.values[1:]
    kinds, given = table.grid.kinds[table.rows[:LONG_TABLE]], ~np.isnan(first)
    lacks_an_id = ((kinds[0] == EMPTY) & ((kinds[1:] != EMPTY).mean(axis=0) > 0.8)).any()
    # Extra credit takes a few marks past the limit.
    is_limit = ((others > first).mean(axis=0) <= 0.2) & (others > first / 2).any(axis=0)
    if lacks_an_id and given.sum() > 1 and len(others) > 3 and is_limit[given].all():
        return {int(table.rows[0]): "The most that the other rows could have"}
    return {}


def _unnamed_sum(table: _Table) -> list[int]:
    """A row that sums up those above it, or a first row that sums up the rest."""
    last = len(table.rows) - 1
    indices = [index for index in find_unnamed_sums(table.values) if not _continues_a_series(table, index)]
    if last in find_unnamed_sums(table.values[::-1]):
        indices.append(0)
    return [int(table.rows[index]) for index in indices[:1]]


def _standing(table: _Table, index: int) -> Standing:
    """Of one row, beside the rows before it."""
    grid, row, others = table.grid, table.rows[index], table.rows[:index][-LONG_TABLE:]
    first = int(np.argmax((grid.kinds[others] != EMPTY).mean(axis=0) > 0.9))
    kind, kinds = grid.kinds[row, first], grid.kinds[others, first]
    if kind not in kinds:
        return "apart"
    if kind != TEXT:
        return "alike"
    label, labels = grid.cells[row, first], grid.cells.column(others, first)
    lengths = set(map(len, labels))
    if label in labels or lengths == {len(label)}:
        return "alike"
    return "apart" if len(lengths) == 1 or 2 * len(set(labels)) <= len(labels) else "labelled"


def _follows_the_only_gap(table: _Table, index: int) -> bool:
    """An empty line is weaker evidence than a label, since people also leave one between runs of data."""
    first, last, row = table.rows[[0, index - 1, index]]
    return (
        row > last and table.grid.has_gap_between(last, row) and not table.grid.has_gap_between(first, last)
    )


def _continues_a_series(table: _Table, index: int) -> bool:
    """Three values in even steps can be an accident, so they count only in the first column."""
    steps = np.diff(table.values[max(0, index - 3) : index + 1, : None if index > 2 else 1], axis=0)
    return bool((np.isclose(steps, steps[0]).all(axis=0) & (steps[0] != 0)).any())


def _likeliest_last_rows(table: _Table) -> _Candidate | None:
    """Tries each place near the end at which the data could stop, and takes the least likely accident."""
    count = len(table.rows)
    earliest = max(2, count - MOST_SUMMARY_ROWS, math.ceil(count / 3))
    candidates = [candidate for end in range(earliest, count) if (candidate := _rows_from(table, end))]
    return min(candidates, key=lambda candidate: candidate.chance, default=None)


def _rows_from(table: _Table, end: int) -> _Candidate | None:
    data = table.values[:end]
    if not (first := match_row(table.values[end], data)):
        return None
    others = [match_row(row, data) for row in table.values[end + 1 :]]
    chances = {match.statistic: match.chance for match in [first, *others] if match}
    standing = _standing(table, end)
    # A labelled row that matches nothing, such as a confidence interval, goes with a clear summary above it.
    is_clear = standing == "apart" or (standing == "labelled" and first.chance < RARE)
    if standing == "alike" and _follows_the_only_gap(table, end):
        standing = "labelled"
    if len(chances) < (len(others) + 1) * (0.5 if is_clear else 1):
        return None
    if chances.keys() <= WEAK_STATISTICS and not (standing == "apart" and len(chances) > 1):
        return None
    chance = math.prod(chances.values()) * 10 ** others.count(None)
    return _Candidate(table, end, standing, first, others, chance)


def _largest_row(table: _Table) -> _Candidate | None:
    """A labelled total may also stand first, or in alphabetical order among the others."""
    largest = int(np.nan_to_num(table.values[:, 0], nan=-np.inf).argmax())
    rest = np.delete(np.arange(len(table.rows)), largest)
    if len(rest) < 3 or largest == len(rest):
        return None
    candidate = _rows_from(table.part(np.append(rest, largest)), len(rest))
    if candidate and candidate.first.statistic == "sum" and candidate.chance < RARE:
        return None if candidate.standing == "alike" else candidate
    return None


def _record(candidate: _Candidate | None, found: Summaries, follows_subtotals: bool = False) -> None:
    """The less a row stands apart, the rarer an accident its numbers must be. Between the limits, the user is asked."""
    if candidate is None or _continues_a_series(candidate.table, candidate.end):
        return
    table, end, chance = candidate.table, candidate.end, candidate.chance
    is_sum = candidate.first.statistic == "sum"
    has_two_sums = is_sum and candidate.first.columns > 1 and not are_proportional(table.values[:end])
    if candidate.standing == "apart":
        is_certain = chance < UNUSUAL or (is_sum and end > 2)
        is_likely = chance < COMMON
    elif candidate.standing == "labelled":
        is_certain = chance < RARE
        is_likely = chance < UNUSUAL or has_two_sums or (is_sum and end > 3 and chance < COMMON / 2)
    else:  # a mean alone is kept, since a point at the centre of the others is a common design
        is_likely = has_two_sums and end > 2
        is_certain = chance < RARE and (is_likely or bool(candidate.others))
    is_certain = is_certain or (is_sum and follows_subtotals)
    if is_certain or is_likely:
        rows = table.rows[end:].tolist()
        for row, match in zip(rows, [candidate.first, *candidate.others], strict=True):
            found.reasons[row] = (
                f"The {match.statistic} of the other rows" if match else "Among the summary rows"
            )
        found.doubtful = [] if is_certain else rows
