"""A column's dates, under one order of day, month and year.

A lenient parser decides cell by cell, and would read 12/01 and 13/01 in different orders.
"""

import re
from datetime import date
from functools import cached_property, partial

import numpy as np
from numpy.dtypes import StringDType
from numpy.typing import NDArray

from ...stats.arrays import Floats
from ..cells import CLOCK_AFTER_DAY, MONTH, WEEKDAY
from ..shapes import Shapes, Span
from .fields import Fields
from .times import DAY, clock_seconds, count_turns

Moments = NDArray[np.datetime64]

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_DATE = re.compile(
    rf"{WEEKDAY}(?P<day>(?:9|[-/.,' 年月日]|st|nd|rd|th|(?P<month>{MONTH})|(?P<quarter>quarter|qtr|q)|m|:q)+?)"
    rf"(?!9){CLOCK_AFTER_DAY}",
    re.I,
)
_RUN = re.compile("9+")
_SEASON = re.compile(r"(?P<start>9999)[-/](?P<end>99|9999)")
_ORDERS = {"year-first": "ymd", "day-first": "dmy", "month-first": "mdy", "month-year": "mdy"}
_SERIAL_OF_1970 = 25_569
_FIRST_DAY, _LAST_DAY = np.datetime64("0001-01-01", "D"), np.datetime64("9999-12-31", "D")


