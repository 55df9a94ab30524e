"""Guesses which rows name the columns."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...stats.arrays import Floats, Indices
from ..cells import EMPTY, MISSING, NUMBER, TEXT
from ..columns.numerals import rough_values
from ..grid import Grid
from ..shapes import shape_of
from ..units import is_units_row, looks_like_unit

# The header may be followed by a remark or two.
ROWS_TO_SEARCH = 6
ROWS_TO_COMPARE = 200

_YEAR = re.compile(r"(?:1[89]|20)\d\d")


@dataclass
class Verdict:
    is_header: bool
    is_certain: bool = True


def covers(grid: Grid, row: int, rows: Indices, value_columns: Indices) -> bool:
    """Whether the row could name the columns, as a title could not."""
    filled = grid.kinds[row] > MISSING
    used = (grid.kinds[rows[:ROWS_TO_COMPARE]] != EMPTY).any(axis=0)
    if filled.sum() == 1:
        # One name will do for one column, or for one beside row names.
        return bool(used.sum() == 1 or (used.sum() == 2 and not filled[0] and filled[value_columns].any()))
    kinds = grid.kinds[row, filled]
    is_setting = len(kinds) == 2 and kinds[0] == TEXT and kinds[1] >= NUMBER
    return not is_setting and 2 * (filled & used).sum() >= len(value_columns) and bool((filled & used).any())


def header_above(grid: Grid, rows: Indices, value_columns: Indices, lowest: int | None = None) -> list[int]:
    """The nearest row of names, with the rows above it that complete it. `lowest` is a known header row."""
    start = rows[0] if lowest is None else lowest
    above = np.flatnonzero((grid.kinds[:start] > MISSING).any(axis=1))[::-1][:ROWS_TO_SEARCH].tolist()
    if lowest is None:
        fitting = [row for row in above if covers(grid, row, rows, value_columns)]
        fitting = [row for row in fitting if not _is_unmeasured(grid, row, rows, value_columns)] or fitting
        if not fitting:
            return []
        lowest = fitting[0]
    used = np.flatnonzero((grid.kinds[rows[:ROWS_TO_COMPARE]] != EMPTY).any(axis=0))
    header = [lowest]
    for row in (row for row in above if row < lowest):
        if grid.has_gap_between(row, header[0]) or not _completes(grid, row, header, used):
            break
        header.insert(0, row)
    # Units may be too few to cover the columns, and so may the names that the header has left out.
    unnamed = value_columns[(grid.kinds[header][:, value_columns] == EMPTY).all(axis=0)]
    return (
        header
        + [
            row
            for row in above
            if row > lowest and (is_units_row(grid.words(row)) or (grid.kinds[row, unnamed] == TEXT).any())
        ][-1:]
    )


def _is_unmeasured(grid: Grid, row: int, rows: Indices, value_columns: Indices) -> bool:
    """'Ann, absent, absent' under the header: one word throughout, or words that recur among the data."""
    kinds = grid.kinds[row, value_columns]
    words = set(grid.cells[row, value_columns[kinds >= TEXT]].tolist())
    has_label = grid.kinds[row, 0] != EMPTY and 0 not in value_columns
    if not has_label or (kinds == EMPTY).any() or is_units_row(sorted(words)):
        return False
    among_data = set(grid.cells[np.ix_(rows[:ROWS_TO_COMPARE], value_columns)].ravel().tolist())
    return (len(words) == 1 and len(value_columns) > 1) or words <= among_data


def _completes(grid: Grid, row: int, header: list[int], used: Indices) -> bool:
    """Whether the row adds what the header under it lacks. A title or a setting does not."""
    upper, *lower = (np.array(grid.words(one), dtype=object)[used].tolist() for one in [row, *header])
    names = ["".join(parts) for parts in zip(*lower, strict=True)]
    words = set(upper) - {""}
    lacks_names = len(header) == 1 and is_units_row(names)
    is_title = len(words) < min(2, len(used)) and not (lacks_names and all(upper))
    if is_title or not (grid.kinds[row, used] == TEXT).any():
        return False
    has_values = bool((grid.kinds[row, used] >= NUMBER).any())
    if lacks_names and sum(map(bool, upper)) >= sum(map(bool, names)):
        return not has_values or len(words) > 2
    if has_values:
        return False
    fills_a_blank = any(top and not name for top, name in zip(upper, names, strict=True))
    has_repeats = len(set(filter(None, names))) < sum(map(bool, names))
    is_merged_down = bool(upper[0]) and upper[0] == lower[0][0] and upper != lower[0]
    # Over two columns, a list of settings is as wide as the table too.
    is_in_list = len(used) == 2 and (upper[0].endswith(":") or (row > 0 and len(grid.texts(row - 1)) == 2))
    # The header may also name columns that have no values.
    ends = [np.flatnonzero(grid.kinds[one] > MISSING).max(initial=0) for one in (row, header[0])]
    is_full = all(upper[1:]) and ends[0] >= ends[1]
    is_as_wide = is_full and (all(map(looks_like_unit, upper)) or not is_in_list) and grid.separator != " "
    is_wrapped = grid.separator == " " and not upper[0]
    return fills_a_blank or has_repeats or is_merged_down or is_as_wide or is_wrapped


def numbers_the_columns(grid: Grid, rows: Indices) -> bool:
    """Whether the first row is '(1), (2), (3)', as under official tables' names, or '1, 2, 3' over labelled rows."""
    cells = grid.texts(rows[0])
    counts = [str(count + 1) for count in range(len(cells))]
    is_bare = cells == counts and len(cells) > 2 and (grid.kinds[rows[1:], 0] == TEXT).all()
    return bool(is_bare) or (len(cells) > 1 and cells == [f"({count})" for count in counts])


