"""Random numbers that are the same in every release, so that a quiz link keeps its questions.

Python promises the same stream from `Random(seed).random()` in every version. It promises nothing of its
other methods, nor numpy of its generators, so everything here is built on that one.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

import numpy as np

from ...stats import special
from ...stats.arrays import Floats

T = TypeVar("T")


class SeededRandom:
    def __init__(self, seed: int) -> None:
        self._next = Random(seed).random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._next()

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(len(choices) * self._next())]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

    def spread(self, low: float, high: float, n: int) -> Floats:
        """One value in each of n equal stretches, so that there are no gaps or clumps."""
        return np.array([low + (high - low) * (index + self._next()) / n for index in range(n)])

    def normal(self, n: int) -> Floats:
        """Cut off at about ±2.3, so that no question has an outlier by accident."""
        return np.asarray(special.ndtri([self.between(0.01, 0.99) for _ in range(n)]), dtype=np.float64)