class Dates:
    def __init__(self, shapes: Shapes) -> None:
        self._fields = Fields(shapes, _DATE)
        self.has_zones = self._fields.has("zone")
        self.has_clocks = self._fields.has("second")
        self._moments: dict[tuple[str, ...], Moments] = {}

    def layouts(self, order: str) -> set[str]:
        """What the cells' numbers stand for in this order, such as 'dmy'."""
        return {_layout(match, order) for match in self._fields.matches if match}

    def has_short_years(self, order: str) -> bool:
        return not self._long_year_everywhere() and bool((self._part("y", order) < 100).any())

    def read(self, order: str) -> Moments:
        """NaT for a cell that is no date in this order."""
        layouts = tuple(_layout(match, order) for match in self._fields.matches if match)
        if layouts not in self._moments:  # several orders may read the cells alike
            days = self._days(order)
            self._moments[layouts] = with_seconds(days, self._seconds_in_utc) if self.has_clocks else days
        return self._moments[layouts]

    def _days(self, order: str) -> Moments:
        year, month, day = (self._part(letter, order) for letter in "ymd")
        unnumbered = self._fields.by_shape(lambda match: _month_number(match["month"]))
        unnumbered = np.where(np.isnan(unnumbered), 3 * self._part("q", order) - 2, unnumbered)
        month = np.where(np.isnan(month), unnumbered, month)
        month[self._fields.by_shape(lambda match: bool(_layout(match, order))) != 1] = np.nan
        day[np.isnan(day)] = 1
        if np.isnan(year).all():
            year = _assumed_years(month, day)
        elif not self._long_year_everywhere():
            year = np.where(year < 100, _with_century(np.where(year < 100, year, np.nan)), year)
        return _calendar_days(year, month, day)

    def _long_year_everywhere(self) -> bool:
        return all("9999" in match["day"] for match in self._fields.matches if match)

    def _part(self, letter: str, order: str) -> Floats:
        return self._fields.number_at(partial(_span_of, letter, order))

    @cached_property
    def _seconds_in_utc(self) -> Floats:
        fields = self._fields
        has_clock = fields.by_shape(lambda match: bool(match["second"])) == 1
        zone = np.nan_to_num(fields.number("zone"))
        is_packed = fields.by_shape(lambda match: match["zone"] == "9999") == 1  # +0530
        minutes = np.where(is_packed, zone // 100 * 60 + zone % 100, 60 * zone)
        minutes += np.nan_to_num(fields.number("zone_minutes"))
        sign = fields.by_shape(lambda match: -1 if match["zone_sign"] == "-" else 1)
        return np.where(has_clock, clock_seconds(fields, in_hours=True) - 60 * sign * minutes, 0)


def _numbers(match: re.Match[str]) -> list[Span]:
    """Where the numbers of the day are. 20260304 holds three."""
    spans = [run.span() for run in _RUN.finditer(match.string, *match.span("day"))]
    if [end - start for start, end in spans] != [8]:
        return spans
    start = spans[0][0]
    return [(start, start + 4), (start + 4, start + 6), (start + 6, start + 8)]


def _layout(match: re.Match[str], order: str) -> str:
    """A letter for each number in the cell: year, month, day, or quarter."""
    lengths = [end - start for start, end in _numbers(match)]
    if not lengths or any(length not in (1, 2, 4) for length in lengths) or lengths.count(4) > 1:
        return ""
    if match["quarter"] or ":" in match["day"]:
        return "yq" if lengths == [4, 1] else "qy" if lengths in ([1, 2], [1, 4]) else ""
    if lengths[0] == 4:
        letters = "ymd"
    elif match["month"]:
        letters = "ymd" if order == "year-first" and lengths == [2, 2] else "mdy"
    else:
        letters = _ORDERS[order]
    parts = len(lengths) + bool(match["month"])
    if parts == 2:
        has_year = 4 in lengths or (order == "month-year" and lengths[-1] == 2)
        letters = ("ym" if lengths[0] == 4 else "my") if has_year else letters.replace("y", "")
    if match["month"]:
        letters = letters.replace("m", "")
    fits = parts in (2, 3) and all(
        letter == "y" or size < 4 for letter, size in zip(letters, lengths, strict=True)
    )
    return letters if fits else ""


def _span_of(letter: str, order: str, match: re.Match[str]) -> Span | None:
    layout = _layout(match, order)
    return _numbers(match)[layout.index(letter)] if letter in layout else None


def _month_number(name: str | None) -> int | None:
    return _MONTHS.index(name[:3].lower()) + 1 if name else None


def _assumed_years(month: Floats, day: Floats) -> Floats:
    """Dates with no year end in this year, or in the latest one that gives them their 29 February."""
    turns = count_turns(month + day / 32, 12)
    years = date.today().year + (np.zeros(len(month)) if turns is None else turns)
    leap_days = years[(month == 2) & (day == 29)]
    return years - leap_days[0] % 4 if len(leap_days) else years


def _with_century(years: Floats) -> Floats:
    """Two-digit years lie in the past, unless rows that are in order run on from it into the future."""
    this_year = date.today().year
    past = this_year + 1 - (this_year + 1 - years) % 100
    turns = count_turns(years, 100)
    if turns is None or np.isnan(years).all() or np.abs(np.diff(past[~np.isnan(past)])).max(initial=0) < 75:
        return past
    running = years + 100 * turns
    latest = np.nanmax(running)
    return running + 100 * ((this_year + 50 - latest) // 100)


def _calendar_days(year: Floats, month: Floats, day: Floats) -> Moments:
    is_valid = (year >= 1) & (year <= 9999) & (month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)
    months = np.where(is_valid, (year - 1970) * 12 + month - 1, 0).astype(np.int64)
    # The calendar is slow, so it is asked once for each month, and not for each cell.
    earliest = months.min()
    starts = np.arange(earliest, months.max() + 2).astype("datetime64[M]").astype("datetime64[D]")
    days = starts[months - earliest] + (np.where(is_valid, day, 1).astype(np.int64) - 1)
    return np.where(is_valid & (days < starts[months - earliest + 1]), days, np.datetime64("NaT", "D"))


def with_seconds(days: Moments, seconds: Floats) -> Moments:
    """NaT where the seconds are NaN, or where the result leaves the years 1 to 9999."""
    is_known = np.abs(seconds) < 1e12
    microseconds = np.round(np.where(is_known, seconds, 0) * 1e6).astype("timedelta64[us]")
    moments = days.astype("datetime64[us]") + microseconds
    is_known &= (moments >= _FIRST_DAY) & (moments.astype("datetime64[D]") <= _LAST_DAY)
    return np.where(is_known, moments, np.datetime64("NaT", "us"))


def from_serial(days: Floats) -> Moments:
    """Spreadsheets count days from 30 December 1899."""
    seconds = np.round((np.clip(days, -1e9, 1e9) - _SERIAL_OF_1970) * DAY)
    return with_seconds(np.zeros(len(days), dtype="datetime64[D]"), seconds)


def season_years(shapes: Shapes) -> Floats:
    """2003 for 2003-04 and for 2003/2004. NaN unless the second year follows the first."""
    fields = Fields(shapes, _SEASON)
    start, end = fields.number("start"), fields.number("end")
    return np.where((end == start + 1) | (end == (start + 1) % 100), start, np.nan)


def as_iso(moments: Moments) -> list[str | None]:
    """With no more detail than the column has."""
    # Repeated dates share one string, which saves time and memory.
    ticks, which = np.unique(moments.view(np.int64), return_inverse=True)
    distinct = ticks.view(moments.dtype)
    known = distinct[~np.isnat(distinct)]
    unit = next(
        unit for unit in ("D", "s", "ms", "us") if (known.astype(f"datetime64[{unit}]") == known).all()
    )
    texts = distinct.astype(f"datetime64[{unit}]").astype(StringDType()).astype(object)
    texts[np.isnat(distinct)] = None
    listing: list[str | None] = texts[which].tolist()
    return listing


def spell(moment: np.datetime64) -> str:
    if np.isnat(moment):
        return "no date"
    day: date = moment.astype("datetime64[D]").item()
    return f"{day.day} {day:%B} {day.year}"
