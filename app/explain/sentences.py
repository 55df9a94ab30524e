"""The result in plain sentences, in the data's own names and units. It never claims cause."""

import math

import numpy as np

from ..scene.groups import Grouping
from ..scene.problem import numbers
from ..stats.errors import listed
from ..stats.group_lines import group_coefficients
from ..stats.transforms import LOG_BASES
from .analysis import Analysis, date_text, with_unit
from .equation import coefficient_texts
from .numbers import MINUS, count, exponent, number, percent, printed_value, spoken, typed
from .time_units import DAY, TimeUnit, time_unit

# The least |r| for each word. Conventions differ between fields; these are common in first courses.
_STRENGTHS = ((0.9, "very strong"), (0.7, "strong"), (0.4, "moderate"), (0.2, "weak"), (0.0, "very weak"))
# x = 0 is near the data if the gap to it is at most this share of their range.
_NEAR_SHARE = 0.25


def sentence(analysis: Analysis) -> str:
    if analysis.reason:
        return analysis.reason
    if analysis.scene.hides("sentence"):
        return ""
    fit, x, y = analysis.fit, analysis.x_name, analysis.y_name
    weighted = "weighted " if analysis.scene.weighting else ""
    if analysis.constant:
        mean = with_unit(coefficient_texts(fit)[0], analysis.y_unit)
        return f"A constant takes no notice of {x}: it is the {weighted}mean of {y}, {mean}."
    if fit.flat:
        return f"{y} is the same at every point, so the fit is flat and there is no variation to explain."
    explained = percent(fit.r_squared)
    share = f"{explained} of the {weighted}variation in {y}" + (
        "" if fit.design.intercept else ", measured from 0"
    )

    if analysis.grouping:
        return _group_sentences(analysis, analysis.grouping, share)
    if not analysis.scatter:
        names = listed([analysis.scene.columns[index].name for index in analysis.scene.x], most=4)
        if pairs := len(fit.problem.model.interactions):
            names += f", with {count(pairs, 'interaction')},"
        return f"A model on {names} accounts for {share}."
    if not analysis.straight:
        degree = analysis.scene.model.degree
        return f"A curve of degree {degree} in {x} accounts for {share}; its slope changes along the curve."
    if fit.slope == 0 or abs(fit.r) < 0.0005:
        return f"{y} has no straight-line trend with {x}: the line is flat and accounts for {share}."

    change = rate_phrase(analysis, fit.p - 1, analysis.scene.x[0])
    if not fit.design.intercept:
        return f"On a line through the origin, {y} is on average {change}, which accounts for {share}."
    strength = "perfect" if fit.exact else next(word for least, word in _STRENGTHS if abs(fit.r) >= least)
    direction = "positive" if fit.slope > 0 else "negative"
    sentences = [
        f"On average, {y} is {change}.",
        _intercept_sentence(analysis),
        f"The line accounts for {share}: a {strength} {direction} association.",
    ]
    return " ".join(filter(None, sentences))


def _group_sentences(analysis: Analysis, grouping: Grouping, share: str) -> str:
    """It names the groups at the two extremes. The Groups card has them all."""
    fit, y, by = analysis.fit, analysis.y_name, analysis.scene.columns[grouping.column].name
    # The last coefficient is a strip's mean, or a line's slope.
    last = {
        grouping.names[code]: [*group_coefficients(fit, row, fit.coefficients).values()][-1]
        for code, row in grouping.examples(fit.problem).items()
    }
    low, high = min(last, key=last.__getitem__), max(last, key=last.__getitem__)
    if grouping.number is None:
        if low == high or not fit.ssr:
            return f"The mean of {y} is the same for every {by}, and the groups account for {share}."
        gap = last[high] - last[low]
        dated = analysis.fits_dates(analysis.scene.y)
        means = [
            date_text(last[name]) if dated else with_unit(number(last[name], gap), analysis.y_unit)
            for name in (low, high)
        ]
        ends = f"{means[0]} ({low}) to {means[1]} ({high})"
        return f"By {by}, the mean of {y} runs from {ends}. The groups account for {share}."
    parallel = not fit.problem.model.interactions
    if fit.problem.model.degree > 1:
        curves = "Curves of one shape, at a height" if parallel else "Separate curves, one"
        return f"{curves} for each {by}, account for {share}."
    step = step_phrase(analysis, grouping.number)
    least, most = (_change(analysis, last[name], grouping.number) for name in (low, high))
    if parallel or low == high:
        return (
            f"Within each {by}, {y} is on average {most} for {step}. The parallel lines account for {share}."
        )
    rest = f"; the other {'slope lies' if len(last) == 3 else 'slopes lie'} between" if len(last) > 2 else ""
    ends = f"{most} for {high}, and {least} for {low}"
    return f"For {step}, {y} is on average {ends}{rest}. The lines account for {share}."


