"""A sheet's cells as text, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, islice, zip_longest
from typing import Any

import numpy as np

from ..limits import MAX_COLUMNS, MAX_DESIGN_CELLS, MAX_ROWS
from ..stats.arrays import Indices
from ..stats.errors import InputError, listed
from .cells import LONGEST_VALUE, kinds_of, quoted
from .shapes import JOINER, Shapes, joined_rows

# A sheet may be larger than its table, by titles, notes and spacer columns.
MAX_SHEET_ROWS = MAX_ROWS + 1000
MAX_SHEET_COLUMNS = 5 * MAX_COLUMNS
MAX_CELLS = MAX_DESIGN_CELLS
# Rows are packed this many at a time, so that few Python strings are alive and other threads get their turn.
BATCH = 2000
# A column with more shapes than this is text, and they are not worth their memory.
MOST_KEPT_SHAPES = 1000
DITTO = "〃"

TOO_MANY_ROWS = f"The file has more than {MAX_ROWS:,} rows, which is the limit. Save a part of it."
TOO_MANY_COLUMNS = (
    f"The file has more than {MAX_COLUMNS} columns, which is the limit. Save the ones you need."
)
TOO_MANY_CELLS = f"The file has more than {MAX_CELLS:,} cells, which is the limit. Save the columns you need."
NO_NUMBERS = (
    "No column of numbers was found. The data need a column for each variable and a row for each point."
)

NumberedRow = tuple[int, list[str]]


class Cells:
    """Indexed like a numpy array of strings. Each column is kept as one string, which saves time and memory."""

    def __init__(self, columns: list[str], height: int) -> None:
        self.columns = columns
        self._bounds = [_bounds_of(column) for column in columns]
        self._rows, self._places = np.broadcast_arrays(np.arange(height)[:, None], np.arange(len(columns)))

    def __getitem__(self, index: Any) -> Any:
        rows, places = self._rows[index], self._places[index]
        cells = list(map(self.text, rows.ravel().tolist(), places.ravel().tolist()))
        return np.array(cells, dtype=object).reshape(rows.shape)[()]

    def text(self, row: int, place: int) -> str:
        bounds = self._bounds[place]
        return self.columns[place][bounds[row] : bounds[row + 1] - 1]

    def column(self, rows: Indices, place: int) -> list[str]:
        """The quick way to get many cells."""
        return joined_rows(self.columns[place], self._bounds[place], rows).split(JOINER) if len(rows) else []


def _bounds_of(column: str) -> Indices:
    """Where each cell starts, and where one more would."""
    characters = np.frombuffer(f"{JOINER}{column}{JOINER}".encode("ascii", errors="replace"), np.uint8)
    return np.flatnonzero(characters == ord(JOINER))


class Grid:
    """Empty rows are left out; they show as gaps in `lines`."""

    def __init__(
        self, columns: list[str], lines: Indices, widths: Indices, separator: str, has_quotes: bool = False
    ) -> None:
        """Each of the columns is its cells, joined."""
        if not len(lines):
            raise InputError("There is nothing to read: the file or sheet is empty.")
        _check_size(len(lines), len(columns))
        self.lines = lines  # each row's number in the file, from 1
        self.widths = widths  # how many cells each row was written with, empty ones included
        self.separator = separator  # " " for any run of spaces, and "" for a workbook
        self.has_quotes = has_quotes
        self.cells = Cells(columns, len(lines))
        self.kinds = np.empty((len(lines), len(columns)), dtype=np.int8, order="F")
        self._shapes: dict[int, Shapes] = {}
        for place, column in enumerate(columns):
            shapes = Shapes.of(column)
            self.kinds[:, place] = kinds_of(shapes)
            if len(shapes.distinct) <= MOST_KEPT_SHAPES:
                self._shapes[place] = shapes

    def shapes(self, rows: Indices, place: int) -> Shapes:
        return (self._shapes.get(place) or Shapes.of(self.cells.columns[place])).part(rows)

    def texts(self, row: int) -> list[str]:
        return [cell for cell in self.cells[row].tolist() if cell]

    def words(self, row: int) -> list[str]:
        """Every cell of the row, each on one line."""
        return [" ".join(cell.split()) for cell in self.cells[row].tolist()]

    @cached_property
    def _line_spacing(self) -> int:
        return int(np.diff(self.lines).min()) if len(self.lines) > 1 else 1

    def has_gap_between(self, upper: int, lower: int) -> bool:
        """Whether an empty line parts two rows. In a file with double spacing, it takes two."""
        return bool(self.lines[lower] - self.lines[upper] > (lower - upper) * self._line_spacing)

    @property
    def row_noun(self) -> str:
        return "line" if self.separator else "row"

    def name_rows(self, rows: Sequence[int] | Indices) -> str:
        """As the user's own program numbers them, with the first one's text: 'rows 1 to 3 (“Title”)'."""
        lines = self.lines[rows].tolist()
        numbers = listed([str(line) for line in lines], most=5)
        if len(lines) > 2 and rows[-1] - rows[0] == len(lines) - 1:
            numbers = f"{lines[0]} to {lines[-1]}"
        noun = f"{self.row_noun}s" if len(lines) > 1 else self.row_noun
        return f"{noun} {numbers} ({quoted(' '.join(self.texts(rows[0])))})"

    def with_dittos_filled(self) -> "Grid":
        """Each ditto mark gets the cell above it."""
        columns = [JOINER.join(accumulate(column.split(JOINER), _or_above)) for column in self.cells.columns]
        return Grid(columns, self.lines, self.widths, self.separator, self.has_quotes)

    def transposed(self) -> "Grid":
        height, width = self.kinds.shape
        _check_size(width, height)
        rows = zip(*(column.split(JOINER) for column in self.cells.columns), strict=True)
        return Grid(list(map(JOINER.join, rows)), np.arange(width) + 1, np.full(width, height), "")


def _or_above(above: str, cell: str) -> str:
    """Only the start of a long cell is repeated, since a small file could then fill the memory."""
    return above[:LONGEST_VALUE] if cell == DITTO else cell


def build_grid(rows: Iterable[NumberedRow], separator: str, has_quotes: bool = False) -> Grid:
    filled = (numbered for numbered in rows if any(numbered[1]))
    lines: list[int] = []
    widths: list[int] = []
    pieces: list[list[str]] = []  # of each column
    while batch := list(islice(filled, BATCH)):
        above = len(lines)
        lines += [line for line, _ in batch]
        widths += [len(row) for _, row in batch]
        width = max(len(pieces), *widths[above:])
        _check_size(len(lines), width)
        pieces += [[JOINER * (above - 1)] if above else [] for _ in range(len(pieces), width)]
        columns = zip_longest(*(row for _, row in batch), fillvalue="")
        for column_pieces, cells in zip_longest(pieces, columns, fillvalue=[""] * len(batch)):
            column_pieces.append(JOINER.join(map(str.strip, cells)))
    return Grid(list(map(JOINER.join, pieces)), np.array(lines), np.array(widths), separator, has_quotes)


def _check_size(height: int, width: int) -> None:
    if height > MAX_SHEET_ROWS:
        raise InputError(TOO_MANY_ROWS)
    if width > MAX_SHEET_COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    if height * width > MAX_CELLS:
        raise InputError(TOO_MANY_CELLS)
