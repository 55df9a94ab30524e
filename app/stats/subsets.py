"""A line's sums over subsets of its rows.

Sums have six rows (Σ1, Σx, Σy, Σx², Σxy, Σy²) and a column for each subset. They are built by adding the
rows that stay: subtracting an extreme point from a total would leave only its rounding.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Indices

# A centred sum below this share of the raw sum that it came from is rounding.
CANCELLED = 1e-11


class Moments(NamedTuple):
    n: Floats
    sxx: Floats  # NaN where x is constant
    sxy: Floats
    syy: Floats  # NaN where y is constant


def row_sums(x: Floats, y: Floats) -> Floats:
    """A column for each row. The origin is at the medians, which lie in the range of any majority of the rows."""
    x, y = ((values - np.median(values)) / np.ptp(values) for values in (x, y))
    return np.array([np.ones(len(x)), x, y, x * x, x * y, y * y])


def moments(sums: Floats) -> Moments:
    n, x, y, xx, xy, yy = sums
    mean_x = x / n
    sxx, syy = xx - x * mean_x, yy - y * y / n
    sxx[sxx <= CANCELLED * xx] = np.nan
    syy[syy <= CANCELLED * yy] = np.nan
    return Moments(n, sxx, xy - y * mean_x, syy)


def from_each(rows: Floats) -> Floats:
    """Column i sums the rows from i on; a last column, of zeros, sums none."""
    sums = np.zeros((len(rows), rows.shape[1] + 1))
    np.cumsum(rows[:, ::-1], axis=1, out=sums[:, -2::-1])
    return sums


def all_but_one(rows: Floats) -> Floats:
    """Column i sums every row but i."""
    sums = from_each(rows)[:, 1:]
    sums[:, 1:] += rows[:, :-1].cumsum(axis=1)
    return sums


def affordable_size(n: int, subsets: int) -> int:
    """The largest k for which the removals of 1 to k rows number at most `subsets`; at least 1."""
    size, count = 1, n
    while size < n - 2 and (count := count + math.comb(n, size + 1)) <= subsets:
        size += 1
    return size


def every_removal(rows: Floats, most: int) -> Iterator[tuple[Indices, Floats]]:
    """For each size from 1 to `most`: every set of that many rows (a column each), and the others' sums."""
    n = rows.shape[1]
    removed = np.arange(n)[None, :]
    yield removed, all_but_one(rows)
    if most == 1:
        return
    # between[:, i * n + j] sums the rows after i, up to and including j.
    between = (
        np.triu(np.broadcast_to(rows[:, None, :], (len(rows), n, n)), 1).cumsum(axis=2).reshape(-1, n * n)
    )
    after = from_each(rows)
    # The rows that stay, among those before a set's last member.
    before = from_each(rows[:, ::-1])[:, :0:-1]
    for _ in range(1, most):
        choices = n - 1 - removed[-1]
        parent = np.repeat(np.arange(len(choices)), choices)
        last = removed[-1, parent]
        added = np.arange(len(parent)) - (choices.cumsum() - n)[parent]
        before = before.take(parent, axis=1) + between.take(last * n + added - 1, axis=1)
        removed = np.vstack((removed.take(parent, axis=1), added))
        yield removed, before + after.take(added + 1, axis=1)
