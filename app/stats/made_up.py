"""Points that have exactly a given correlation. A straight line's fit depends on nothing else about them."""

import math

import numpy as np

from .arrays import Floats

# Its multiples, less their whole parts, spread evenly with no pattern that the eye would follow.
_GOLDEN = (math.sqrt(5) - 1) / 2


def standard_points(n: int, r: float) -> tuple[Floats, Floats]:
    """x and y, each with mean 0 and SD 1. There must be three or more. The same n always gives the same x."""
    x = _standardised(_bell(np.arange(0.5, n) / n))
    scatter = _bell((np.argsort(np.argsort(np.arange(1, n + 1) * _GOLDEN % 1)) + 0.5) / n)
    scatter -= scatter.mean()
    scatter = _standardised(scatter - x * (scatter @ x) / (x @ x))
    return x, r * x + math.sqrt((1 - r) * (1 + r)) * scatter


def _bell(shares: Floats) -> Floats:
    """Close to the normal distribution's quantiles (Tukey's lambda distribution)."""
    return shares**0.14 - (1 - shares) ** 0.14


def _standardised(values: Floats) -> Floats:
    return (values - values.mean()) / values.std(ddof=1)  # type: ignore[no-any-return]
