"""Guesses the format of a column of dates or times."""

import re
from dataclasses import dataclass, field

import numpy as np

from ..cells import DATE, NUMBER, TIME
from ..settings import ColumnSettings
from .column_cells import ColumnCells
from .dates import Moments, spell
from .times import DAY, HOUR, count_turns, past_midnight, past_noon

DATE_NAME = re.compile(r"\b(?:date|datum|fecha|day)\b", re.I)

_TIME_NAME = re.compile(r"\b(?:time|hour|utc|gmt|(?:uhr)?zeit|heure|hora|ora|tijd|tid|время)\b|时间|時刻")
_MONTH_NAME = re.compile(r"\b(?:month|monat|mois|mes|mese|maand)\b")
_ORDER_IN_HEADER = {
    "year-first": re.compile(r"yy[-/. ]?mm[-/. ]?dd"),
    "day-first": re.compile(r"\b(?:dd?|tt|jj)[-/.]mm?\b"),
    "month-first": re.compile(r"\bmm?[-/.]dd?\b"),
    "month-year": re.compile(r"\bmm+[-/. ]yy"),
}
_HOURS_IN_HEADER = re.compile(r"\bh(?:h|rs?|ours?)? ?: ?m|[(\[](?:h|hrs?|hours)[)\]]")
_MIN_SEC_IN_HEADER = re.compile(r"\bm(?:m|ins?|inutes?)? ?: ?s")
_MINUTES_IN_HEADER = re.compile(rf"{_MIN_SEC_IN_HEADER.pattern}|[(\[](?:mins?|minutes)[)\]]")

# By the key of a question's option: its label, and the settings that it stands for.
Readings = dict[str, tuple[str, ColumnSettings]]


@dataclass
class Guess:
    settings: ColumnSettings
    example: str = ""  # a cell that the readings differ on
    readings: Readings = field(default_factory=dict)  # empty unless there is a doubt


def guess_date(column: ColumnCells, is_continental: bool) -> Guess:
    if column.counts[NUMBER] > column.counts[DATE] and len(column.first(NUMBER)) != len("20260304"):
        return Guess(ColumnSettings("date", "serial"))
    found = _fitting_orders(column)
    decided = next(iter(found)) if len(found) == 1 else _order_by_evidence(column, found)
    if decided:
        return Guess(ColumnSettings("date", decided))
    first, second, *_ = found.values()
    row = int(np.argmax(first.view(np.int64) != second.view(np.int64)))
    readings = {
        order: (f"{spell(moments[row])} ({order.replace('-', ' ')})", ColumnSettings("date", order))
        for order, moments in found.items()
    }
    customary = "day-first" if is_continental or "/" not in column.text(row) else "month-first"
    likeliest = max(found, key=lambda order: (*_merits(order, found[order]), order == customary))
    return Guess(ColumnSettings("date", likeliest), column.text(row), readings)


def _fitting_orders(column: ColumnCells) -> dict[str, Moments]:
    """The different readings that make dates of the most cells."""
    dates, example = column.dates, column.first(DATE)
    orders = ["day-first", "month-first", "month-year"]
    if re.match(r"\d{4}", example):
        orders.insert(0, "year-first")
    elif re.match(r"\d\d-\d\d-\d\d\b", example) or _ORDER_IN_HEADER["year-first"].search(column.header):
        orders.append("year-first")
    elif example[:1].isalpha():
        orders = ["month-first", "month-year"]
    found: dict[str, Moments] = {}
    for order in orders:
        moments = dates.read(order)
        if not any(np.array_equal(moments, other, equal_nan=True) for other in found.values()):
            found[order] = moments
    fewest = min(np.isnat(moments).sum() for moments in found.values())
    return {order: moments for order, moments in found.items() if np.isnat(moments).sum() == fewest}


