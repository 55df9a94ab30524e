"""The reply of /api/influence: the resistant lines, and the rows whose removal overturns the result."""

import math
from dataclasses import dataclass, field

from .errors import UndefinedError
from .fit import Fit
from .overturn import overturn
from .problem import Problem
from .resistant_lines import ResistantLine, least_absolute, theil_sen

_NO_LINE = ResistantLine(math.nan, math.nan, False)


@dataclass
class Robust:
    theil_sen: ResistantLine = field(default_factory=lambda: _NO_LINE)
    least_absolute: ResistantLine = field(default_factory=lambda: _NO_LINE)


@dataclass
class Overturning:
    """Row indices. Each `_exact` says whether they are proved to be the fewest."""

    sign: list[int] | None = None
    significance: list[int] | None = None
    sign_exact: bool | None = None
    significance_exact: bool | None = None


@dataclass
class Robustness:
    robust: Robust = field(default_factory=Robust)
    overturn: Overturning = field(default_factory=Overturning)
    undefined: dict[str, str] = field(default_factory=dict)


def robustness(problem: Problem) -> Robustness:
    try:
        problem.require_line("This")
        fit = Fit(problem)
        x, y = fit.design.u[0], fit.v
        result = Robustness(Robust(theil_sen(x, y), least_absolute(x, y)))
    except UndefinedError as reason:
        return Robustness(
            undefined=dict.fromkeys(("theil_sen", "least_absolute", "sign", "significance"), str(reason))
        )

    found = overturn(fit)
    if found.sign:
        result.overturn.sign, result.overturn.sign_exact = found.sign.rows, found.sign.exact
    else:
        result.undefined["sign"] = (
            "No rows were found that reverse the sign." if fit.slope else "The slope is 0."
        )
    if found.significance:
        result.overturn.significance = found.significance.rows
        result.overturn.significance_exact = found.significance.exact
    else:
        unfound = "No rows were found that take away the significance."
        result.undefined["significance"] = unfound if found.significant else "The slope is not significant."
    return result
