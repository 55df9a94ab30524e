"""How much each row counts: from error bars, or from relative weights."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..limits import LARGEST_VALUE, SMALLEST_SCALE
from . import special
from .arrays import Floats, Indices
from .errors import InputError, name_rows
from .transforms import Transform

WeightingKind = Literal[
    "sigma",  # each y's known SD, from which the standard errors come
    "relative_sigma",  # error bars that are right only in proportion to each other
    "weights",  # relative weights, as in R's lm
]
# Between error bars. Past it, the rounding in the surest point outweighs the scatter of the others.
LARGEST_RATIO = 1e10


@dataclass(frozen=True)
class Weighting:
    """`values` has an entry for every row. `new` is the same for one new observation, if it is known.

    Where there is a `formula`, that gives it instead, from the variables by their positions and from y.
    """

    name: str
    values: Floats
    kind: WeightingKind
    new: float | None = None
    formula: Callable[[Mapping[int, Floats], Floats], Floats] | None = None

    @property
    def bars(self) -> bool:
        return self.kind != "weights"

    @property
    def noun(self) -> str:
        return "error bar" if self.bars else "weight"

    def weight(self, values: Floats | float, y: Floats, transform: Transform) -> Floats:
        """On the fitted scale. An error bar is in y's own units, and goes through the transform to first order."""
        if not self.bars:
            return np.broadcast_to(values, y.shape)
        with np.errstate(all="ignore"):
            return (values * transform.stretch(y)) ** -2.0

    def check(self, weights: Floats, rows: Indices) -> None:
        """Refuses values that cannot weigh these rows."""
        if wrong := rows[self.values[rows] <= 0].tolist():
            rule = "An error bar must be above 0" if self.bars else "A weight cannot be below 0"
            raise InputError(f"{rule}. Change {self.name} in {name_rows(wrong)} (counting from 1).")
        used = weights[rows]
        if wrong := rows[~((used >= SMALLEST_SCALE) & (used <= LARGEST_VALUE))].tolist():
            raise InputError(
                f"On the fitted scale, the {self.noun} is too large or too small to use in {name_rows(wrong)} "
                "(counting from 1). Change it, use other units, or choose another transform."
            )
        if len(used) and used.max() > used.min() * LARGEST_RATIO**2:
            surest = int(rows[used.argmax()])
            raise InputError(
                f"The {self.noun}s differ too much: beside {name_rows([surest])} (counting from 1), some rows "
                f"would count for less than rounding. Check {self.name}."
            )


def chi_squared_p_value(chi_squared: float, df: int) -> float:
    """The chance of a χ² as large, if the model and the error bars are right."""
    return float(special.chdtrc(df, chi_squared)) if df else math.nan
