"""Checks one phone's answer, and sums up a whole round of them."""

from typing import Any

import msgspec
import numpy as np
from msgspec import Struct

from ..explain.analysis import date_text
from ..explain.numbers import DASH, count, fixed, number, percent, typed
from ..scene.schema import Pair
from ..stats.errors import InputError
from .questions import Line, PhoneAxis, PhonePlot, PhoneQuestion, Solution

# A line may pass this many heights of the plot above or below it. Within that, its arithmetic cannot overflow.
MOST_PLOT_HEIGHTS = 1e6


class Bar(Struct):
    count: int
    share: float
    label: str


class Tally(Struct, omit_defaults=True):
    bars: list[Bar] = []
    median: Line | None = None
    median_slope: str = ""
    verdict: str = ""  # how the lines compare with the true one, once that is revealed


def checked_answer(question: PhoneQuestion, answer: object) -> int | Pair | Line:
    """An answer is made of numbers only, so a student can put no words on the projector."""
    if not question.plot:
        last = len(question.choices) - 1
        if type(answer) is not int or not 0 <= answer <= last:
            raise InputError(f"The answer must be a choice's index, from 0 to {last}.")
        return answer
    if question.kind == "point":
        return _checked_point(question.plot, answer)
    return _checked_line(question.plot, answer)


def _converted(answer: object, shape: Any, description: str) -> Any:
    try:
        return msgspec.convert(answer, shape)
    except msgspec.ValidationError:
        raise InputError(f"The answer must be {description}.") from None


def _checked_point(plot: PhonePlot, answer: object) -> Pair:
    """It must be in view, which also catches a value in the wrong unit."""
    point: Pair = _converted(answer, Pair, "a point, as [x, y]")
    for axis, value in zip((plot.x, plot.y), point, strict=True):
        low, high = axis.range
        if not low <= value <= high:
            raise InputError(f"{axis.title} must be from {_on_axis(axis, low)} to {_on_axis(axis, high)}.")
    return point


def _on_axis(axis: PhoneAxis, value: float) -> str:
    return date_text(value) if axis.dates else typed(value, 6)


def _checked_line(plot: PhonePlot, answer: object) -> Line:
    line: Line = _converted(answer, Line, "two points on a line, as [[x, y], [x, y]]")
    (x0, y0), (x1, _) = line
    bottom, top = plot.y.range
    reach = MOST_PLOT_HEIGHTS * (top - bottom)
    if x0 == x1 or not all(abs(y0 + _slope(line) * (x - x0) - bottom) <= reach for x in plot.x.range):
        raise InputError("This line is vertical, or far outside the plot.")
    return line


def _slope(line: Line) -> float:
    (x0, y0), (x1, y1) = line
    return (y1 - y0) / (x1 - x0)


def slope_text(question: PhoneQuestion, answer: Any) -> str:
    return number(_slope(answer)) if question.kind == "line" else ""


def tally(question: PhoneQuestion, answers: list[Any], solution: Solution | None) -> Tally:
    if question.kind == "choice":
        return Tally(
            bars=[_bar(answers.count(index), len(answers)) for index in range(len(question.choices))]
        )
    if question.kind == "line" and question.plot and answers:
        median, slope = _median_line(answers, question.plot.x.range)
        return Tally(median=median, median_slope=number(slope), verdict=_verdict(answers, solution))
    return Tally()


def _bar(votes: int, total: int) -> Bar:
    if not total:
        return Bar(0, 0.0, DASH)
    share = votes / total
    # A whole number is easier to read from afar, but one vote in 300 must not show as 0%.
    return Bar(votes, share, f"{fixed(100 * share, 0)}%" if 0.01 <= share <= 0.99 else percent(share))


def _median_line(lines: list[Line], x_range: Pair) -> tuple[Line, float]:
    """It has the median of the slopes, and the median of the heights at the middle of the plot."""
    x0, y0, x1, y1 = np.array(lines).reshape(-1, 4).T
    slopes, middle = (y1 - y0) / (x1 - x0), sum(x_range) / 2
    slope, height = float(np.median(slopes)), float(np.median(y0 + slopes * (middle - x0)))
    left, right = ((x, height + slope * (x - middle)) for x in x_range)
    return (left, right), slope


def _verdict(lines: list[Line], solution: Solution | None) -> str:
    """It names the true slope, so it stays true if a point is dragged after the reveal."""
    if not solution or not solution.line:
        return ""
    slopes, true_slope = np.array([_slope(line) for line in lines]), _slope(solution.line)
    above, below = int(np.sum(slopes > true_slope)), int(np.sum(slopes < true_slope))
    side = "above" if above >= below else "below"
    return f"{count(max(above, below))} of {count(len(lines))} drew a slope {side} {solution.slope}."
