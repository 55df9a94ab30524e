"""One column's cells to values, with notes on what was assumed and a question where two readings fit."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import cast

import numpy as np

from ..limits import LARGEST_VALUE, MAX_CELL
from ..stats.arrays import Floats, Indices, Mask
from ..stats.errors import listed
from . import dates
from .cells import CLOCK, DATE, JOINT, MISSING, NUMBER, TEXT, Kinds, plain, quoted
from .grid import Strings
from .header import split_unit
from .numerals import COMMA, EITHER, POINT, Numerals
from .result import Column, Option, Question

# What loggers and old programs write for "no reading".
MISSING_CODES = (-99.99, -999, -999.9, -999.99, -9999, -99999)
MISSING_WORDS = ("NA", "NaN", "nan", "NULL", "null")

_COMPACT_DATE = re.compile(r"(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])")
_DATE_NAME = re.compile(r"\b(?:date|datum|fecha|day)\b", re.I)
_ZONE = re.compile(r":\d\d(?:\.\d+)? ?[-+]\d\d")


@dataclass(frozen=True)
class Habits:
    """What the file as a whole suggests, for a column whose own cells do not settle their format."""

    separator: str
    decimal_marks: set[str]

    @property
    def continental(self) -> bool:
        return COMMA in self.decimal_marks or (self.separator == ";" and POINT not in self.decimal_marks)


@dataclass
class ColumnReader:
    index: int
    name: str
    unit: str
    cells: Strings
    kinds: Kinds
    lines: Indices
    habits: Habits
    choice: str | None
    notes: list[str] = field(default_factory=list)
    question: Question | None = None
    conventions: list[str] = field(default_factory=list)  # the importer reports these for all columns at once

    def read(self) -> Column:
        counts = np.bincount(self.kinds, minlength=CLOCK + 1)
        kind = NUMBER + int(counts[NUMBER:].argmax())
        column = None
        if counts[kind] and 2 * counts[kind] >= counts[TEXT:].sum():
            places = np.flatnonzero(self.kinds == kind)
            read = {NUMBER: self._numbers, DATE: self._dates, CLOCK: self._clocks}[kind]
            cells = self.cells.tolist()
            column = read(
                cells if len(places) == len(cells) else [cells[row] for row in places.tolist()], places
            )
        return column or self._text()

    def _text(self) -> Column:
        self.question, self.conventions = None, []
        cells = self.cells.tolist()
        # In a column of words, 'None' or 'ND' is an answer like any other.
        for row in np.flatnonzero(self.kinds == MISSING).tolist():
            if cells[row].isalpha() and cells[row] not in MISSING_WORDS:
                self.kinds[row] = TEXT
            else:
                cells[row] = ""
        known: dict[str, str | None] = {"": None}  # repeats share one string
        if max(map(len, cells)) > MAX_CELL:
            known |= _shortened(cells)
            self.notes.append(f"In {quoted(self.name)}, text of over {MAX_CELL} characters was shortened.")
        return Column(self.name, "text", list(map(known.setdefault, cells, cells)), self.unit)

    def _numbers(self, cells: list[str], places: Indices) -> Column | None:
        if all(map(_COMPACT_DATE.fullmatch, cells)) and dates.ISO in dates.readings(cells):
            options = {"date": f"the date {_spell(datetime.fromisoformat(cells[0]))}", "number": "a number"}
            if self._ask(cells[0], options, "date") == "date":
                return self._dates(cells, places)
        numerals = Numerals(cells)
        mark = numerals.decimal_mark() or self._unproven_mark(numerals)
        values = numerals.values(mark, self.unit or split_unit(self.name)[1])
        if not self.question and self._are_serial_dates(values, cells[0]):
            return self._dates([dates.from_serial(day).isoformat() for day in values.tolist()], places)
        if not self.question:
            self._describe(numerals, mark)
            self._drop_missing_code(values, places)
        if unit := numerals.unit():
            self.conventions.append(f"{quoted(unit)} was taken as the unit")
        return self._number_column(values, places, self.unit or unit)

    def _are_serial_dates(self, values: Floats, example: str) -> bool:
        """Spreadsheets write a date that has lost its format as a count of days."""
        if not (_DATE_NAME.search(self.name) and ((values > 20_000) & (values < 70_000)).all()):
            return False
        options = {"date": f"the date {_spell(dates.from_serial(values[0]))}", "number": "a number"}
        return self._ask(example, options, "date") == "date"

    def _unproven_mark(self, numerals: Numerals) -> str:
        """Every mark in the column is followed by exactly three digits."""
        habits = self.habits
        if example := numerals.example(COMMA):
            default = COMMA if habits.continental else POINT
        elif (example := numerals.example(POINT)) and (
            COMMA in habits.decimal_marks or (habits.separator != "," and POINT not in habits.decimal_marks)
        ):
            default = COMMA if habits.decimal_marks == {COMMA} else POINT
        else:
            return POINT
        marks = {"decimal-point": POINT, "decimal-comma": COMMA}
        read = {key: Numerals([example]).values(mark)[0] for key, mark in marks.items()}
        options = {
            key: f"{read[key]:.10g} ({'decimals' if mark in example else 'thousands'})"
            for key, mark in marks.items()
        }
        return marks[self._ask(example, options, "decimal-point" if default == POINT else "decimal-comma")]

    def _describe(self, numerals: Numerals, mark: str) -> None:
        if mark == EITHER:
            self.conventions.append("both commas and points were read as decimal marks")
        elif mark == COMMA and numerals.example(COMMA):
            self.conventions.append("commas were read as decimal marks")
        if mark != EITHER and numerals.example(POINT if mark == COMMA else COMMA):
            self.conventions.append(
                f"{'points' if mark == COMMA else 'commas'} were read as separating thousands"
            )
        if "(" in numerals.text:
            self.conventions.append("numbers in brackets were read as negative")

    def _drop_missing_code(self, values: Floats, places: Indices) -> None:
        code = np.fmin.reduce(values)
        others = values[values > code]
        if code in MISSING_CODES and len(others) and others.min() > code / 3:
            options = {"missing": "a mark for a missing value", "number": "a measurement"}
            if self._ask(f"{code:g}", options, "missing") == "missing":
                self.kinds[places[values == code]] = MISSING
                values[values == code] = np.nan

    def _clocks(self, cells: list[str], places: Indices) -> Column | None:
        joined = plain(JOINT.join(cells)).lower()
        cells = joined.split(JOINT)
        has_seconds = joined.count(":") > len(cells)
        in_hours = "m" in joined
        if not (has_seconds or in_hours or POINT in joined or COMMA in joined):
            options = {"minutes": "minutes and seconds", "hours": "hours and minutes"}
            in_hours = self._ask(cells[0], options, "minutes" if cells[0][0] == "0" else "hours") == "hours"
        values = np.array([dates.seconds(cell, in_hours) for cell in cells], dtype=np.float64)
        in_minutes = in_hours and not has_seconds
        self.conventions.append(f"times were turned into {'minutes' if in_minutes else 'seconds'}")
        return self._number_column(
            values / 60 if in_minutes else values, places, "min" if in_minutes else "s"
        )

    def _dates(self, cells: list[str], places: Indices) -> Column | None:
        joined = plain(JOINT.join(cells))
        found = dates.readings(joined.split(JOINT))
        order = next(iter(found))
        if len(found) > 1:
            rows = enumerate(zip(*found.values(), strict=True))
            place, example = next((place, row) for place, row in rows if len(set(row)) > 1)
            options = {
                key: f"{_spell(moment)} ({key.replace('-', ' ')})"
                for key, moment in zip(found, example, strict=True)
            }
            order = self._ask(cells[place], options, self._likeliest_order(found, cells[0]))
        elif order in (dates.DAY_FIRST, dates.MONTH_FIRST):
            self.conventions.append(
                f"dates such as {quoted(cells[0])} were read as {_spell(found[order][0])}"
            )
        if _ZONE.search(joined):
            self.conventions.append("times were converted to UTC")
        values = np.full(len(self.kinds), None, dtype=object)
        values[places] = dates.as_iso(found[order])
        if not self._accept(values.astype(bool)):
            return None
        return Column(self.name, "date", values.tolist())

    def _likeliest_order(self, found: dict[str, dates.Dates], example: str) -> str:
        """One that puts the rows in order of time; failing that, the custom where such files are written."""
        customary = dates.DAY_FIRST if self.habits.continental or "/" not in example else dates.MONTH_FIRST

        def merit(order: str) -> tuple[bool, bool]:
            known = list(filter(None, found[order]))
            return sorted(known) in (known, known[::-1]), order == customary

        return max(found, key=merit)

    def _number_column(self, found: Floats, places: Indices, unit: str) -> Column | None:
        values = np.full(len(self.kinds), np.nan)
        values[places] = found
        is_read = np.abs(values) <= LARGEST_VALUE
        if not self._accept(is_read):
            return None
        listing = cast(list[float | None], values.tolist())
        for row in np.flatnonzero(~is_read).tolist():
            listing[row] = None
        return Column(self.name, "number", listing, unit)

    def _accept(self, is_read: Mask) -> bool:
        """Whether enough cells were read for the column to be more than text. Names those that were not."""
        unread = np.flatnonzero(~is_read & (self.kinds >= TEXT))
        if not len(unread):
            return True
        noun = "line" if self.habits.separator else "row"
        examples = [f"{quoted(str(self.cells[row]))} in {noun} {self.lines[row]}" for row in unread[:3]]
        which = listed(examples + ([f"{len(unread) - 3:,} more"] if len(unread) > 3 else []))
        if len(unread) > is_read.sum():
            self.notes.append(f"{quoted(self.name)} was kept as text, because no one format fits {which}.")
            return False
        self.notes.append(
            f"In {quoted(self.name)}, {which} could not be read like the rest: left as missing."
        )
        return True

    def _ask(self, example: str, options: dict[str, str], default: str) -> str:
        chosen = self.choice if self.choice in options else default
        message = f"In {quoted(self.name)}, {quoted(example)} could be {' or '.join(options.values())}."
        self.question = Question(self.index, message, [Option(*option) for option in options.items()], chosen)
        self.notes.append(f"{message} This is ambiguous; it was read as {options[chosen]}.")
        return chosen


def _shortened(cells: list[str]) -> dict[str, str]:
    """For each cell that is too long. Those that start alike are numbered, so that groups stay apart."""
    starts: Counter[str] = Counter()
    short = {}
    for cell in dict.fromkeys(cell for cell in cells if len(cell) > MAX_CELL):
        start = cell[: MAX_CELL - 10]
        starts[start] += 1
        short[cell] = f"{start}… {starts[start]}" if starts[start] > 1 else f"{start}…"
    return short


def _spell(moment: datetime | None) -> str:
    return f"{moment.day} {moment:%B} {moment.year}" if moment else "no date"