def judge_first_row(grid: Grid, rows: Indices, value_columns: Indices) -> Verdict:
    """Whether a first row that holds values is a header: 'Region, 2022, 2021' or 'Athlete, 100m, 200m'."""
    first, below = rows[0], rows[1 : ROWS_TO_COMPARE + 1]
    places = [place for place in value_columns.tolist() if grid.kinds[first, place] > MISSING]
    names = grid.cells[first, places].tolist()
    if not len(below) or not names:
        return Verdict(False)
    if grid.kinds[first, 0] == EMPTY and names == [str(count) for count in range(len(names))]:
        return Verdict(len(names) > 1 and grid.cells[below[0], 0] == "0")  # as pandas writes
    unlike = [_is_unlike(grid, first, below, place) for place in places]
    numbered = [place for place, differs in zip(places, unlike, strict=True) if not differs]
    if not numbered:
        return Verdict(True)
    values = [rough_values(grid.shapes(rows[: ROWS_TO_COMPARE + 1], place)) for place in numbered]
    are_far = len(below) > 1 and all(map(_is_far_from_rest, values))
    steps = np.diff([column[0] for column in values])
    is_series = len(steps) > 1 and steps[0] != 0 and np.allclose(steps, steps[0])

    # Different years, over columns that do not hold years themselves.
    if _are_years(grid.cells[first, numbered]) and not _are_years(grid.cells[below, numbered[0]]):
        are_close_together = len(steps) > 0 and np.abs(steps).max() <= 10
        if steps.all() and (are_far or are_close_together):
            return Verdict(True, is_certain=any(unlike) or (len(steps) > 0 and are_far))
    # Words where the data begin, as in 'wavelength, 0.1, 0.2'. 'Rate, 100' is a setting.
    if unlike[0] or 2 * sum(unlike) > len(unlike):
        is_setting = len(grid.texts(first)) == 2
        return Verdict(not is_setting, is_certain=is_setting or are_far or is_series)
    # A label and numbers, as in 'Plant, 10, 20, 30'.
    has_label = grid.kinds[first, 0] < NUMBER
    if has_label and len(numbered) > 1 and (are_far or (is_series and len(below) > 2)):
        return Verdict(are_far and is_series, is_certain=False)
    return Verdict(False)


def _are_years(cells: Iterable[str]) -> bool:
    return all(map(_YEAR.fullmatch, cells))


def _is_unlike(grid: Grid, first: int, below: Indices, place: int) -> bool:
    """Words or a date over numbers, or 100m over numbers that have no such ending."""
    kind = grid.kinds[first, place]
    if kind not in grid.kinds[below, place]:
        return True
    shape, *others = map(shape_of, grid.cells[[first, *below], place].tolist())
    is_large_amount = shape[-1] in "KMB" and "." in shape  # 1.2M may well stand over 950
    has_ending = kind == NUMBER and shape[-1].isalpha() and not is_large_amount
    return has_ending and not any(other.endswith(shape[-1]) for other in others)


def _is_far_from_rest(values: Floats) -> bool:
    rest = values[1:][~np.isnan(values[1:])]
    return bool(len(rest)) and bool(np.abs(values[0] - rest).min() > 2 * np.ptp(rest))
