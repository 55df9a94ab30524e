"""Each statistic's one label and one format. A statistic's name is its key in the glossary."""

import math
from collections.abc import Callable
from functools import partial

from ..content.glossary import glossary
from ..stats.fit import Fit
from ..stats.inference import Coefficient, summarise
from .equation import coefficient_texts
from .numbers import DASH, count, exponent, fixed, number, p_value, up_to_one

_FORMATS: dict[str, Callable[[float], str]] = {
    **dict.fromkeys(("r", "r_squared", "uncentred_r_squared", "adj_r_squared"), up_to_one),
    **dict.fromkeys(("residual_sd", "sse", "ssr", "sst", "mean_square", "std_error", "f", "vif"), number),
    **dict.fromkeys(("chi_squared", "reduced_chi_squared"), number),
    **dict.fromkeys(("t", "durbin_watson"), partial(number, spread=1)),
    "p_value": p_value,
}
# Where the glossary's name is too long for a column.
_SHORT_LABELS = {"p_value": "p", "df": "df", "sample_size": "n"}


def label(name: str) -> str:
    return _SHORT_LABELS.get(name) or glossary()[name].name


def r_squared_name(through_origin: bool) -> str:
    return "uncentred_r_squared" if through_origin else "r_squared"


def text(value: float, name: str) -> str:
    """The value comes first, so that a template can write `value | statistic("r")`."""
    return _FORMATS[name](value)


def of_fit(fit: Fit, name: str) -> str:
    """A statistic of the whole fit, such as the slope or R²."""
    if name == "sample_size":
        return count(fit.n)
    if name == "slope":
        return coefficient_texts(fit)[-1] if fit.problem.straight else DASH
    if name == "std_error":
        return text(summarise(fit).coefficients[-1].std_error, name)
    if name in ("intercept", "mean"):
        return coefficient_texts(fit)[0] if fit.design.intercept else "0"
    field = name.removeprefix("uncentred_")
    return text(getattr(fit if hasattr(fit, field) else summarise(fit), field), name)


def of_point(value: float, name: str, fit: Fit) -> str:
    """A row's residual, studentized residual, leverage, Cook's D or DFFITS."""
    if name == "residual":
        return number(value, fit.typical_residual)
    if abs(value) >= 10:
        return number(value)
    if name == "studentized":
        return fixed(value, 2)
    # The more rows there are, the less influence each has.
    return fixed(value, max(3, 1 - exponent(2 * fit.p / fit.n)))


def interval_text(coefficient: Coefficient) -> str:
    width = coefficient.upper - coefficient.lower
    if math.isnan(width):
        return DASH
    return f"{number(coefficient.lower, width)} to {number(coefficient.upper, width)}"
