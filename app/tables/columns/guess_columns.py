"""Guesses each column's kind and format, and says where another reading fits as well."""

import re
from dataclasses import dataclass, field

import numpy as np

from ..axes import names_an_identifier
from ..cells import DATE, NUMBER, TEXT, TIME, quoted
from ..settings import Answer, ColumnSettings, Doubt, Kind, Settings
from ..shapes import Shapes
from .column_cells import ColumnCells
from .dates import from_serial, season_years, spell
from .guess_dates import DATE_NAME, Guess, Readings, guess_date, guess_time, guess_time_of_date
from .numerals import COMMA, MARKS, POINT, Numerals

# What loggers and old programs write for "no reading".
MISSING_CODES = {-9.99, -99, -99.9, -99.99, -999, -999.9, -999.99, -9999, -9999.9, -99999}
MISSING_CODES |= {999, 999.9, 9999, 9999.9, 99999}

_COMPACT_DATE = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])")
_DAY_AND_MONTH = re.compile(r"\d\d?[-/]\d\d?|\d\d?\.\d\d?\.")
_NUMBER_AND_LETTER = re.compile(r"9{1,4}[A-Za-z]")


@dataclass
class ColumnGuesser:
    """Where a column's own cells do not settle its format, the rest of the file suggests one."""

    columns: list[ColumnCells]
    separator: str
    decimal_marks: set[str | None] = field(init=False)

    def __post_init__(self) -> None:
        numeric = [column for column in self.columns if _likeliest_kind(column) == "number"]
        self.decimal_marks = {mark for column in numeric for mark in column.numerals.proven_mark or ""}

    @property
    def is_continental(self) -> bool:
        return COMMA in self.decimal_marks or (self.separator == ";" and POINT not in self.decimal_marks)

    def settle(self, index: int, given: ColumnSettings | None) -> tuple[ColumnSettings, Doubt | None]:
        """The given settings, completed by guessing. A doubt stays after it is answered, to allow another answer."""
        column = self.columns[index]
        guess = self._guess(index)
        used = given or guess.settings
        if used.format is None and used.kind != "text":
            guess = guess if guess.settings.kind == used.kind else self._guess_format(index, used.kind)
            missing = guess.settings.missing if used.missing is None else used.missing
            used = ColumnSettings(used.kind, guess.settings.format, missing)
        chosen = next((key for key, (_, settings) in guess.readings.items() if settings == used), None)
        if chosen is None:
            return used, None
        answers = {
            key: Answer(label, Settings(columns={column.place: settings}))
            for key, (label, settings) in guess.readings.items()
        }
        return used, Doubt(f"In {quoted(column.name)}, {quoted(guess.example)}", answers, chosen)

    def _guess(self, index: int) -> Guess:
        column = self.columns[index]
        kind = _likeliest_kind(column)
        if kind == "date" and _are_seasons(column):
            return Guess(ColumnSettings("number", "season"))
        guess = self._guess_format(index, kind)
        if kind != "number":
            return guess
        return _guess_labels(column, guess.settings) or _guess_numbered_dates(column, guess.settings) or guess

    def _guess_format(self, index: int, kind: Kind) -> Guess:
        column = self.columns[index]
        if kind == "number":
            return self._guess_number(column)
        if kind == "date":
            return guess_date(column, self.is_continental)
        if kind == "time":
            dates = [other for other in self.columns[max(0, index - 1) : index + 2] if other.counts[DATE]]
            has_measurements = any(
                other.counts[NUMBER] or other.counts[TIME] for other in self.columns if other is not column
            )
            joined = guess_time_of_date(column, dates[0]) if has_measurements and dates else None
            return joined or guess_time(column)
        return Guess(ColumnSettings("text"))

    def _guess_number(self, column: ColumnCells) -> Guess:
        numerals = column.numerals
        if not numerals.forms and _are_seasons(column):
            return Guess(ColumnSettings("number", "season"))
        if not numerals.proven_mark and (guess := self._guess_mark(numerals)):
            return guess
        key = next(key for key, mark in MARKS.items() if mark == (numerals.proven_mark or POINT))
        return _guess_missing_code(numerals, key)

    def _guess_mark(self, numerals: Numerals) -> Guess | None:
        """For a column in which every mark is followed by exactly three digits."""
        marks = self.decimal_marks
        point_is_known = COMMA not in marks and (self.separator == "," or POINT in marks)
        if example := numerals.example(COMMA):
            default = "decimal-comma" if self.is_continental else "decimal-point"
        elif (example := numerals.example(POINT)) and not point_is_known:
            default = "decimal-comma" if marks == {COMMA} else "decimal-point"
        else:
            return None
        if COMMA in example and len(marks) == 1:  # the other columns show what a comma means in this file
            return Guess(ColumnSettings("number", default))
        readings: Readings = {}
        for key in ("decimal-point", "decimal-comma"):
            value = Numerals(Shapes.of(example)).values(MARKS[key])[0]
            meaning = "decimals" if MARKS[key] in example else "thousands"
            readings[key] = (f"{value:.10g} ({meaning})", ColumnSettings("number", key))
        return Guess(ColumnSettings("number", default), example, readings)


