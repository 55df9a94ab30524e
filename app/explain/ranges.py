"""Axis ranges with room around the data, and round steps of 1, 2 or 5 times a power of ten."""

import numpy as np

from ..stats.arrays import Floats
from .numbers import exponent

Span = tuple[float, float]


def padded(values: Floats, share: float) -> Span:
    """The range of the finite values, plus `share` of its width at each end. It is never empty."""
    finite = values[np.isfinite(values)]
    if not len(finite):
        return 0.0, 1.0
    low, high = float(finite.min()), float(finite.max())
    size = max(-low, high)
    # Values that differ only by rounding error count as equal.
    pad = share * (high - low) if high - low > 1e-13 * size else 0.1 * size or 1.0
    return low - pad, high + pad


def round_steps(size: float) -> list[float]:
    """The round steps from two powers of ten below `size` to one above it, in rising order."""
    powers = range(exponent(size) - 2, exponent(size) + 2)
    return [digit * 10.0**power for power in powers for digit in (1, 2, 5)]


def round_up(size: float) -> float:
    """The smallest round step that is at least `size`."""
    return next(step for step in round_steps(size) if step >= size * (1 - 1e-9))
