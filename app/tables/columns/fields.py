"""The numbers inside dates and times, for a whole column at once.

A pattern is matched once for each shape of cell. That tells which run of digits is the year, the hour and so on,
and numpy then picks that run from every cell.
"""

import re
from collections.abc import Callable

import numpy as np

from ...stats.arrays import Floats
from ..cells import JOINER, LONGEST_VALUE, plain, shapes_of

_ONLY_DIGITS = bytes(byte if byte in b"0123456789" else ord(" ") for byte in range(256))
RUN = re.compile("9+")


class Fields:
    def __init__(self, cells: list[str], pattern: re.Pattern[str]) -> None:
        text = plain(JOINER.join(cell if len(cell) <= LONGEST_VALUE else "" for cell in cells))
        shapes = shapes_of([text])
        distinct = {shape: index for index, shape in enumerate(dict.fromkeys(shapes))}
        self.matches = [pattern.fullmatch(shape) if shape else None for shape in distinct]
        self._shape_of_cell = np.fromiter(map(distinct.__getitem__, shapes), np.intp, len(shapes))
        runs = np.array([len(RUN.findall(shape)) for shape in distinct])[self._shape_of_cell]
        self._first_run = np.cumsum(runs) - runs
        # The NaN at the end is what a cell gets for a field that it does not have.
        self._numbers = np.fromstring(text.encode().translate(_ONLY_DIGITS) + b" nan", sep=" ")

    def by_shape(self, measure: Callable[[re.Match[str]], float | None]) -> Floats:
        """Something that follows from each cell's shape alone. NaN where the pattern does not match."""
        measures = [measure(match) if match else None for match in self.matches]
        return np.array(measures, dtype=np.float64)[self._shape_of_cell]

    def run(self, which: Callable[[re.Match[str]], int | None]) -> Floats:
        """From each cell, the run of digits that has this index."""
        positions = np.nan_to_num(self._first_run + self.by_shape(which), nan=-1)
        picked: Floats = self._numbers[positions.astype(np.intp)]
        return picked

    def number(self, group: str) -> Floats:
        """The digits that a group of the pattern matched, or NaN."""
        return self.run(
            lambda match: len(RUN.findall(match.string[: match.start(group)])) if match[group] else None
        )

    def has(self, group: str) -> bool:
        return any(match and match[group] for match in self.matches)
