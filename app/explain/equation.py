"""The fitted equation, with enough digits to reproduce the drawn curve over the data."""

import unicodedata
from collections.abc import Sequence

from ..stats.design import power_label
from ..stats.fit import Fit
from .numbers import MINUS, exponent, to_place

SIGNIFICANT_DIGITS = 4


def coefficient_text(value: float, sway: float) -> str:
    """`sway` is the change in this coefficient that would move the curve by the whole range of y.

    Four significant digits, but always fine enough to place the curve within a pixel, and never much finer.
    """
    anchor = exponent(sway)
    wanted = exponent(value) - SIGNIFICANT_DIGITS + 1 if value else anchor - SIGNIFICANT_DIGITS + 1
    usual = max(wanted, anchor - 4)
    text = to_place(value, min(usual, exponent(sway / 3) - 2))
    short = to_place(value, usual)
    # Further digits that are all 0 add nothing.
    return short if text.startswith(short) and not text[len(short) :].strip("0.") else text


def coefficient_texts(fit: Fit, values: Sequence[float] | None = None) -> list[str]:
    """The fit's coefficients, or other values for the same terms."""
    height = (0.0 if fit.flat else fit.high - fit.low) or abs(fit.high) or 1.0
    axes = fit.design.axes
    return [
        coefficient_text(value, height / max(-axes[predictor].low, axes[predictor].high) ** power)
        for value, (_, predictor, power) in zip(
            fit.coefficients.tolist() if values is None else values, fit.design.terms, strict=True
        )
    ]


def symbols(fit: Fit) -> tuple[str, str]:
    """The letters for x and y: the columns' own names if they are letters already."""
    x, y = fit.problem.predictors[0].name, fit.problem.y_name
    return (x, y) if len(x) == len(y) == 1 and x != y and (x + y).isalpha() else ("x", "y")


def equation(fit: Fit) -> str:
    problem = fit.problem
    x, y = symbols(fit)
    single = len(problem.predictors) == 1 and not problem.predictors[0].indicator
    right = ""
    for text, term in zip(coefficient_texts(fit), fit.design.terms, strict=True):
        if term.power:
            name = power_label(problem.x_transform.label.format(x), term.power) if single else term.name
            name = f"[{name}]" if problem.predictors[term.predictor].indicator else name
            tight = single and problem.x_transform.name == "none" and "e" not in text + x
            text += ("" if tight else "·") + name
        sign = MINUS if text.startswith(MINUS) else "+"
        right += f" {sign} {text.removeprefix(MINUS)}" if right else text
    estimate = unicodedata.normalize("NFC", f"{y}\N{COMBINING CIRCUMFLEX ACCENT}")
    return f"{problem.y_transform.label.format(estimate)} = {right}"


def line_text(y: str, intercept: str, slope: str, x: str = "x") -> str:
    """'y = 4 − 0.6x', from coefficients that are already formatted."""
    return f"{y} = {intercept} {MINUS if slope.startswith(MINUS) else '+'} {slope.removeprefix(MINUS)}{x}"
