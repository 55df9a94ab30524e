"""A column's dates, under one format; and its times of day or durations."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

ISO = "iso"
DAY_FIRST, MONTH_FIRST, YEAR_FIRST = "day-first", "month-first", "year-first"
# A lenient parser decides cell by cell, and reads 12/01 and 13/01 in different orders. strptime never does.
FORMATS = {
    DAY_FIRST: ("%d %m %Y", "%d %m %y", "%d %b %Y", "%d %b %y"),
    MONTH_FIRST: ("%m %d %Y", "%m %d %y", "%b %d %Y", "%b %d %y", "%b %Y", "%b %y", "%m %Y"),
    YEAR_FIRST: ("%Y %m %d", "%Y %b %d", "%Y %m", "%Y %b", "%y %m %d"),
}
CELLS_TO_SCREEN = 60

_CLOCK = re.compile(r"(\d+):([0-5]\d)(?::([0-5]\d))?([.,]\d+)? ?([ap]m)?", re.I)
_CLOCK_AFTER_DAY = re.compile(rf"(?:T|,? +){_CLOCK.pattern} ?(?:Z|UTC|([-+]\d\d):?(\d\d)?)?$", re.I)
_PARTS = re.compile(r"\d+|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.I)

Dates = list[datetime | None]


def readings(cells: list[str]) -> dict[str, Dates]:
    """The cells in each order of day, month and year that reads as many of them as any other does."""
    with suppress(ValueError, OverflowError):
        return {ISO: [_in_utc(datetime.fromisoformat(cell)) for cell in cells]}
    days, times = zip(*map(_split, cells), strict=True)
    distinct = list(dict.fromkeys(days))
    screen = distinct[:: len(distinct) // CELLS_TO_SCREEN + 1]
    fits = {
        (order, pattern): sum(_day(day, pattern) is not None for day in screen)
        for order, patterns in FORMATS.items()
        for pattern in patterns
    }
    found: dict[str, Dates] = {}
    for (order, pattern), count in fits.items():
        if count == max(fits.values()) and order not in found:
            known = {day: _day(day, pattern) for day in distinct}
            dates = list(map(_combine, map(known.__getitem__, days), times))
            if dates not in found.values():
                found[order] = dates
    fewest = min(dates.count(None) for dates in found.values())
    return {order: dates for order, dates in found.items() if dates.count(None) == fewest}


def from_serial(days: float) -> datetime:
    return datetime(1899, 12, 30) + timedelta(seconds=round(days * 86_400))


def as_iso(dates: Dates) -> list[str | None]:
    whole_days = all(moment.time() == time.min for moment in dates if moment)
    write = date.isoformat if whole_days else datetime.isoformat
    return [write(moment) if moment else None for moment in dates]


def seconds(cell: str, short_is_hours: bool) -> float:
    """Of a time or duration; NaN if it is neither. 1:30 alone may be hours or minutes."""
    match = _CLOCK.fullmatch(cell)
    return _seconds(match, short_is_hours) if match else float("nan")


def _seconds(match: re.Match[str], short_is_hours: bool) -> float:
    first, second, third, fraction, half = match.group(1, 2, 3, 4, 5)
    lead = int(first) % 12 + 12 * (half.lower() == "pm") if half else int(first)
    whole = lead * 60 + int(second)
    if third or short_is_hours:
        whole = whole * 60 + int(third or 0)
    return float(f"{whole}.{fraction[1:]}") if fraction else whole


def _in_utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


def _split(cell: str) -> tuple[str, float]:
    """The day, and the seconds since its midnight in UTC."""
    if ":" not in cell:
        return cell, 0
    match = _CLOCK_AFTER_DAY.search(cell)
    if not match:
        return "", 0
    hours, minutes = match[6] or "0", match[7] or "0"
    offset = (abs(int(hours)) * 60 + int(minutes)) * (-60 if hours.startswith("-") else 60)
    return cell[: match.start()], _seconds(match, short_is_hours=True) - offset


def _day(text: str, pattern: str) -> datetime | None:
    # Only ISO-like dates put a two-digit year first.
    if pattern.startswith("%y") and "-" not in text:
        return None
    try:
        return datetime.strptime(" ".join(_PARTS.findall(text)), pattern)
    except ValueError:
        return None


def _combine(day: datetime | None, after_midnight: float) -> datetime | None:
    try:
        return day + timedelta(seconds=after_midnight) if day and after_midnight else day
    except OverflowError:
        return None
