"""The answer to a question on an instructor's own data, whose numbers can be of any size."""

import math
from collections.abc import Callable, Sequence

from ..explain.analysis import with_unit
from ..explain.arithmetic import Quantity, inputs_for
from ..explain.numbers import MINUS, exponent, fixed
from ..learn.quiz.question import APART, Blank, WrongNumber
from ..learn.quiz.tolerance import FINEST_PLACE, bands
from ..stats.terms import power_label


def decimals_for(scale: float) -> int:
    """Enough for three digits of `scale`."""
    return max(0, 2 - exponent(scale))


def blank(
    label: str,
    value: float,
    scale: float,
    wrong: list[WrongNumber],
    worked: Sequence[float] = (),
    unit: str = "",
) -> Blank:
    """An answer that is too small for Canvas is asked for times a power of ten."""
    factor = 1
    if decimals_for(scale) > -FINEST_PLACE:
        factor = 10 ** -exponent(scale)
        label, unit = f"{label} × {power_label('10', -exponent(scale))}", ""
    value, scale, worked = value * factor, scale * factor, [it * factor for it in worked]
    wrong = [WrongNumber(it.value * factor, it.misconception, it.feedback) for it in wrong]
    text = with_unit(fixed(value, decimals_for(scale)), unit)
    return Blank(label, value, text, _distinct(wrong, value, worked, scale), unit, worked=worked, scale=scale)


def _distinct(wrong: list[WrongNumber], value: float, worked: list[float], scale: float) -> list[WrongNumber]:
    """The instructor's data may make a mistake harmless, or like another. Such a mistake cannot be named."""
    kept: list[WrongNumber] = []
    taken = [bands(value, worked, scale)]
    for mistake in wrong:
        # A number that is a million times too large needs no naming, and may have too many digits for a band.
        if not abs(mistake.value - value) < 1e6 * scale:
            continue
        own = bands(mistake.value, scale=scale)
        overlaps = any(a.low <= b.high and b.low <= a.high for others in taken for a in others for b in own)
        near = any(
            math.isclose(mistake.value, it, rel_tol=APART) for it in [value, *(it.value for it in kept)]
        )
        if not (overlaps or near):
            kept.append(mistake)
            taken.append(own)
    return kept


def working(pattern: str, formula: Callable[..., float], scale: float, **inputs: float) -> str:
    """`pattern` filled in and worked out, with as many digits as it takes for the arithmetic to be true as printed."""
    decimals = decimals_for(scale)
    result = formula(**inputs)
    quantities = {name: Quantity.significant(value, 4) for name, value in inputs.items()}
    texts = inputs_for(quantities, {formula: Quantity(result, -decimals)})
    bracketed = {name: f"({text})" if text.startswith(MINUS) else text for name, text in texts.items()}
    return f"{pattern.format(**bracketed)} = {fixed(result, decimals)}"


def three_digits(value: float) -> float:
    return float(f"{value:.3g}")
