"""The numbers inside dates and times, for a whole column at once."""

import re
from collections.abc import Callable

from ...stats.arrays import Floats
from ..cells import LONGEST_VALUE
from ..shapes import Shapes, Span


class Fields:
    """A column's shapes, matched with one pattern. Every result is NaN for a cell that does not match."""

    def __init__(self, shapes: Shapes, pattern: re.Pattern[str]) -> None:
        self._shapes = shapes
        self.matches = [
            pattern.fullmatch(shape) if 0 < len(shape) <= LONGEST_VALUE else None for shape in shapes.distinct
        ]

    def by_shape(self, measure: Callable[[re.Match[str]], float | None]) -> Floats:
        """Something that follows from each cell's shape alone."""
        return self._shapes.spread([measure(match) if match else None for match in self.matches])

    def number_at(self, locate: Callable[[re.Match[str]], Span | None]) -> Floats:
        return self._shapes.whole_numbers([locate(match) if match else None for match in self.matches])

    def number(self, group: str) -> Floats:
        """The digits that a group of the pattern matched, or NaN."""
        return self.number_at(lambda match: match.span(group) if match[group] else None)

    def has(self, group: str) -> bool:
        return any(match and match[group] for match in self.matches)
