"""A sheet's cells as text, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from typing import cast

import numpy as np
from numpy.dtypes import StringDType

from ..limits import MAX_COLUMNS, MAX_DESIGN_CELLS, MAX_ROWS
from ..stats.arrays import Indices
from ..stats.errors import InputError, listed
from .cells import EMPTY, Kinds, kinds_of, quoted

# A sheet may be larger than its table, by titles, notes and spacer columns.
MAX_SHEET_ROWS = MAX_ROWS + 1000
MAX_SHEET_COLUMNS = 5 * MAX_COLUMNS
MAX_CELLS = MAX_DESIGN_CELLS
# Rows are packed this many at a time, so that few Python strings are alive and other threads get their turn.
BATCH = 2000
DITTO = "〃"

TOO_MANY_ROWS = f"The file has more than {MAX_ROWS:,} rows, which is the limit. Save a part of it."
TOO_MANY_COLUMNS = (
    f"The file has more than {MAX_COLUMNS} columns, which is the limit. Save the ones you need."
)
TOO_MANY_CELLS = f"The file has more than {MAX_CELLS:,} cells, which is the limit. Save the columns you need."
NO_NUMBERS = (
    "No column of numbers was found. The data need a column for each variable and a row for each point."
)

Strings = np.ndarray[tuple[int, ...], StringDType]
NumberedRow = tuple[int, list[str]]


@dataclass
class Grid:
    """Empty rows are left out; they show as gaps in `lines`."""

    cells: Strings
    kinds: Kinds
    lines: Indices  # each row's number in the file, from 1
    widths: Indices  # how many cells each row was written with, empty ones included
    separator: str  # " " for any run of spaces, and "" for a workbook
    has_quotes: bool = False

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

    def fill_ditto_marks(self) -> None:
        """Gives each ditto mark the cell above it."""
        is_ditto = self.cells == DITTO
        for place in np.flatnonzero(is_ditto.any(axis=0)):
            origins = np.maximum.accumulate(np.where(is_ditto[:, place], 0, np.arange(len(self.lines))))
            self.cells[:, place] = self.cells[origins, place]
            self.kinds[:, place] = self.kinds[origins, place]

    def transposed(self) -> "Grid":
        height, width = self.cells.shape
        _check_size(width, height)
        return Grid(self.cells.T, self.kinds.T, np.arange(width) + 1, np.full(width, height), "")


def build_grid(rows: Iterable[NumberedRow], separator: str, has_quotes: bool = False) -> Grid:
    filled = (numbered for numbered in rows if any(numbered[1]))
    lines: list[int] = []
    widths: list[int] = []
    blocks: list[Strings] = []
    kinds: list[Kinds] = []
    width = 0
    while batch := list(islice(filled, BATCH)):
        lines += [line for line, _ in batch]
        widths += [len(row) for _, row in batch]
        width = max(width, *widths[-len(batch) :])
        _check_size(len(lines), width)
        padded = (row if len(row) == width else row + [""] * (width - len(row)) for _, row in batch)
        flat = list(map(str.strip, chain.from_iterable(padded)))
        blocks.append(cast(Strings, np.array(flat, dtype=StringDType()).reshape(-1, width)))
        kinds.append(kinds_of(flat).reshape(-1, width))
    if not blocks:
        raise InputError("There is nothing to read: the file or sheet is empty.")
    shape = (len(lines), width)
    grid = Grid(
        np.empty(shape, dtype=StringDType()),
        np.full(shape, EMPTY, dtype=np.int8),
        np.array(lines),
        np.array(widths),
        separator,
        has_quotes,
    )
    for start, block, block_kinds in zip(range(0, len(lines), BATCH), blocks, kinds, strict=True):
        place = np.s_[start : start + len(block), : block.shape[1]]
        grid.cells[place], grid.kinds[place] = block, block_kinds
    return grid


def _check_size(height: int, width: int) -> None:
    if height > MAX_SHEET_ROWS:
        raise InputError(TOO_MANY_ROWS)
    if width > MAX_SHEET_COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    if height * width > MAX_CELLS:
        raise InputError(TOO_MANY_CELLS)
