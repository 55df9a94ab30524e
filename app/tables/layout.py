"""Finding the table in a sheet: which rows are data, and which are titles, totals and notes."""

import math
import re
from dataclasses import dataclass

import numpy as np

from ..stats.arrays import Indices, Mask
from ..stats.errors import InputError
from .cells import EMPTY, MISSING, NUMBER, TEXT
from .grid import NO_NUMBERS, Grid
from .numerals import POINT, Numerals

# Settings above a table and results below it are looked for this many rows deep.
MARGIN = 50

_SUMMARY = re.compile(
    r"(?:grand |sub)?(?:totals?|totale|sum|summe|suma|somme|gesamt|mean|average|avg|mittelwert|moyenne"
    r"|promedio|median|std?\.? ?dev\.?|stdev|standard deviation|variance|slope|intercept|Σ)(?: ?[:=(].*)?",
    re.I,
)
# These could be a name or a state, so they count only beside the ones above.
_MAYBE_SUMMARY = re.compile(r"(?:min|max|minimum|maximum|sd|se|std|n|count|range)\.?:?", re.I)
_YEAR = re.compile(r"(?:1[89]|20)\d\d")


@dataclass
class Body:
    rows: Indices
    core: Indices  # the columns that are mostly values


def runs_across(grid: Grid) -> bool:
    """A variable in each row, as in 'x 1 2 3 4' over 'y 2 4 5 9'."""
    height, width = grid.kinds.shape
    labelled = (grid.kinds[:, 0] == TEXT).all() and not (grid.kinds[:, 1:] == TEXT).any()
    return bool(labelled) and 2 <= height <= 4 and width > height + 1


def find_body(grid: Grid) -> Body:
    has_value = grid.kinds.max(axis=1) >= NUMBER
    has_value &= ~_comments(grid, has_value)
    if not has_value.any():
        raise InputError(NO_NUMBERS)
    headings = _headings(grid, _core(grid, np.flatnonzero(has_value)))
    # A lone 'a,1' is data, however little it looks like it.
    is_data = has_value & ~headings if (has_value & ~headings).any() else has_value
    rows = _largest_table(grid, is_data, headings & ~is_data)
    core = _core(grid, rows)
    rows = _without_head(grid, rows, core, headings)
    rows = _without_summaries(grid, _without_afterword(grid, rows, core), core)
    if _ends_in_sums(grid, rows, core):
        rows = rows[:-1]
    return Body(_with_unmeasured(grid, rows, core), core)


def _comments(grid: Grid, has_value: Mask) -> Mask:
    marked: Mask = np.strings.startswith(grid.cells[:, 0], "#") & (grid.kinds[:, 0] == TEXT)
    # Where most rows have the mark and it is followed by no space, it is part of a label, such as #1.
    if 2 * (marked & has_value).sum() > has_value.sum():
        marked &= np.strings.startswith(grid.cells[:, 0], "# ")
    return marked


def _core(grid: Grid, rows: Indices) -> Indices:
    counts = (grid.kinds[rows] >= NUMBER).sum(axis=0)
    texts = (grid.kinds[rows] == TEXT).sum(axis=0)
    core = np.flatnonzero((3 * counts >= counts.max()) & (counts > texts))
    return core if len(core) else counts.argmax(keepdims=True)


def _headings(grid: Grid, core: Indices) -> Mask:
    """Rows with words where the others have values."""
    kinds = grid.kinds[:, core]
    words = (kinds == TEXT).sum(axis=1)
    headings: Mask = (words > (kinds >= NUMBER).sum(axis=1)) & (kinds[:, 0] < NUMBER)
    return headings


def _largest_table(grid: Grid, is_data: Mask, headings: Mask) -> Indices:
    """A new header starts a new table. A repeated header, a remark or an empty row does not."""
    data = np.flatnonzero(is_data)
    is_value = grid.kinds >= NUMBER
    wide = np.flatnonzero(headings & ((grid.kinds == TEXT).sum(axis=1) >= min(2, grid.kinds.shape[1])))
    starts: list[int] = []
    header: set[tuple[str, ...]] = set()
    places, firsts = np.unique(np.searchsorted(data, wide), return_index=True)
    for place, group in zip(places.tolist(), np.split(wide, firsts[1:]), strict=False):
        if place == len(data):
            break
        before, after = data[place - 1], data[place]
        in_the_run = grid.lines[after] - grid.lines[before] == len(group) + 1
        if header and in_the_run and (is_value[before] == is_value[after]).all():
            continue
        if tuple(grid.texts(group[-1])) not in header:
            starts.append(place)
            header = {tuple(grid.texts(row)) for row in group[-MARGIN:]}
    values_before = np.concatenate([[0], np.cumsum(is_value[data].sum(axis=1))])
    bounds = np.array([0, *starts, len(data)])
    # A list of settings can be longer than the table under it, but it has one value to a row.
    values, heights = np.diff(values_before[bounds]), np.diff(bounds)
    largest = int(np.argmax(values - 0.99 * heights))
    return data[bounds[largest] : bounds[largest + 1]]


