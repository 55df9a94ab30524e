"""Times of day and durations, as seconds."""

import re

import numpy as np

from ...stats.arrays import Floats
from ..cells import SPELLED_TIME_SHAPE, TIME_SHAPE
from ..shapes import Shapes
from .fields import Fields

HOUR = 3600
DAY = 24 * HOUR


class Times:
    """A column of cells such as 1:30, 9:30 PM, 26:00:05 and 1h 30min."""

    def __init__(self, shapes: Shapes) -> None:
        self._clocks = Fields(shapes, TIME_SHAPE)
        self._spelled = Fields(shapes, SPELLED_TIME_SHAPE)
        self.has_am_pm = self._clocks.has("half")
        self.has_three_parts = self._clocks.has("third")
        self.has_fractions = self._clocks.has("fraction") or self._spelled.has("fraction")
        self.has_clocks = self._clocks.has("second")
        self._seconds: dict[bool, Floats] = {}

    def seconds(self, in_hours: bool) -> Floats:
        """`in_hours` says that 1:30 is hours and minutes. NaN for a cell that is no time."""
        if in_hours not in self._seconds:
            clocks = clock_seconds(self._clocks, in_hours) + DAY * np.nan_to_num(self._clocks.number("days"))
            self._seconds[in_hours] = np.where(np.isnan(clocks), self._spelled_seconds(in_hours), clocks)
        return self._seconds[in_hours]

    def _spelled_seconds(self, in_hours: bool) -> Floats:
        fields = self._spelled
        hours, minutes, last = (
            np.nan_to_num(fields.number(name)) for name in ("hours", "minutes", "seconds")
        )
        # A number with no unit is in the smallest unit of its neighbours: 58.3 among cells such as 1:02.5.
        bare_unit = 60 if in_hours and not self.has_three_parts else 1

        def last_unit(match: re.Match[str]) -> int:
            if match.string[-1] != "9" or match["minutes"]:
                return 1
            return 60 if match["hours"] else bare_unit

        return 3600 * hours + 60 * minutes + _with_fraction(fields, last) * fields.by_shape(last_unit)


def clock_seconds(fields: Fields, in_hours: bool) -> Floats:
    """Of cells that were matched with the CLOCK pattern."""
    first, second, third = (
        np.nan_to_num(fields.number("first")),
        fields.number("second"),
        fields.number("third"),
    )
    afternoon = fields.by_shape(lambda match: match["half"].lower() == "p" if match["half"] else None)
    first = np.where(np.isnan(afternoon), first, first % 12 + 12 * afternoon)
    whole = 60 * first + second
    whole = np.where(in_hours | ~np.isnan(third), 60 * whole + np.nan_to_num(third), whole)
    return np.where((second >= 60) | (third >= 60), np.nan, _with_fraction(fields, whole))


def _with_fraction(fields: Fields, whole: Floats) -> Floats:
    # One division gives the nearest float to the decimal as written, which a sum would not.
    scale = fields.by_shape(lambda match: 10 ** len(match["fraction"] or ""))
    return (whole * scale + np.nan_to_num(fields.number("fraction"))) / scale


def count_turns(values: Floats, period: int) -> Floats | None:
    """For values that go round in order, as a clock does: which turn each is in, with 0 for the latest.

    None if they are not in order.
    """
    known = ~np.isnan(values)
    running = np.unwrap(values[known], period=period)
    steps = np.diff(running)
    if not ((steps >= 0).all() or (steps <= 0).all()):
        return None
    turns = np.zeros(len(values))
    turns[known] = np.round((running - values[known]) / period)
    turns -= turns.max()
    return turns


def past_noon(seconds: Floats) -> Floats:
    """Times in order on a 12-hour clock with no AM or PM, as 12:30 and then 1:00, counted on from the earliest."""
    turns = count_turns(seconds, DAY // 2)
    return seconds if turns is None else seconds + DAY // 2 * (turns - float(turns.min()))


def past_midnight(seconds: Floats) -> Floats:
    """Times of day, with a day added to those that come after midnight."""
    turns = count_turns(seconds, DAY)
    if turns is not None:
        return seconds + DAY * (turns - float(turns.min()))
    # Times in no order, such as bedtimes: the night ends at the longest gap between them.
    ordered = np.unique(seconds[~np.isnan(seconds)])
    return np.where(seconds <= ordered[np.diff(ordered).argmax()], seconds + DAY, seconds)
