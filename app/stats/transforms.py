"""Changes of scale for x or y, and the way back from each."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from .arrays import Floats

TransformName = Literal["none", "log", "log10", "sqrt", "reciprocal"]
LOG_BASES: dict[TransformName, float] = {"log": math.e, "log10": 10.0}


@dataclass(frozen=True)
class Transform:
    name: TransformName
    label: str  # a format for the transformed variable's name
    needs: str
    apply: Callable[[Floats], Floats]
    invert: Callable[[Floats], Floats]
    stretch: Callable[[Floats], Floats]  # the size of the derivative

    def forward(self, values: Floats) -> Floats:
        """The transformed values, NaN outside the domain."""
        if self.name == "none":
            return values
        with np.errstate(all="ignore"):
            transformed = self.apply(values)
        return np.where(np.isfinite(transformed), transformed, np.nan)

    def back(self, values: Floats, side: Floats | float = 1.0) -> Floats:
        """Original units. What lies past the transform's range is cut to 0 or ±inf: a root of −2 gives 0, not 4.

        A reciprocal has two branches, and the sign of `side` picks one.
        """
        if self.name == "none":
            return values
        with np.errstate(all="ignore"):
            if self.name == "reciprocal":
                return np.where(values * np.sign(side) <= 0, np.copysign(np.inf, side), 1 / values)
            return self.invert(values)

    def back_interval(self, lower: Floats, upper: Floats, side: Floats | float) -> tuple[Floats, Floats]:
        ends = self.back(lower, side), self.back(upper, side)
        return (ends[1], ends[0]) if self.name == "reciprocal" else ends

    def magnitude(self, low: float, high: float) -> float:
        """The size that rounding is relative to. A logarithm near 0 still has the rounding of its argument."""
        return max(abs(low), abs(high), 1.0 if self.name in LOG_BASES else 0.0)


TRANSFORMS: dict[TransformName, Transform] = {
    transform.name: transform
    for transform in (
        Transform("none", "{}", "", np.positive, np.positive, np.ones_like),
        Transform("log", "ln({})", "above 0", np.log, np.exp, np.reciprocal),
        Transform(
            "log10", "log₁₀({})", "above 0", np.log10, lambda v: 10.0**v, lambda y: 1 / (y * np.log(10))
        ),
        Transform(
            "sqrt", "√({})", "0 or more", np.sqrt, lambda v: np.maximum(v, 0) ** 2, lambda y: 0.5 / np.sqrt(y)
        ),
        Transform("reciprocal", "1/({})", "other than 0", np.reciprocal, np.reciprocal, lambda y: y**-2.0),
    )
}
