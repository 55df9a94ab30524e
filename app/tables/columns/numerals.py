"""A column's numbers, under one convention for the decimal mark."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache

import msgspec
import numpy as np

from ...stats.arrays import Floats
from ..cells import LONGEST_VALUE, MULTIPLIERS, NUMBER_SHAPE, split_uncertainty
from ..shapes import JOINER, Shapes, Span
from ..units import power_between

POINT, COMMA, EITHER = ".", ",", ".,"
MARKS = {"decimal-point": POINT, "decimal-comma": COMMA, "decimal-either": EITHER}

# The last pattern for POINT is India's 12,34,567.
_FITS = {
    POINT: re.compile(r"(?:9*|9{1,3}(?:[, ']999)+|99?(?:,99)+,999)(?:\.9*)?"),
    COMMA: re.compile(r"(?:9*|9{1,3}(?:[. ']999)+)(?:,9+)?"),
    EITHER: re.compile(r"9*[.,]?9*"),
}
# No group of thousands follows a lone zero.
_AFTER_ZERO = {mark: re.compile(rf"0(?<![\d.,]0){re.escape(mark)}\d") for mark in (POINT, COMMA)}
# Kelvin, metres, molar and tesla.
_ALSO_UNITS = {"K", "m", "M", "T"}


@dataclass(frozen=True)
class Form:
    """What the cells of one shape have in common."""

    digits: str
    figure: Span  # where the number is
    negative: bool = False  # by a sign or brackets outside the figure
    unit: str = ""
    multiplier: str = ""


@lru_cache(maxsize=4096)
def _form(shape: str) -> Form | None:
    if len(shape) > LONGEST_VALUE or not (match := NUMBER_SHAPE.fullmatch(shape)):
        return None
    if shape in (match["figure"], "-" + match["figure"]):
        return Form(match["digits"], match.span())
    unit = match["before"] or match["after"] or match["outside"] or match["last_currency"] or ""
    negative = match["bracket"] or match["late_sign"] or match["last_sign"] or "-" in (match["sign"] or "")
    return Form(match["digits"], match.span("figure"), bool(negative), unit, match["multiplier"] or "")


class Numerals:
    """The cells of a column, as far as they look like numbers."""

    def __init__(self, shapes: Shapes, header_unit: str = "") -> None:
        self.header_unit = header_unit
        self.uncertainties: list[str] = []
        if "±" in shapes.text:
            pairs = [split_uncertainty(cell[: LONGEST_VALUE + 1]) for cell in shapes.text.split(JOINER)]
            shapes = Shapes.of(JOINER.join(value for value, _ in pairs))
            self.uncertainties = [uncertainty for _, uncertainty in pairs]
        self._shapes = shapes
        self._values: dict[str, Floats] = {}
        self.counts = shapes.counts
        self.forms = {shape: form for shape in self.counts if (form := _form(shape))}

    def example(self, mark: str) -> str | None:
        """The first well-formed number that has this mark."""
        for shape, form in self.forms.items():
            if mark in form.digits and any(fit.fullmatch(form.digits) for fit in _FITS.values()):
                return self._shapes.first_cell(shape)
        return None

    @cached_property
    def proven_mark(self) -> str | None:
        """The decimal mark that the cells prove, if they prove one."""
        votes: Counter[str] = Counter()
        for shape, form in self.forms.items():
            fitting = [mark for mark in (POINT, COMMA) if _FITS[mark].fullmatch(form.digits)]
            if len(fitting) == 1:
                votes[fitting[0]] += self.counts[shape]
            elif "e" in shape.lower() and not form.unit:
                votes.update(mark for mark in fitting if mark in form.digits)
        for mark in (POINT, COMMA):
            if not votes[mark] and mark in self._shapes.text and _AFTER_ZERO[mark].search(self._shapes.text):
                votes[mark] = 1
        if len(+votes) == 2 and all(_FITS[EITHER].fullmatch(form.digits) for form in self.forms.values()):
            return EITHER
        return votes.most_common(1)[0][0] if +votes else None

    @cached_property
    def multipliers(self) -> list[str]:
        """The endings that multiply a number. A column of 300K and 310K has none, nor one of 5mM and 1M."""
        endings = sorted({form.multiplier for form in self.forms.values()} - {""})
        units = {self.header_unit, *(form.unit for form in self.forms.values())}
        if all(any(end == unit or power_between(end, unit) for unit in units) for end in endings):
            return []
        has_currency = any(form.multiplier and form.unit for form in self.forms.values())
        if has_currency or len(endings) > 1 or endings[0] not in _ALSO_UNITS:
            return endings
        return endings if endings[0] in "KM" and self._shortens_large_numbers() else []

    def _shortens_large_numbers(self) -> bool:
        """As in 950, 1.2K: the figures with an ending are far smaller than those without."""
        figures = self._figures(self.forms, self.proven_mark or POINT)
        endings = {shape for shape, form in self.forms.items() if form.multiplier}
        has_ending = self._shapes.spread([shape in endings for shape in self.counts]) == 1
        bare, shortened = figures[~has_ending & (figures > 0)], figures[has_ending & (figures > 0)]
        return bool(len(bare) and len(shortened) and bare.max() > 10 * shortened.min())

    def _unit_of(self, form: Form) -> str:
        return form.unit if self.multipliers else form.unit or form.multiplier

    @cached_property
    def unit(self) -> str:
        """The sign or unit that most cells carry. Accounts often show a currency on the first row only."""
        units: Counter[str] = Counter()
        for shape, form in self.forms.items():
            units[self._unit_of(form)] += self.counts[shape]
        bare = units.pop("", 0)
        unit, count = units.most_common(1)[0] if units else ("", 0)
        return unit if count >= bare or (unit and unit in "$€£¥") else ""

    @cached_property
    def powers(self) -> dict[str, int]:
        """For each shape, the power of ten that brings it to the column's unit. Other units are left out."""
        powers = {}
        for shape, form in self.forms.items():
            unit = self._unit_of(form)
            if unit in ("", self.unit or self.header_unit):
                powers[shape] = MULTIPLIERS.get(form.multiplier, 0) if self.multipliers else 0
            elif (power := power_between(unit, self.unit)) is not None:
                powers[shape] = power
        return powers

    def values(self, mark: str) -> Floats:
        """NaN for a cell that does not follow the convention, or that has an unrelated unit."""
        if mark not in self._values:
            self._values[mark] = self._read(mark)
        return self._values[mark]

    def uncertainty_values(self, mark: str) -> Floats:
        """The numbers after ±, in the unit of those before it."""
        errors = Numerals(Shapes.of(JOINER.join(self.uncertainties)), self.header_unit)
        if errors.unit == "%" != self.unit:
            return np.abs(self.values(mark)) * errors.values(mark) / 100
        errors.unit = self.unit or errors.unit
        return errors.values(mark)

    def _read(self, mark: str) -> Floats:
        figures = self._figures({shape: self.forms[shape] for shape in self.powers}, mark)
        if not any(self.powers.values()):
            return figures
        powers = self._shapes.spread([self.powers.get(shape, 0) for shape in self.counts])
        scaled = np.clip(figures, -1e200, 1e200) * 10.0**powers
        # Through text, because 4.1 * 1e6 is not exactly 4100000.
        return np.array([float(f"{value:.15g}") for value in scaled.tolist()])

    def _figures(self, forms: dict[str, Form], mark: str) -> Floats:
        fitting = {shape: form for shape, form in forms.items() if _FITS[mark].fullmatch(form.digits)}
        by_shape = [fitting.get(shape) for shape in self.counts]
        text = self._shapes.cut([form.figure if form else None for form in by_shape])
        for grouping in {" ", "'", POINT, COMMA} - set(mark):
            text = text.replace(grouping, "")
        figures = self._shapes.spread([(-1 if form.negative else 1) if form else None for form in by_shape])
        figures[~np.isnan(figures)] *= _parse(text.replace(COMMA, POINT).replace(JOINER, ","))
        return figures


def _parse(numbers: str) -> Floats:
    """Numbers with commas between them. JSON's parser is several times faster, but refuses .5 and 007."""
    try:
        return np.fromiter(msgspec.json.decode(f"[{numbers}]", type=list[float]), np.float64)
    except msgspec.DecodeError:
        return np.fromstring(numbers, sep=",")


def rough_values(shapes: Shapes) -> Floats:
    """Numbers as the cells alone suggest, for judging rows before the columns' formats are settled."""
    numerals = Numerals(shapes)
    values = numerals.values(numerals.proven_mark or POINT)
    return np.where(np.abs(values) < 1e100, values, np.nan)
