"""Two lines that an extreme y hardly moves: Theil–Sen and least absolute deviations."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import as_strided

from .arrays import ROUNDING, Floats
from .errors import UndefinedError

# Every pair of 1,500 rows. Past that, Theil–Sen takes a sample.
MOST_PAIRS = 1_125_000
SAMPLED_PAIRS = 200_000


@dataclass(frozen=True)
class ResistantLine:
    slope: float
    intercept: float
    sampled: bool = False


def theil_sen(x: Floats, y: Floats) -> ResistantLine:
    """The median of the slopes between pairs of points with different x."""
    _require_two_different_x(x)
    with np.errstate(all="ignore"):
        if math.comb(len(x), 2) <= MOST_PAIRS:
            rise, run, sampled = _differences(y), _differences(x), False
        else:
            rise, run, sampled = _pairs_apart(x, y)
        rise /= run
        return _line(x, y, _median(rise if run.all() else rise[run != 0]), sampled)


def least_absolute(x: Floats, y: Floats) -> ResistantLine:
    """The line with the least Σ|y − a − bx|, or one of them where several tie.

    With the best a, that sum is the upper half of y − bx less the lower half: convex and piecewise
    linear in b. Any split into halves gives a line that lies under it, so the search keeps a falling
    and a rising one, and tries the b where they cross, until that b is the lowest corner.
    """
    _require_two_different_x(x)
    n, half = len(x), len(x) // 2
    sides = np.zeros(n)
    sides[:half], sides[n - half :] = -1.0, 1.0

    def split(values: Floats) -> Floats:
        signs = np.empty(n)
        signs[values.argpartition(half)] = sides
        return signs

    # Centred on medians, because subtracting a mean that one extreme point has moved loses digits.
    u, v = x - np.partition(x, half)[half], y - np.partition(y, half)[half]
    level = ROUNDING * float(np.abs(u).sum())
    falling = split(u)
    rising, low, high = -falling, -math.inf, math.inf
    with np.errstate(all="ignore"):
        while True:
            changed = falling - rising
            slope = float(changed.dot(v) / changed.dot(u))
            if not low < slope < high:
                break
            signs = split(v - slope * u)
            descent = signs.dot(u)
            if abs(descent) <= level:
                break
            if descent > 0:
                falling, low = signs, slope
            else:
                rising, high = signs, slope
        return _line(x, y, min(max(slope, low), high))


def _require_two_different_x(x: Floats) -> None:
    if len(x) < 2:
        raise UndefinedError(f"Add {'one more point' if len(x) else 'two points'} to get a line.")
    low, high = x[x.argmin()], x[x.argmax()]
    if high - low <= ROUNDING * max(abs(low), abs(high)):
        raise UndefinedError("Every point has the same x, so there is no line. Add or move a point sideways.")


def _line(x: Floats, y: Floats, slope: float, sampled: bool = False) -> ResistantLine:
    intercept = _median(y - slope * x)
    if not math.isfinite(slope + intercept):
        raise UndefinedError("This line is too steep to write down. Express x or y in other units.")
    # Adding 0 turns −0 into 0.
    return ResistantLine(slope + 0.0, intercept + 0.0, sampled)


def _median(values: Floats) -> float:
    """Reorders `values`. numpy's median copies them and partitions three times."""
    half = len(values) // 2
    values.partition(half)
    upper = float(values[half])
    return upper if len(values) % 2 else (float(values[:half].max()) + upper) / 2


def _differences(values: Floats) -> Floats:
    """One for each pair: with the values on a ring, each against the next, the next but one, and so on."""
    n = len(values)
    ring = np.concatenate((values, values), dtype=np.float64)
    turned = as_strided(ring[1:], (n // 2, n), ring.strides * 2)
    # With n even, the last row has each of its pairs twice.
    return (turned - values).ravel()[: math.comb(n, 2)]


def _pairs_apart(x: Floats, y: Floats) -> tuple[Floats, Floats, bool]:
    """Rise and run for the pairs with different x: all of them, or a seeded, stratified sample."""
    order = x.argsort()
    x, y = x[order], y[order]
    # Pairs are numbered by their right-hand point, whose partners are the points with smaller x.
    partners = x.searchsorted(x)
    # In a browser numpy's own integers have 32 bits, which 66,000 points' pairs overflow.
    ends = partners.cumsum(dtype=np.int64)
    total = int(ends[-1])
    sampled = total > MOST_PAIRS
    if sampled:
        strata = np.arange(SAMPLED_PAIRS) + np.random.default_rng(0).random(SAMPLED_PAIRS)
        pairs = np.minimum((strata * (total / SAMPLED_PAIRS)).astype(np.int64), total - 1)
    else:
        pairs = np.arange(total)
    right = np.repeat(np.arange(len(x)), np.diff(pairs.searchsorted(ends), prepend=0))
    left = pairs - (ends - partners)[right]
    return y[right] - y[left], x[right] - x[left], sampled
