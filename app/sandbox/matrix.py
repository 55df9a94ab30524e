"""The scatterplot matrix: every pair among a few columns of numbers, with its correlation."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

import numpy as np
from msgspec import Meta

from ..explain import statistics
from ..explain.analysis import date_text, with_unit
from ..explain.markup import render
from ..explain.numbers import DASH, count, typed
from ..explain.ranges import padded
from ..limits import MAX_MATRIX_COLUMNS
from ..scene.problem import numbers
from ..scene.schema import DateColumn, NumberColumn, Rows, Strict
from ..stats.arrays import Floats
from ..stats.errors import InputError, UndefinedError
from ..stats.fit import Fit
from ..stats.problem import Predictor, Problem

# More than this would make a small plot a solid block.
MOST_DOTS = 500
# Each plot is a square with sides of this many units.
SIDE = 200


class MatrixRequest(Strict, kw_only=True):
    """The last column is y."""

    columns: Annotated[list[NumberColumn | DateColumn], Meta(min_length=2, max_length=MAX_MATRIX_COLUMNS)]
    excluded: Rows


@dataclass
class Pair:
    path: str  # an SVG path with a dot for each row
    r: str
    strength: float = 0.0  # |r|


class Matrix:
    """`pairs` is keyed by (row, column) in the lower triangle. Each r uses every row that has both values."""

    def __init__(self, asked: MatrixRequest) -> None:
        self.columns = asked.columns
        rows = len(asked.columns[0].values)
        if (
            any(len(column.values) != rows for column in asked.columns)
            or max(asked.excluded, default=-1) >= rows
        ):
            raise InputError(
                "The columns must all have the same rows, and the excluded rows must be among them."
            )
        self._values = [np.delete(numbers(column), asked.excluded) for column in asked.columns]
        self.rows = len(self._values[0])
        self.notes: list[str] = []
        if self.rows < rows:
            self.notes.append(f"This leaves out {count(rows - self.rows, 'excluded row')}.")
        if any(np.isnan(values).any() for values in self._values):
            self.notes.append("Each pair uses the rows that have both of its values.")
        if self.rows > MOST_DOTS:
            self.notes.append(f"Each plot shows a sample of up to {MOST_DOTS} rows, and r uses them all.")
        self.ranges = [self._range_text(index) for index in range(len(self.columns))]
        self.pairs = {
            (up, across): self._pair(up, across) for up in range(len(self.columns)) for across in range(up)
        }

    def _range_text(self, index: int) -> str:
        known = self._values[index][~np.isnan(self._values[index])]
        if not len(known):
            return "no values"
        column = self.columns[index]
        show = date_text if isinstance(column, DateColumn) else partial(typed, digits=6)
        return with_unit(f"{show(float(known.min()))} to {show(float(known.max()))}", column.unit)

    def _pair(self, up: int, across: int) -> Pair:
        x, y = self._values[across], self._values[up]
        names = self.columns[across].name, self.columns[up].name
        try:
            r = Fit(Problem([Predictor(names[0], x)], y, y_name=names[1])).r
        except (UndefinedError, InputError):
            r = np.nan
        if np.isnan(r):
            reason = (
                "A dash marks a pair with no r: one of the two does not vary, or its values are out of range."
            )
            self.notes += [] if reason in self.notes else [reason]
            return Pair(_dots(x, y), DASH)
        return Pair(_dots(x, y), statistics.text(r, "r"), abs(r))


def _dots(x: Floats, y: Floats) -> str:
    shown = np.flatnonzero(~np.isnan(x + y))
    if len(shown) > MOST_DOTS:
        # The extremes stay, since one far point can make an r.
        extremes = [shown[pick(values[shown])] for values in (x, y) for pick in (np.argmin, np.argmax)]
        sample = np.random.default_rng(0).choice(shown, MOST_DOTS - len(extremes), replace=False)
        shown = np.union1d(sample, extremes)
    left, height = (np.interp(values[shown], padded(values, 0.08), (0, SIDE)) for values in (x, y))
    return "".join(f"M{across:.0f} {SIDE - up:.0f}h0" for across, up in zip(left, height, strict=True))


def matrix_markup(asked: MatrixRequest) -> str:
    return render("sandbox/matrix/table.html", it=Matrix(asked), side=SIDE)
