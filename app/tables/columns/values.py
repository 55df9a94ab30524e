"""Reads a column by its settings. Nothing is guessed here."""

from collections import Counter
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from ...limits import LARGEST_VALUE, MAX_CELL
from ...stats.arrays import Floats, Mask
from ...stats.errors import listed
from ..cells import MISSING, TEXT, quoted
from ..result import Column
from ..settings import ColumnSettings
from .column_cells import ColumnCells
from .dates import as_iso, from_serial, season_years, spell, with_seconds
from .numerals import COMMA, EITHER, MARKS, POINT, Numerals
from .times import past_midnight, past_noon

_MISSING_WORDS = ("NA", "NaN", "nan", "NULL", "null")


@dataclass
class ReadColumn:
    cells: ColumnCells
    column: Column
    has_value: Mask
    is_marked_missing: Mask
    conventions: list[str] = field(default_factory=list)  # how it was read, to follow "In <name>, "
    uncertainties: list[float | None] | None = None

    @property
    def is_unread(self) -> Mask:
        """Cells that hold something that does not fit the format."""
        return (self.cells.kinds >= TEXT) & ~self.has_value & ~self.is_marked_missing


def read_column(cells: ColumnCells, settings: ColumnSettings, times: ColumnCells | None = None) -> ReadColumn:
    """`times` is a column of times of day that belong to these dates."""
    if settings.kind == "text" or settings.format is None:
        return _read_text(cells)
    if settings.kind == "date":
        return _read_dates(cells, settings.format, times)
    if settings.kind == "time":
        return _read_times(cells, settings.format)
    if settings.format == "season":
        return _numbers(cells, season_years(cells.shapes), "", ["seasons were counted by their first year"])
    return _read_numbers(cells, MARKS[settings.format], settings.missing)


def _read_text(cells: ColumnCells) -> ReadColumn:
    texts = cells.texts
    is_missing = np.zeros(len(texts), dtype=bool)
    for row in np.flatnonzero(cells.kinds == MISSING).tolist():
        # In a column of words, 'None' or 'ND' is an answer like any other.
        if not texts[row].isalpha() or texts[row] in _MISSING_WORDS:
            texts[row] = ""
            is_missing[row] = True
    shortened = _shortened(texts) if max(map(len, texts)) > MAX_CELL else {}
    known: dict[str, str | None] = {"": None, **shortened}  # repeats share one string
    column = Column(cells.name, "text", list(map(known.setdefault, texts, texts)), cells.unit)
    conventions = [f"text of over {MAX_CELL} characters was shortened"] if shortened else []
    return ReadColumn(cells, column, ~is_missing, is_missing, conventions)


def _shortened(texts: list[str]) -> dict[str, str]:
    """For each cell that is too long. Those that start alike are numbered, so that groups stay apart."""
    starts: Counter[str] = Counter()
    short = {}
    for text in dict.fromkeys(text for text in texts if len(text) > MAX_CELL):
        start = text[: MAX_CELL - 10]
        starts[start] += 1
        short[text] = f"{start}… {starts[start]}" if starts[start] > 1 else f"{start}…"
    return short


def _read_numbers(cells: ColumnCells, mark: str, missing_code: float | None) -> ReadColumn:
    numerals = cells.numerals
    values = numerals.values(mark)
    is_code = values == missing_code
    values = np.where(is_code, np.nan, values)
    read = _numbers(cells, values, cells.unit or numerals.unit, _number_conventions(numerals, mark))
    read.is_marked_missing |= is_code
    if any(numerals.uncertainties):
        read.uncertainties = _as_list(numerals.uncertainty_values(mark))
        read.conventions.append("the numbers after ± were put in a column of their own")
    return read


def _number_conventions(numerals: Numerals, mark: str) -> list[str]:
    conventions = []
    if mark == EITHER:
        conventions.append("both commas and points were read as decimal marks")
    elif mark == COMMA and numerals.example(COMMA):
        conventions.append("commas were read as decimal marks")
    if mark != EITHER and numerals.example(POINT if mark == COMMA else COMMA):
        conventions.append(f"{'points' if mark == COMMA else 'commas'} were read as separating thousands")
    if any("(" in shape for shape in numerals.forms):
        conventions.append("numbers in brackets were read as negative")
    if numerals.multipliers:
        conventions.append(f"numbers that end in {listed(numerals.multipliers)} were multiplied out")
    elif any(numerals.powers.values()):
        conventions.append(f"other metric units were converted to {numerals.unit}")
    if numerals.unit:
        conventions.append(f"{quoted(numerals.unit)} was taken as the unit")
    return conventions


def _read_times(cells: ColumnCells, format_key: str) -> ReadColumn:
    times, in_hours = cells.times, format_key != "minutes"
    seconds = times.seconds(in_hours)
    conventions = []
    if format_key == "past-midnight":
        seconds = past_midnight(seconds)
        conventions.append("the clock runs on past midnight")
    elif format_key == "past-noon":
        seconds = past_noon(seconds)
        conventions.append("the clock runs on past 12:59")
    elif format_key == "padded-minutes":
        return _numbers(cells, seconds / 60, "s", ["times were turned into seconds"])
    if in_hours and not times.has_three_parts:
        return _numbers(cells, seconds / 60, "min", [*conventions, "times were turned into minutes"])
    return _numbers(cells, seconds, "s", [*conventions, "times were turned into seconds"])


def _read_dates(cells: ColumnCells, order: str, times: ColumnCells | None) -> ReadColumn:
    conventions = []
    if order == "serial":
        moments = from_serial(cells.numerals.values(cells.numerals.proven_mark or POINT))
    else:
        moments = cells.dates.read(order)
        row = int(np.argmax(~np.isnat(moments)))
        if not cells.dates.layouts(order) <= {"ymd"} or cells.dates.has_short_years(order):
            conventions.append(f"dates such as {quoted(cells.text(row))} were read as {spell(moments[row])}")
        if cells.dates.has_zones:
            conventions.append("times were converted to UTC")
    if times:
        moments = with_seconds(moments, np.nan_to_num(times.times.seconds(in_hours=True)))
        conventions.append(f"the times in {quoted(times.name)} were joined to the dates")
    column = Column(cells.name, "date", as_iso(moments))
    return ReadColumn(cells, column, ~np.isnat(moments), cells.kinds == MISSING, conventions)


def _numbers(cells: ColumnCells, values: Floats, unit: str, conventions: list[str]) -> ReadColumn:
    column = Column(cells.name, "number", _as_list(values), unit)
    return ReadColumn(cells, column, np.abs(values) <= LARGEST_VALUE, cells.kinds == MISSING, conventions)


def _as_list(values: Floats) -> list[float | None]:
    listing = cast(list[float | None], values.tolist())
    for row in np.flatnonzero(~(np.abs(values) <= LARGEST_VALUE)).tolist():
        listing[row] = None
    return listing