def _without_head(grid: Grid, rows: Indices, core: Indices, headings: Mask) -> Indices:
    """Drops settings that no header separates from the data, and a header that has numbers for names."""
    filled = (grid.kinds != EMPTY).sum(axis=1)
    for place, row in enumerate(rows[:-1][:MARGIN].tolist()):
        if row and headings[row - 1] and filled[row - 1] >= filled[row] - (grid.kinds[row - 1, 0] == EMPTY):
            return rows[place:]
        if _is_numbered_header(grid, row, rows[place + 1], core):
            return rows[place + 1 :]
        kinds = grid.kinds[row, core]
        stands_alone = filled[row] == 1 and len(core) > 1 and headings[row + 1]
        leads_with_value = kinds[0] >= NUMBER and 2 * (kinds == TEXT).sum() < len(core)
        if (leads_with_value or (kinds.max() >= NUMBER and not (kinds == TEXT).any())) and not stands_alone:
            return rows[place:]
    return rows[-1:] if len(rows) == 2 else rows


def _is_numbered_header(grid: Grid, row: int, following: int, core: Indices) -> bool:
    """'Country, 2019, 2020', or the ', 0, 1' that pandas writes."""
    names, below = grid.cells[row, core].tolist(), grid.cells[following, core].tolist()
    if len(names) < 2 or grid.kinds[row, 0] >= NUMBER:
        return False
    if len(names) > 2 and names == ["", *map(str, range(len(names) - 1))]:
        return bool(below[0] == "0")
    are_years = all(map(_YEAR.fullmatch, names)) and names == sorted(set(names))
    return are_years and not all(map(_YEAR.fullmatch, below))


def _without_afterword(grid: Grid, rows: Indices, core: Indices) -> Indices:
    """Drops a few last rows, set apart by a gap, of which none has the form of a data row."""
    usual = np.median(grid.kinds[rows[: MARGIN * 2]] >= NUMBER, axis=0) > 0.5
    labelled = (grid.kinds[rows[: len(rows) // 2 + 1], 0] == TEXT).all()
    for place in range(max(1, len(rows) - MARGIN, len(rows) * 2 // 3), len(rows)):
        kinds = grid.kinds[rows[place:]]
        complete = (kinds[:, usual] >= MISSING).all(axis=1) & (kinds[:, usual] != TEXT).all(axis=1)
        leading = kinds[:, 0] != EMPTY if labelled else kinds[:, core[0]] >= NUMBER
        has_gap = grid.lines[rows[place]] - grid.lines[rows[place - 1]] > 1
        if has_gap and not (leading & (complete | ((kinds >= NUMBER).sum(axis=1) > 1))).any():
            return rows[:place]
    return rows


def _without_summaries(grid: Grid, rows: Indices, core: Indices) -> Indices:
    """Drops last rows that are labelled as totals or results, or that have words where values begin."""
    end = top = len(rows)
    doubtful = 0
    for place in range(len(rows) - 1, max(0, len(rows) - MARGIN), -1):
        row = rows[place]
        column = int(np.argmax(grid.kinds[row] != EMPTY))
        label = str(grid.cells[row, column])
        is_summary = _SUMMARY.fullmatch(label) and (grid.cells[rows, column] == label).sum() == 1
        if is_summary or (grid.kinds[row, column] == TEXT and column in core):
            end = place
        elif _MAYBE_SUMMARY.fullmatch(label):
            doubtful += 1
        else:
            break
        top = place
    return rows[: top if end < len(rows) and doubtful > 1 else end]


def _ends_in_sums(grid: Grid, rows: Indices, core: Indices) -> bool:
    """Whether the last row alone has no first cell, and holds the sums of the others."""
    first = grid.kinds[rows, 0]
    summed = core[grid.kinds[rows[-1], core] == NUMBER]
    if len(rows) < 4 or first[-1] != EMPTY or (first[:-1] == EMPTY).any() or not len(summed):
        return False
    for column in summed:
        numerals = Numerals(grid.cells[rows[grid.kinds[rows, column] == NUMBER], column].tolist())
        *values, last = numerals.values(numerals.decimal_mark() or POINT).tolist()
        if not math.isclose(sum(values), last, rel_tol=1e-4):
            return False
    return True


def _with_unmeasured(grid: Grid, rows: Indices, core: Indices) -> Indices:
    """Adds the rows among the data that have labels and no values, such as 'Oslo, NA, NA'."""
    between = np.arange(rows[0], rows[-1])
    kinds = grid.kinds[between]
    is_labelled = (kinds == TEXT).any(axis=1) & ((kinds != EMPTY).sum(axis=1) > 1)
    unmeasured = is_labelled & (kinds[:, core] <= MISSING).all(axis=1)
    return np.union1d(rows, between[unmeasured])
