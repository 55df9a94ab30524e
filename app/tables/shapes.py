"""Cells grouped by shape, which is a cell's text with every digit turned to 9.

A column of 100,000 numbers or dates has only a few shapes. So a pattern is matched once for each shape, and numpy
then takes the same characters from all the cells of that shape.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress, count

import numpy as np
from numpy.typing import NDArray

from ..stats.arrays import Floats, Indices

# Joins cells into one string, for operations on all of them at once. No cell contains it.
JOINER = "\0"

Span = tuple[int, int]  # a start and an end within a shape, as re.Match.span gives them

_NINES = bytes.maketrans(b"012345678", b"999999999")
_LOOKALIKES = {
    **dict(zip("０１２３４５６７８９．，＋％：", "0123456789.,+%:", strict=True)),
    **dict.fromkeys("−–—‐‑－", "-"),
    **dict.fromkeys("\u00a0\u2009\u202f", " "),
    "’": "'",
}
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+", "^*(){}")
_TIMES_TEN = re.compile(r" ?[xX×*·⋅] ?10((?:\^|\*\*)(?:[-+]?\d+|[({][-+]?\d+[)}])|-\d+|[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)")
_POWER_OF_TEN = re.compile(r"10(?<![^\0]10)\^(?=[-+]?\d)")


def plain(text: str) -> str:
    """Typographic digits and signs in ASCII, and 2×10⁻³ as 2e-3. NFKC would also turn 10² into 102."""
    if not text.isascii():
        for lookalike, twin in _LOOKALIKES.items():
            text = text.replace(lookalike, twin)
    # The pattern is slow to search for, and these tests are quick.
    if any(sign in text and (f"{sign}10" in text or f"{sign} 10" in text) for sign in "xX×*·⋅"):
        text = _TIMES_TEN.sub(lambda match: "e" + match[1].translate(_SUPERSCRIPTS), text)
    if "^" in text:
        text = _POWER_OF_TEN.sub("1e", text)
    return text.replace("+/-", "±").replace("+-", "±") if "+" in text else text


def shape_of(cell: str) -> str:
    return plain(cell).encode().translate(_NINES).decode()


def joined_rows(text: str, bounds: Indices, rows: Indices) -> str:
    """Some of the joined cells, in order. `bounds` is where each cell starts, and where one more would."""
    is_break = np.diff(rows) != 1
    starts, ends = bounds[rows[np.append(True, is_break)]], bounds[rows[np.append(is_break, True)] + 1] - 1
    return JOINER.join([text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)])


@dataclass
class Shapes:
    text: str  # the cells, plain and joined
    distinct: list[str]  # in the order in which they first appear
    _of_cell: NDArray[np.int32]  # an index into `distinct`

    @classmethod
    def of(cls, joined_cells: str) -> "Shapes":
        text = plain(joined_cells)
        shapes = text.encode().translate(_NINES).split(JOINER.encode())
        numbering: dict[bytes, int] = defaultdict(count().__next__)
        of_cell = np.fromiter(map(numbering.__getitem__, shapes), np.int32, len(shapes))
        return cls(text, [shape.decode() for shape in numbering], of_cell)

    def part(self, rows: Indices) -> "Shapes":
        of_cell = self._of_cell[rows]
        is_used = np.bincount(of_cell, minlength=len(self.distinct)) > 0
        renumbered = (np.cumsum(is_used) - 1).astype(np.int32)
        text = joined_rows(self.text, self._bounds(), rows)
        return Shapes(text, list(compress(self.distinct, is_used)), renumbered.take(of_cell))

    @cached_property
    def counts(self) -> dict[str, int]:
        return dict(zip(self.distinct, np.bincount(self._of_cell).tolist(), strict=True))

    def spread(self, for_each_shape: Sequence[float | None]) -> Floats:
        """For each cell, the value of its shape. None becomes NaN."""
        return np.array(for_each_shape, dtype=np.float64).take(self._of_cell)

    def first_cell(self, shape: str) -> str:
        start = self._bounds()[np.argmax(self._of_cell == self.distinct.index(shape))]
        return self.text[start : start + len(shape)]

    def whole_numbers(self, spans: Sequence[Span | None]) -> Floats:
        """The number that each cell's digits spell in the span of its shape. NaN if its shape has no span."""
        numbers = self.spread([span and 0 for span in spans])
        if any(spans):
            starts, lengths = self._locate(spans)
            characters = self._characters()
            for place in range(lengths.max()):
                digits = characters.take(starts + place, mode="clip") - ord("0")
                numbers = np.where(place < lengths, 10 * numbers + digits, numbers)
        return numbers

    def cut(self, spans: Sequence[Span | None]) -> str:
        """What each cell has in the span of its shape, joined. A cell whose shape has no span is left out."""
        if all(span == (0, len(shape)) for span, shape in zip(spans, self.distinct, strict=True)):
            return self.text
        starts, lengths = self._locate(spans)
        starts, sizes = starts[lengths > 0], lengths[lengths > 0] + 1  # with room for the joiner
        ends = np.cumsum(sizes)
        positions = np.arange(sizes.sum()) + np.repeat(starts - (ends - sizes), sizes)
        picked = self._characters().take(positions, mode="clip")
        picked[ends - 1] = ord(JOINER)
        return str(picked[:-1].tobytes(), "ascii")

    def _characters(self) -> NDArray[np.uint8]:
        """One byte for each character, so that positions in a shape hold for them too."""
        return np.frombuffer(self.text.encode("ascii", errors="replace"), np.uint8)

    def _bounds(self) -> Indices:
        sizes = np.array([len(shape) + 1 for shape in self.distinct]).take(self._of_cell)
        return np.append(0, np.cumsum(sizes))

    def _locate(self, spans: Sequence[Span | None]) -> tuple[Indices, Indices]:
        """Where each cell's span starts in the text, and its length."""
        starts, ends = np.array([span or (0, 0) for span in spans]).T
        return self._bounds()[:-1] + starts.take(self._of_cell), (ends - starts).take(self._of_cell)
