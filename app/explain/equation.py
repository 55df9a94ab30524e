"""The fitted equation and its coefficients, with enough digits to reproduce the drawn curve over the data."""

import math
import re
import unicodedata
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from ..stats.fit import Fit
from ..stats.group_lines import group_coefficients
from ..stats.inference import t_critical
from ..stats.terms import Term, power_label
from .numbers import MINUS, exponent, to_place, typed

SIGNIFICANT_DIGITS = 4
# Where a term's coefficient would need more, the equation uses powers of (x − c). The intercept can need one digit
# more than the terms, and a calculator takes ten.
MOST_DIGITS = 9
# For x's and y's names together. It does not depend on the numbers, so the names stay during a drag.
MOST_NAME_LETTERS = 26
# Other signs, as in "water/cement" or "2020", would read as part of the arithmetic.
_WORDS = re.compile(r"[^\W\d_][\w ]*")


class _Digits:
    """How many digits each of a fit's coefficients needs."""

    def __init__(self, fit: Fit) -> None:
        self._sways, self._margins = _sways(fit), _margins(fit)
        self.centres = _centres(fit, self._sways)
        self.own_texts = [self.text(term, value) for term, value in enumerate(fit.coefficients.tolist())]

    def text(self, term: int, value: float) -> str:
        # Beside a centred equation the raw coefficients do not have to reproduce the curve.
        sway = (abs(value) if any(self.centres) else 0) or self._sways[term]
        return _text(value, sway, self._margins[term], len(self._sways))


# One frame prints the same fit's coefficients about ten times.
_KNOWN_DIGITS: WeakKeyDictionary[Fit, _Digits] = WeakKeyDictionary()


def _digits(fit: Fit) -> _Digits:
    return _KNOWN_DIGITS.get(fit) or _KNOWN_DIGITS.setdefault(fit, _Digits(fit))


def coefficient_texts(fit: Fit) -> list[str]:
    """Each is fine enough to lie inside its printed interval."""
    return _digits(fit).own_texts


def slope_text(fit: Fit, slope: float) -> str:
    """Another line's slope, to the same digits as the fit's own."""
    return _digits(fit).text(-1, slope)


def is_centred(fit: Fit) -> bool:
    """Whether the equation is in powers of (x − c), and so has other coefficients than the fit's table."""
    return any(_digits(fit).centres)


def symbols(fit: Fit) -> tuple[str, str]:
    """The letters for x and y: the columns' own names if they are letters already."""
    x, y = fit.problem.predictors[0].name, fit.problem.y_name
    return (x, y) if len(x) == len(y) == 1 and x != y and (x + y).isalpha() else ("x", "y")


def names(fit: Fit, *, in_words: bool) -> tuple[str, str]:
    """In words, the columns' own names where they fit, and else letters. A curve would repeat x's name in every term."""
    x, y = fit.problem.predictors[0].name, fit.problem.y_name
    if fit.problem.predictors[0].indicator:
        x = "x"
    plain = x != y and _WORDS.fullmatch(x) and _WORDS.fullmatch(y)
    short = len(x + y) <= MOST_NAME_LETTERS and fit.problem.model.degree == 1
    return (x, y) if in_words and plain and short else symbols(fit)


def estimate_name(y: str) -> str:
    """'ŷ', or 'predicted score'."""
    return (
        unicodedata.normalize("NFC", f"{y}\N{COMBINING CIRCUMFLEX ACCENT}")
        if len(y) == 1
        else f"predicted {y}"
    )


def equation(fit: Fit, *, in_words: bool = False) -> str:
    """'ŷ = 52.10 + 4.800x', or in words 'predicted score = 52.10 + 4.800·hours'."""
    x, y = names(fit, in_words=in_words)
    centres = _digits(fit).centres
    if any(centres):
        pairs = zip(fit.coefficients_about(centres).tolist(), _sways(fit, centres), strict=True)
        texts = [_text(value, sway, 0.0, fit.p) for value, sway in pairs]
    else:
        texts = coefficient_texts(fit)
    first, *rest = (
        _term_text(fit, term, text, centres, x) for term, text in zip(fit.design.terms, texts, strict=True)
    )
    return " ".join(
        [f"{fit.problem.y_transform.label.format(estimate_name(y))} = {first}", *map(_added, rest)]
    )


def group_equation(fit: Fit, row: int) -> str:
    """'3.295 + 0.4374·age': the right side of the equation, for the group that `row` is in."""
    centres = _digits(fit).centres
    sways = dict(zip(fit.design.terms, _sways(fit, centres), strict=True))
    first, *rest = (
        _term_text(fit, term, _text(value, sways.get(term, _height(fit)), 0.0, fit.p), centres, "x")
        for term, value in group_coefficients(fit, row, fit.coefficients_about(centres)).items()
    )
    return " ".join([first, *map(_added, rest)])


