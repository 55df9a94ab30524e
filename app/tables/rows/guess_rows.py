"""Guesses which rows of a sheet are the data. In doubt, it keeps a row."""

import numpy as np

from ...stats.arrays import Indices, Mask
from ..cells import EMPTY, MISSING, NUMBER, TEXT
from ..grid import Grid

# Settings above a table and notes below it are looked for this many rows deep.
MARGIN = 50
MOST_TABLES = 500


def find_value_columns(grid: Grid, rows: Indices) -> Indices:
    """The columns that hold mostly values in these rows."""
    counts = (grid.kinds[rows] >= NUMBER).sum(axis=0)
    texts = (grid.kinds[rows] == TEXT).sum(axis=0)
    # Labelled results under a short table can outnumber its values.
    starts_with_values = (grid.kinds[rows[: max(3, len(rows) // 3)]] >= NUMBER).all(axis=0)
    columns = np.flatnonzero((3 * counts >= counts.max()) & ((counts > texts) | starts_with_values))
    return columns if len(columns) else counts.argmax(keepdims=True)


def find_tables(grid: Grid) -> list[Indices]:
    """The rows with values, table by table. A repeated header, a remark or an empty row starts no new table."""
    has_value = grid.kinds.max(axis=1) >= NUMBER
    has_value[_comments(grid, has_value)] = False
    if not has_value.any():
        return []
    kinds = grid.kinds[:, find_value_columns(grid, np.flatnonzero(has_value))]
    is_words = ((kinds == TEXT).sum(axis=1) > (kinds >= NUMBER).sum(axis=1)) & (kinds[:, 0] < NUMBER)
    # A lone 'a,1' is data, however little it looks like it.
    data = np.flatnonzero(has_value & ~is_words if (has_value & ~is_words).any() else has_value)
    is_wide = (grid.kinds == TEXT).sum(axis=1) >= min(2, grid.kinds.shape[1])
    headings = np.setdiff1d(np.flatnonzero(is_words & is_wide), data, assume_unique=True)
    # For each run of data that has words above it, the nearest row of them.
    heading_at = dict(zip(np.searchsorted(data, headings).tolist(), headings.tolist(), strict=True))
    header = heading_at.pop(0, None)
    bounds = [place for place in heading_at if place < len(data)][:MOST_TABLES]
    starts = [0]
    for place, end in zip(bounds, [*bounds[1:], len(data)], strict=False):
        above, below = data[starts[-1] : place][-MARGIN:], data[place:end][:MARGIN]
        if _starts_a_table(grid, heading_at[place], header, above, below):
            starts.append(place)
            header = heading_at[place]
    return np.split(data, starts[1:])


def _comments(grid: Grid, has_value: Mask) -> Indices:
    rows = np.flatnonzero(has_value & (grid.kinds[:, 0] == TEXT))
    starts = np.array(grid.cells.column(rows, 0), dtype="U2")
    is_comment = np.strings.startswith(starts, "#")
    # Where most rows have the mark and it is followed by no space, it is part of a label, such as #1.
    if 2 * is_comment.sum() > has_value.sum():
        is_comment = starts == "# "
    return rows[is_comment]


def _starts_a_table(grid: Grid, row: int, header: int | None, above: Indices, below: Indices) -> bool:
    """Whether a row of words heads another table. 'Dan, absent, absent' does not."""
    has_values = grid.kinds[below].max(axis=0) >= NUMBER
    had_values = grid.kinds[above].max(axis=0) >= NUMBER
    if header is None:
        return (
            len(above) < 3 or bool((has_values != had_values).any()) or grid.has_gap_between(above[-1], row)
        )
    if grid.texts(row) == grid.texts(header):
        return False
    was_used = (grid.kinds[[header, *above]] != EMPTY).any(axis=0)
    first = int(np.argmax(was_used))
    was_text = (grid.kinds[above, first] == TEXT).all()
    is_text_now = (grid.kinds[below, first] == TEXT).all()
    if (
        (has_values & ~was_used).any()
        or (was_text and has_values[first])
        or (had_values[first] and is_text_now)
    ):
        return True
    words = grid.cells[row, has_values].tolist()
    is_one_word = len(words) > 1 and len(set(words)) == 1 and grid.kinds[below[0], first] == TEXT
    is_set_apart = grid.has_gap_between(above[-1], row) or (
        row - above[-1] > 1 and len(grid.texts(row - 1)) == 1
    )
    return is_set_apart and not is_one_word


def largest_table(grid: Grid, tables: list[Indices]) -> Indices:
    """A list of settings can be longer than the table under it, but it has one value to a row."""
    return max(tables, key=lambda rows: (grid.kinds[rows] >= NUMBER).sum() - 0.99 * len(rows))


def is_setting(grid: Grid, rows: Indices, value_columns: Indices) -> bool:
    """Whether the first of the rows is a name and a value, such as 'Rate, 100', or a number as a title."""
    kinds = grid.kinds[rows[0]]
    if len(value_columns) < 2 or (kinds >= NUMBER).sum() > 1:
        return False
    filled = np.flatnonzero(kinds != EMPTY)
    is_named = kinds[filled[0]] == TEXT and filled[0] in value_columns
    return bool(is_named or rows[1] - rows[0] > 1 or grid.has_gap_between(rows[0], rows[1]))


def count_notes_below(grid: Grid, rows: Indices, value_columns: Indices) -> int:
    """How many of the last rows are results or notes, such as 'Slope, 2.3'."""
    notes = 0
    for count in range(1, min(MARGIN, len(rows) - 1) + 1):
        row = rows[-count]
        kinds = grid.kinds[row, value_columns]
        leading = int(np.argmax(grid.kinds[row] != EMPTY))
        is_word = grid.kinds[row, leading] == TEXT and not grid.texts(row)[0][0].isdigit()
        has_word_for_value = is_word and leading in value_columns
        is_incomplete = (kinds >= NUMBER).sum() < min(2, len(kinds)) and not (kinds == MISSING).any()
        if not (has_word_for_value or (is_incomplete and (grid.kinds[row] == TEXT).any())):
            break
        follows_a_gap = grid.has_gap_between(rows[-count - 1], row) and 2 * count <= len(rows)
        if follows_a_gap or (has_word_for_value and is_incomplete and count == notes + 1):
            notes = count
    return notes


def find_unmeasured(grid: Grid, rows: Indices, value_columns: Indices, header_rows: list[int]) -> Indices:
    """Rows that have a label and no values, such as 'Dan, absent, absent' or 'Oslo, NA, NA'."""
    label_columns = np.setdiff1d(np.flatnonzero((grid.kinds[rows] == TEXT).mean(axis=0) > 0.5), value_columns)
    has_label = (grid.kinds[:, label_columns] == TEXT).any(axis=1) & ((grid.kinds != EMPTY).sum(axis=1) > 1)
    is_unmeasured = has_label & (grid.kinds[:, value_columns] < NUMBER).all(axis=1)
    is_unmeasured[rows] = False
    for row in header_rows:
        repeats = np.flatnonzero(is_unmeasured)
        for place, name in enumerate(grid.cells[row]):
            repeats = repeats[[cell == name for cell in grid.cells.column(repeats, place)]]
        is_unmeasured[repeats] = False
    # At the ends of the table, only a full row that touches the data is not a note.
    is_full = is_unmeasured & (grid.kinds[:, value_columns] != EMPTY).all(axis=1) & (len(value_columns) > 1)
    first, last = rows[0], rows[-1]
    while header_rows and first - 1 > header_rows[-1] and is_full[first - 1]:
        first -= 1
    while last + 1 < len(is_full) and is_full[last + 1] and not grid.has_gap_between(last, last + 1):
        last += 1
    between = np.arange(first, last + 1)
    return between[np.flatnonzero(is_unmeasured[between])]


def find_shifted(grid: Grid, rows: Indices, header_width: int) -> tuple[Indices, int]:
    """Rows in which a comma or a space inside a cell pushed numbers to the right, and the usual width."""
    widths = grid.widths[rows]
    usual = int(np.bincount(widths).argmax())
    width = header_width if grid.separator == "," and header_width else max(usual, header_width)
    if grid.separator not in (",", " "):
        return rows[:0], width
    kinds, is_long = grid.kinds[rows], widths > width
    is_label = (kinds[~is_long] == TEXT).sum(axis=0) > (~is_long).sum() / 2
    is_label[width:] = True
    overflows = is_long & (kinds[:, width:] != EMPTY).any(axis=1)
    return rows[overflows & (kinds[:, is_label] >= NUMBER).any(axis=1)], width