def _intercept_sentence(analysis: Analysis) -> str:
    """Empty where x = 0 is far from the data, or is no value that a reader would recognise."""
    fit, scene = analysis.fit, analysis.scene
    axis = fit.design.axes[0]
    near = max(axis.low, -axis.high) <= _NEAR_SHARE * (axis.high - axis.low)
    if not near or analysis.transformed or analysis.fits_dates(scene.x[0]) or analysis.fits_dates(scene.y):
        return ""
    # An intercept that the equation prints as 0 is only rounding error.
    height = spoken(fit.intercept if printed_value(coefficient_texts(fit)[0]) else 0)
    return f"Where {analysis.x_name} is 0, the line predicts {with_unit(height, analysis.y_unit)}."


def rate_phrase(analysis: Analysis, term: int, index: int) -> str:
    """'0.101 V higher for each second later', for a term of degree 1 and the column that it comes from."""
    fit = analysis.fit
    slope = float(fit.coefficients[term]) if printed_value(coefficient_texts(fit)[term]) else 0.0
    return f"{_change(analysis, slope, index)} for {step_phrase(analysis, index)}"


def _change(analysis: Analysis, slope: float, index: int) -> str:
    """'0.101 V higher', for one step in the column at `index`."""
    step = _step_unit(analysis, index)
    change = slope * (step.days if step else 1)
    rise = time_unit(abs(change)) if analysis.fits_dates(analysis.scene.y) else DAY
    return slope_phrase(analysis, spoken(change / rise.days), rise)


def slope_phrase(analysis: Analysis, coefficient: str, unit: TimeUnit = DAY) -> str:
    """'89.07 MPa lower', or for dates '2.5 hours earlier'."""
    size, falls = coefficient.removeprefix(MINUS), coefficient.startswith(MINUS)
    if analysis.fits_dates(analysis.scene.y):
        return f"{size} {unit.name}{'' if size == '1' else 's'} {'earlier' if falls else 'later'}"
    return f"{with_unit(size, analysis.y_unit)} {'lower' if falls else 'higher'}"


def step_phrase(analysis: Analysis, index: int | None = None) -> str:
    """'each increase of 1 kN in load', for the first predictor or the column at `index`."""
    index = analysis.scene.x[0] if index is None else index
    column = analysis.scene.columns[index]
    if unit := _step_unit(analysis, index):
        return f"each {unit.name} later" + ("" if analysis.scatter else f" in {column.name}")
    if analysis.x_transform.name != "none":
        return f"each increase of 1 in {analysis.x_transform.label.format(column.name)}"
    return f"each increase of {with_unit('1', column.unit)} in {column.name}"


def _step_unit(analysis: Analysis, index: int) -> TimeUnit | None:
    column = analysis.scene.columns[index]
    if not analysis.fits_dates(index):
        return None
    return time_unit(float(np.ptp(analysis.problem.used(numbers(column)))))


def log_reading(analysis: Analysis) -> list[str]:
    """A straight line on a log scale, read in the data's own terms."""
    x_scale, y_scale = analysis.x_transform.name, analysis.y_transform.name
    if not (analysis.straight and analysis.transformed and {x_scale, y_scale} <= {"none", *LOG_BASES}):
        return []
    fit, x, y = analysis.fit, analysis.x_column, analysis.y_column
    if x_scale in LOG_BASES:
        step, words = math.log(2, LOG_BASES[x_scale]), f"Each doubling of {x.name}"
    elif unit := _step_unit(analysis, analysis.scene.x[0]):
        step, words = unit.days, f"Each {unit.name} later"
    else:
        step = 10.0 ** exponent((fit.design.axes[0].high - fit.design.axes[0].low) / 2)
        words = f"Each increase of {with_unit(typed(step), x.unit)} in {x.name}"
    if y_scale not in LOG_BASES:
        return [
            f"{words} goes with {y.name} that is on average {slope_phrase(analysis, number(fit.slope * step))}."
        ]
    with np.errstate(over="ignore"):
        factor = float(np.power(LOG_BASES[y_scale], fit.slope * step))
    return [f"{words} goes with a median {y.name} that is {number(factor, abs(factor - 1))} times as large."]
