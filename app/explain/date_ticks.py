"""Round moments to mark along an axis whose values are days since 1970."""

import math

import numpy as np

from .ranges import Span, round_up

# Few enough for the labels to fit side by side on a phone.
MOST_TICKS = 4
_DAY = 86_400
_FIRST_DAY, _LAST_DAY = -719_162, 2_932_896  # of the years 1 to 9999
_STEPS_IN_SECONDS = (
    *(1, 2, 5, 10, 15, 30),
    *(60 * minutes for minutes in (1, 2, 5, 10, 15, 30)),
    *(3600 * hours for hours in (1, 2, 3, 6, 12)),
    *(_DAY * days for days in (1, 2, 4, 7, 14)),
)


def date_ticks(span: Span) -> dict[float, str]:
    """Each tick's label, by its value. There are none beyond the calendar, or between two whole seconds."""
    low, high = span
    if low < _FIRST_DAY or high > _LAST_DAY:
        return {}
    least = (high - low) / MOST_TICKS
    step = next((step for step in _STEPS_IN_SECONDS if step >= least * _DAY), None)
    if step is None:
        return _month_ticks(span, least)
    seconds = step * np.arange(math.ceil(low * _DAY / step), math.floor(high * _DAY / step) + 1)
    return {
        second / _DAY: _label(np.datetime64(second, "s"), with_seconds=step < 60)
        for second in seconds.tolist()
    }


def _label(moment: np.datetime64, with_seconds: bool) -> str:
    """The time of day or, at midnight, the date."""
    date, _, time = str(moment).partition("T")
    if time == "00:00:00":
        return date
    return time if with_seconds else time[:5]


def _month_ticks(span: Span, least: float) -> dict[float, str]:
    years = math.ceil(round_up(least / 365))
    step = next((months for months in (1, 2, 3, 6) if months * 31 >= least), 12 * years)
    first, last = (np.datetime64(math.floor(end), "D").astype("datetime64[M]") for end in span)
    months = np.arange(first, last + 1)
    months = months[(months.astype(np.int64) + 12 * 1970) % step == 0]
    days = months.astype("datetime64[D]").astype(np.float64)
    labels = np.datetime_as_string(months, "M" if step < 12 else "Y")
    return {day: label for day, label in zip(days.tolist(), labels.tolist(), strict=True) if day >= span[0]}
