"""The t test of one coefficient, against any null value, on one side or both."""

import math
from dataclasses import dataclass
from typing import Literal

from . import special

Alternative = Literal["two_sided", "less", "greater"]


@dataclass(slots=True)
class CoefficientTest:
    t: float = math.nan
    p_value: float = math.nan


def coefficient_test(
    estimate: float, std_error: float, df: float, null: float = 0.0, alternative: Alternative = "two_sided"
) -> CoefficientTest:
    """t = (estimate − null) / standard error. With infinite df it is a z. A standard error of 0 gives no test."""
    if not std_error > 0:
        return CoefficientTest()
    t = (estimate - null) / std_error
    if alternative == "two_sided":
        return CoefficientTest(t, 2 * float(special.stdtr(df, -abs(t))))
    return CoefficientTest(t, float(special.stdtr(df, t if alternative == "less" else -t)))