def _order_by_evidence(column: ColumnCells, found: dict[str, Moments]) -> str | None:
    for order, pattern in _ORDER_IN_HEADER.items():
        if order in found and pattern.search(column.header):
            return order
    if _MONTH_NAME.search(column.header):
        monthly = [order for order, moments in found.items() if _are_first_days(moments)]
        if len(monthly) == 1:
            return monthly[0]
    if "month-year" in found and len(found) == 2:
        # Sep 10, Sep 12 are days, and Jan 24, Feb 24 are months: the part that changes is the smaller one.
        years = found["month-year"][~np.isnat(found["month-year"])].astype("datetime64[M]").astype(np.int64)
        steps = np.diff(years)
        same_month, same_number = (steps % 12 == 0) & (steps != 0), (np.diff(years // 12) == 0) & (steps != 0)
        if same_month.sum() > same_number.sum():
            return next(order for order in found if order != "month-year")
        if same_number.sum() > 2 * same_month.sum() and not DATE_NAME.search(column.name):
            return "month-year"
    return None


def _are_first_days(moments: Moments) -> bool:
    known = moments[~np.isnat(moments)]
    return bool((known == known.astype("datetime64[M]")).all())


def _merits(order: str, moments: Moments) -> tuple[bool, bool, bool, int]:
    """Whether the dates are in order, have their day, are evenly spaced, and how usual such a series is."""
    steps = np.diff(moments[~np.isnat(moments)]) / np.timedelta64(1, "D")
    sizes = np.abs(steps[steps != 0])
    is_even = len(sizes) > 1 and sizes.max() < 4 * sizes.min()
    # A year of monthly figures is likelier than 1 to 12 January, but days in a row than the 4th of each month.
    if _are_first_days(moments):
        likelihood = 2 if len(sizes) >= 11 else 1
    else:
        likelihood = int(sizes.max(initial=0) < 28)
    return bool((steps >= 0).all() or (steps <= 0).all()), order != "month-year", bool(is_even), likelihood


def guess_time(column: ColumnCells) -> Guess:
    times, example = column.times, column.first(TIME)
    as_minutes, as_hours = ColumnSettings("time", "minutes"), ColumnSettings("time", "hours")
    says_hours = times.has_am_pm or _HOURS_IN_HEADER.search(column.header) or column.unit == "h"
    says_minutes = _MINUTES_IN_HEADER.search(column.header) or column.unit == "min"
    if not says_hours and (says_minutes or not times.has_clocks):
        return _guess_padded_minutes(column) or Guess(as_minutes)
    in_hours = times.seconds(in_hours=True)
    if says_hours or np.array_equal(in_hours, times.seconds(in_hours=False), equal_nan=True):
        return _guess_noon(column) or _guess_midnight(column) or Guess(as_hours)
    if times.has_three_parts or times.has_fractions:
        return Guess(as_minutes)
    if guess := _guess_noon(column) or _guess_midnight(column):
        return guess
    readings = {"minutes": ("minutes and seconds", as_minutes), "hours": ("hours and minutes", as_hours)}
    is_short = re.match(r"0?0?:", example) or column.counts[NUMBER] or (in_hours > DAY).any()
    return Guess(as_minutes if is_short else as_hours, example, readings)


def _guess_padded_minutes(column: ColumnCells) -> Guess | None:
    """A spreadsheet takes 1:30 for hours and minutes, whatever the header says, and saves it as 1:30:00."""
    seconds = column.times.seconds(in_hours=False)
    if not (_MIN_SEC_IN_HEADER.search(column.header) and column.times.has_three_parts):
        return None
    if (seconds % 60 > 0).any():
        return None
    row = int(np.argmax(np.nan_to_num(seconds)))
    as_padded, as_written = ColumnSettings("time", "padded-minutes"), ColumnSettings("time", "minutes")
    readings = {
        "padded-minutes": (f"{seconds[row] / 60:g} seconds", as_padded),
        "minutes": (f"{seconds[row] / 60:g} minutes", as_written),
    }
    return Guess(as_padded if seconds[row] >= HOUR else as_written, column.text(row), readings)


def _guess_noon(column: ColumnCells) -> Guess | None:
    """None unless these may be times in order on a 12-hour clock, which goes from 12:59 to 1:00."""
    seconds = column.times.seconds(in_hours=True)
    known = seconds[~np.isnan(seconds)]
    if column.times.has_am_pm or len(known) < 3 or known.min() < HOUR or known.max() >= 13 * HOUR:
        return None
    running = past_noon(known)
    if np.array_equal(running, known) or np.abs(np.diff(running)).max() > 3 * HOUR:
        return None
    as_running = ColumnSettings("time", "past-noon")
    readings = {
        "past-noon": ("after 12:59 on a 12-hour clock", as_running),
        "hours": ("early in the same day", ColumnSettings("time", "hours")),
    }
    return Guess(as_running, column.text(int(np.nanargmin(seconds))), readings)


def _guess_midnight(column: ColumnCells) -> Guess | None:
    """None unless these may be times of day on both sides of midnight."""
    seconds = column.times.seconds(in_hours=True)
    if not (seconds > DAY / 2).any() or (seconds > DAY).any():
        return None
    running, as_running = past_midnight(seconds), ColumnSettings("time", "past-midnight")
    if np.array_equal(running, seconds, equal_nan=True):
        return None
    known = running[~np.isnan(running)]
    if count_turns(seconds, DAY) is not None and np.median(np.abs(np.diff(known))) <= DAY / 4:
        return Guess(as_running)
    if np.ptp(known) >= DAY / 2:
        return None
    readings = {
        "past-midnight": ("after midnight, so later than the evening", as_running),
        "hours": ("early in the same day", ColumnSettings("time", "hours")),
    }
    return Guess(as_running, column.text(int(np.nanargmin(seconds))), readings)


def guess_time_of_date(column: ColumnCells, dates: ColumnCells) -> Guess | None:
    """None unless the times may complete the dates beside them. A runner's diary has dates beside durations."""
    times, seconds = column.times, column.times.seconds(in_hours=True)
    says_hours = times.has_am_pm or _HOURS_IN_HEADER.search(column.header)
    if column.counts[NUMBER] or (times.has_fractions and not times.has_three_parts):
        return None
    if (seconds > DAY).any() or dates.dates.has_clocks or not times.has_clocks:
        return None
    if _MINUTES_IN_HEADER.search(column.header) and not says_hours:
        return None
    joined = ColumnSettings("time", "with-date")
    days = np.array(dates.texts, dtype=object)
    steps = np.diff(seconds)[days[1:] == days[:-1]]
    if len(steps) > 1 and max((steps >= 0).mean(), (steps <= 0).mean()) > 0.9:
        return Guess(joined)
    if not (_TIME_NAME.search(column.header) and (seconds > 5 * HOUR).any()):
        return None
    # 08:30 and 14:00:05 are as a clock writes them. 21:10 may as well be the time for a run.
    if says_hours or times.has_three_parts or any(text.startswith("0") for text in column.texts):
        return Guess(joined)
    readings = {
        "with-date": ("a time of day", joined),
        "minutes": ("minutes and seconds", ColumnSettings("time", "minutes")),
    }
    return Guess(joined, column.first(TIME), readings)
