"""A column's numbers, under one convention for the decimal mark."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..stats.arrays import Floats
from .cells import JOINT, NUMBER_SHAPE, UNIT, plain, shapes_of

POINT, COMMA, EITHER = ".", ",", ".,"

# The second pattern of each is India's 12,34,567.
_FITS = {
    POINT: re.compile(r"(?:9*|9{1,3}(?:[, ']999)+|99?(?:,99)+,999)(?:\.9*)?"),
    COMMA: re.compile(r"(?:9*|9{1,3}(?:[. ']999)+)(?:,9+)?"),
    EITHER: re.compile(r"9*[.,]?9*"),
}
# No group of thousands follows a lone zero.
_AFTER_ZERO = {mark: re.compile(rf"0(?<![\d.,]0){re.escape(mark)}\d") for mark in (POINT, COMMA)}


@dataclass(frozen=True)
class Form:
    """What the cells of one shape have in common."""

    digits: str
    figure: slice | None  # where the number is, if the cell holds more than a signed number
    negative: bool
    unit: str


@lru_cache(maxsize=4096)
def _form(shape: str) -> Form:
    match = NUMBER_SHAPE.fullmatch(shape)
    assert match is not None
    currency = UNIT.match(match["bracket"] or "")
    unit = match["before"] or match["after"] or (currency.group() if currency else "")
    if shape in (match["figure"], "-" + match["figure"]):
        return Form(match["digits"], None, False, unit)
    negative = match["bracket"] or match["late_sign"] or match["last_sign"] or "-" in (match["sign"] or "")
    return Form(match["digits"], slice(*match.span("figure")), bool(negative), unit)


class Numerals:
    """The cells of a column that look like numbers."""

    def __init__(self, cells: list[str]) -> None:
        self.text = plain(JOINT.join(cells))
        self.shapes = shapes_of([self.text])
        self.counts = Counter(self.shapes)
        self.forms = {shape: _form(shape) for shape in self.counts}

    def example(self, mark: str) -> str | None:
        """The first cell that has this mark."""
        shape = next((shape for shape, form in self.forms.items() if mark in form.digits), None)
        return None if shape is None else self.text.split(JOINT)[self.shapes.index(shape)]

    def decimal_mark(self) -> str | None:
        """The convention that the cells prove, if they prove one."""
        votes: Counter[str] = Counter()
        for shape, form in self.forms.items():
            fitting = [mark for mark in (POINT, COMMA) if _FITS[mark].fullmatch(form.digits)]
            if len(fitting) == 1:
                votes[fitting[0]] += self.counts[shape]
            elif "e" in shape.lower() and not form.unit:
                votes.update(mark for mark in fitting if mark in form.digits)
        for mark in (POINT, COMMA):
            if not votes[mark] and mark in self.text and _AFTER_ZERO[mark].search(self.text):
                votes[mark] = 1
        if len(+votes) == 2 and all(_FITS[EITHER].fullmatch(form.digits) for form in self.forms.values()):
            return EITHER
        return votes.most_common(1)[0][0] if +votes else None

    def unit(self) -> str:
        """The sign or unit that most cells carry. Accounts often show a currency on the first row only."""
        units: Counter[str] = Counter()
        for shape, form in self.forms.items():
            units[form.unit] += self.counts[shape]
        bare = units.pop("", 0)
        unit, count = units.most_common(1)[0] if units else ("", 0)
        return unit if count >= bare or (unit and unit in "$€£¥") else ""

    def values(self, mark: str, header_unit: str = "") -> Floats:
        """NaN for a cell that does not follow the convention, or that has another unit."""
        units = ("", self.unit() or header_unit)
        usable = {
            shape: form
            for shape, form in self.forms.items()
            if form.unit in units and _FITS[mark].fullmatch(form.digits)
        }
        text = self.text
        if len(usable) < len(self.forms) or any(form.figure for form in usable.values()):
            text = JOINT.join(map(_bare, text.split(JOINT), map(usable.get, self.shapes)))
        for grouping in {" ", "'", POINT, COMMA} - set(mark):
            text = text.replace(grouping, "")
        return np.fromstring(text.replace(COMMA, POINT).replace(JOINT, " "), sep=" ")


def _bare(cell: str, form: Form | None) -> str:
    if form is None:
        return "nan"
    if form.figure is None:
        return cell
    return "-" + cell[form.figure] if form.negative else cell[form.figure]
