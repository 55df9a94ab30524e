"""One column's cells in the data rows, with each way of reading them prepared at most once."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...stats.arrays import Indices
from ..cells import TIME, Kinds
from ..grid import Grid
from ..shapes import Shapes
from ..units import split_unit
from .dates import Dates
from .numerals import Numerals
from .times import Times


@dataclass
class ColumnCells:
    place: int  # in the file, from 0
    name: str
    unit: str  # from a row of units
    grid: Grid
    rows: Indices

    @cached_property
    def kinds(self) -> Kinds:
        return self.grid.kinds[:, self.place].take(self.rows)

    @property
    def texts(self) -> list[str]:
        """Made anew each time, since a Python string for every cell of a large table takes much memory."""
        return self.grid.cells.column(self.rows, self.place)

    def text(self, row: int) -> str:
        return self.grid.cells.text(self.rows[row], self.place)

    @cached_property
    def counts(self) -> list[int]:
        """How many cells there are of each kind."""
        counts: list[int] = np.bincount(self.kinds, minlength=TIME + 1).tolist()
        return counts

    @cached_property
    def shapes(self) -> Shapes:
        return self.grid.shapes(self.rows, self.place)

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals(self.shapes, self.unit or split_unit(self.name)[1])

    @cached_property
    def dates(self) -> Dates:
        return Dates(self.shapes)

    @cached_property
    def times(self) -> Times:
        return Times(self.shapes)

    @property
    def header(self) -> str:
        return f"{self.name} {self.unit}".lower()

    def first(self, kind: int) -> str:
        """The first cell of this kind, to show as an example."""
        return self.text(int(np.argmax(self.kinds == kind)))