def _likeliest_kind(column: ColumnCells) -> Kind:
    counts = column.counts
    filled = sum(counts[TEXT:])
    if counts[TIME] and 2 * (counts[TIME] + counts[NUMBER]) >= filled and _numbers_are_short_times(column):
        return "time"
    kinds: dict[Kind, int] = {"number": counts[NUMBER], "date": counts[DATE], "time": counts[TIME]}
    kind = max(kinds, key=kinds.__getitem__)
    if kinds[kind] and 2 * kinds[kind] >= filled:
        return kind
    # 9/10 could as well be a score or a fraction, so the header must say that it is a date.
    has_days = DATE_NAME.search(column.name) and _DAY_AND_MONTH.fullmatch(column.first(TEXT))
    return "date" if has_days else "text"


def _numbers_are_short_times(column: ColumnCells) -> bool:
    """A stopwatch shows 58.3, then 1:02.5."""
    return (
        not column.counts[NUMBER]
        or not (np.abs(column.numerals.values(MARKS["decimal-either"]) - 30) > 30).any()
    )


def _are_seasons(column: ColumnCells) -> bool:
    if np.isnan(season_years(Shapes.of(column.first(DATE)))[0]):
        return False
    return bool((~np.isnan(season_years(column.shapes))).sum() >= 0.9 * column.counts[DATE])


def _guess_labels(column: ColumnCells, as_number: ColumnSettings) -> Guess | None:
    """1A beside 1B is a label. 1A beside 2A may be a label or a current, and 7C a class or a temperature."""
    numerals, as_text = column.numerals, ColumnSettings("text")
    shapes = [shape for shape in numerals.counts if _NUMBER_AND_LETTER.fullmatch(shape)]
    letters = {shape[-1] for shape in shapes}
    if 2 * sum(numerals.counts[shape] for shape in shapes) < sum(column.counts[TEXT:]):
        return None
    if any("." in form.digits for form in numerals.forms.values()) or letters == {numerals.header_unit}:
        return None
    if names_an_identifier(column.name) or (len(letters) > 1 and not letters <= set("kKmMB")):
        return Guess(as_text)
    is_degrees = letters in ({"C"}, {"F"})
    if letters not in ({"A"}, {"B"}) and (not is_degrees or re.search(r"^t\b|temp", column.header)):
        return None
    readings = {"text": ("a label", as_text), "number": ("a quantity", as_number)}
    is_current = letters == {"A"} and re.search(r"^i\b|curr|strom|amp", column.header)
    return Guess(as_number if is_current or is_degrees else as_text, column.first(NUMBER), readings)


def _guess_numbered_dates(column: ColumnCells, as_number: ColumnSettings) -> Guess | None:
    """20260304, or the count of days that a spreadsheet shows for a date that has lost its format."""
    example = column.first(NUMBER)
    numbers = (column.text(row) for row in np.flatnonzero(column.kinds == NUMBER).tolist())
    if all(map(_COMPACT_DATE.fullmatch, numbers)):
        as_date, moments = ColumnSettings("date", "year-first"), column.dates.read("year-first")
    elif DATE_NAME.search(column.name):
        days = column.numerals.values(column.numerals.proven_mark or POINT)
        if ((days <= 20_000) | (days >= 70_000)).any():
            return None
        as_date, moments = ColumnSettings("date", "serial"), from_serial(days)
    else:
        return None
    moments = moments[column.kinds == NUMBER]
    if np.isnat(moments).any():
        return None
    readings = {"date": (f"the date {spell(moments[0])}", as_date), "number": ("a number", as_number)}
    return Guess(as_date, example, readings)


def _guess_missing_code(numerals: Numerals, format_key: str) -> Guess:
    """A row of nines that lies far from every other value."""
    as_number = ColumnSettings("number", format_key)
    values = numerals.values(MARKS[format_key])
    for code in (float(np.fmin.reduce(values)), float(np.fmax.reduce(values))):
        others = values[~np.isnan(values) & (values != code)] if code in MISSING_CODES else values[:0]
        if len(others) and (others / code).max() < 1 / 3:
            as_missing = ColumnSettings("number", format_key, code)
            readings = {
                "missing": ("a mark for a missing value", as_missing),
                "number": ("a measurement", as_number),
            }
            # One 999 is often a price.
            is_likely = code < 0 or (values == code).sum() > 1
            return Guess(as_missing if is_likely else as_number, f"{code:g}", readings)
    return Guess(as_number)
