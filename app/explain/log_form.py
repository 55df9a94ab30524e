"""A straight line on a log of y, as people write it: y = A·e^(bx), or y = A·x^b."""

import math

import numpy as np

from ..stats.fit import Fit
from ..stats.transforms import LOG_BASES
from .analysis import Analysis
from .arithmetic import Quantity
from .equation import SIGNIFICANT_DIGITS, estimate_name, names
from .numbers import MINUS, exponent, printed_value, to_place, typed

_PRINTED_BASES = {"log": "e", "log10": "10"}
# Past these, x is measured from a round value among the data, so that a calculator can follow.
MOST_DIGITS, LARGEST_POWER = 9, 30
# Of y's range. The printed curve stays this near the fitted one.
TOLERANCE = 0.003


def log_form(analysis: Analysis, *, in_words: bool = False) -> str:
    """Empty for any other model, and where no number of digits would make it true."""
    x_scale, y_scale = analysis.x_transform.name, analysis.y_transform.name
    if not (analysis.straight and y_scale in LOG_BASES and x_scale in ("none", *LOG_BASES)):
        return ""
    fit, is_power = analysis.fit, x_scale != "none"
    x = fit.problem.used(fit.problem.predictors[0].values)
    low, high = float(x.min()), float(x.max())
    middle = round((low + high) / 2, -exponent((high - low) / 2 or high))
    plain = 1.0 if is_power else 0.0
    for origin, most_digits in ((plain, MOST_DIGITS), (middle or plain, 15)):
        if texts := _texts(fit, (low, high), origin, most_digits):
            x_name, y_name = names(fit, in_words=in_words)
            curve = (
                _power(x_name, texts[1], origin)
                if is_power
                else _exponential(x_name, texts[1], origin, _PRINTED_BASES[y_scale])
            )
            return f"{estimate_name(y_name)} = {texts[0]}·{curve}"
    return ""


def _texts(fit: Fit, ends: tuple[float, float], origin: float, most_digits: int) -> tuple[str, str] | None:
    """A and b, with the fewest digits that reproduce the curve. A is the curve's height at `origin`."""
    x_transform, ln_base = fit.problem.x_transform, math.log(LOG_BASES[fit.problem.y_transform.name])
    x = np.linspace(*ends, 9)
    ln_a, *ln_curve = ln_base * fit.at([x_transform.forward(np.array([origin, *x]))])
    if abs(ln_a) > LARGEST_POWER * math.log(10) and origin not in ends and not ends[0] < origin < ends[1]:
        return None
    if x_transform.name == "none":
        b, steps = fit.slope, ln_base * (x - origin)
    else:
        b, steps = fit.slope * ln_base / math.log(LOG_BASES[x_transform.name]), np.log(x / origin)
    with np.errstate(all="ignore"):
        a, curve = float(np.exp(ln_a)), np.exp(ln_curve)
        low, high = np.exp(ln_base * np.array([fit.low, fit.high]))
        for digits in range(SIGNIFICANT_DIGITS, most_digits + 1) if 0 < a < math.inf else ():
            texts = [to_place(value, Quantity.significant(value, digits).place) for value in (a, b)]
            printed_a, printed_b = (float(printed_value(text)) for text in texts)
            if np.abs(printed_a * np.exp(printed_b * steps) - curve).max() <= TOLERANCE * (
                (high - low) or high
            ):
                return texts[0], texts[1]
    return None


def _exponential(x: str, rate: str, origin: float, base: str) -> str:
    if origin:
        x = f"({x} {'+' if origin < 0 else MINUS} {typed(abs(origin), 15)})"
    # An e beside a letter could be misread as a power of ten.
    times = "" if len(x) == 1 and "e" not in rate + x else "·"
    return f"{base}^({rate}{times}{x})"


def _power(x: str, power: str, origin: float) -> str:
    if origin != 1:
        x = f"({x}/{typed(origin, 15)})"
    elif " " in x:
        x = f"({x})"
    return f"{x}^{power}" if power.replace(".", "").isdigit() else f"{x}^({power})"
