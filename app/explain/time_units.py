"""The unit in which to speak of a date column. The fit itself always counts in days."""

from typing import NamedTuple


class TimeUnit(NamedTuple):
    name: str
    days: float


DAY = TimeUnit("day", 1)
_UNITS = (
    TimeUnit("year", 365.25),
    TimeUnit("month", 365.25 / 12),
    DAY,
    TimeUnit("hour", 1 / 24),
    TimeUnit("minute", 1 / 1440),
    TimeUnit("second", 1 / 86_400),
)
FEWEST_IN_A_SPAN = 3


def time_unit(span: float) -> TimeUnit:
    """The longest unit that fits into a span of so many days at least three times."""
    return next((unit for unit in _UNITS if span >= FEWEST_IN_A_SPAN * unit.days), _UNITS[-1])