def _term_text(fit: Fit, term: Term, coefficient: str, centres: list[float], x: str) -> str:
    single = len(fit.problem.predictors) == 1
    factors = [_factor_text(fit, part, centres, x if single else None) for part in term.parts]
    # An e beside a letter could be misread as a power of ten.
    letter = (
        single
        and not fit.problem.predictors[0].indicator
        and len(fit.problem.x_transform.label.format(x)) == 1
    )
    return ("" if letter and "e" not in coefficient + x else "·").join([coefficient, *factors])


def _factor_text(fit: Fit, term: Term, centres: list[float], x: str | None) -> str:
    """One predictor's power, under the name `x` if that is given."""
    predictor = fit.problem.predictors[term.predictor]
    if predictor.indicator:
        return f"[{term.name}]"
    name = fit.problem.x_transform.label.format(x or predictor.name)
    if x is None and fit.problem.x_transform.name == "none" and _needs_brackets(name, term.power):
        name = f"({name})"
    variable = power_label(name, term.power)
    if centre := centres[term.predictor]:
        shifted = f"({name} {_added(typed(-centre, 15))})"
        if fit.design.intercept:
            variable = power_label(shifted, term.power)
        elif term.power > 1:
            variable = f"{name}·{power_label(shifted, term.power - 1)}"
    return variable


def _needs_brackets(name: str, power: int) -> bool:
    """A computed column is named after its formula, and 2·a + b is not 2·(a + b)."""
    return bool(re.search(r"^-| [-+] " if power == 1 else r"^-| [-+] |[*/^]", name))


def _added(text: str) -> str:
    return f"{MINUS} {text[1:]}" if text.startswith(MINUS) else f"+ {text}"


def _text(value: float, sway: float, margin: float, terms: int) -> str:
    """Four significant digits, or as many as it takes to place the curve and to resolve the margin of error."""
    anchor = exponent(sway)
    wanted = exponent(value) - SIGNIFICANT_DIGITS + 1 if value else anchor - SIGNIFICANT_DIGITS + 1
    # A coefficient that is nothing beside both the curve and its margin prints as 0.
    finest = exponent(margin) - 2 if margin > 0 else anchor
    usual = min(max(wanted, min(anchor - 4, finest)), finest + 1)
    short, place = to_place(value, usual), _curve_place(sway, terms)
    if usual <= place:
        return short
    text = to_place(value, place)
    # Further digits that are all 0 add nothing.
    return short if text.startswith(short) and not text[len(short) :].strip("0.") else text


def _curve_place(sway: float, terms: int) -> int:
    """Rounding every coefficient to its place moves the curve by less than a pixel or so in all."""
    return exponent(sway / max(3, terms)) - 2


def _height(fit: Fit) -> float:
    return (0.0 if fit.flat else fit.high - fit.low) or abs(fit.high) or 1.0


def _sways(fit: Fit, centres: Sequence[float] | None = None) -> list[float]:
    """For each coefficient, the change in it that would move the curve by the whole range of y."""
    sways = []
    for term in fit.design.terms:
        sway = _height(fit)
        for part in term.parts:
            axis, centre = fit.design.axes[part.predictor], centres[part.predictor] if centres else 0.0
            reach = max(centre - axis.low, axis.high - centre)
            first = reach if fit.design.intercept else max(-axis.low, axis.high)
            sway = sway / first / reach ** (part.power - 1)
        sways.append(sway)
    return sways


def _margins(fit: Fit) -> list[float]:
    """Each standard error or, at a low confidence level, the smaller half-width of the interval."""
    share = min(1.0, t_critical(fit.test_df, fit.problem.model.level)) * fit.error_sd
    return [share * math.hypot(*row) for row in fit.covariance_root.tolist()]


def _centres(fit: Fit, sways: list[float]) -> list[float]:
    """For each predictor, a round value among its data if its raw powers need too many digits, and else 0."""
    centres = [0.0] * len(fit.design.axes)
    for term, value, sway in zip(fit.design.terms, fit.coefficients.tolist(), sways, strict=True):
        too_long = value and exponent(value) - _curve_place(sway, fit.p) >= MOST_DIGITS
        for part in term.parts if too_long else ():
            axis = fit.design.axes[part.predictor]
            if not fit.problem.predictors[part.predictor].indicator:
                centres[part.predictor] = round(
                    (axis.low + axis.high) / 2, -exponent((axis.high - axis.low) / 2)
                )
    return centres


def line_text(y: str, intercept: str, slope: str, x: str = "x") -> str:
    """'y = 4 − 0.6x', from coefficients that are already formatted."""
    return f"{y} = {intercept} {_added(slope)}{x}"
