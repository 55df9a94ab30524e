"""A bounded search for few rows whose removal reaches a goal, where trying every set costs too much."""

from collections.abc import Callable, Iterator
from typing import Protocol

import numpy as np

from .arrays import Floats, Indices, Mask
from .subsets import all_but_one, from_each, moments


class Goal(Protocol):
    sign: float  # of the slope with every row in

    def shortfall(self, sums: Floats) -> Floats:
        """How far each subset is from the goal: negative once it is reached, infinite if undefined."""

    def correlation(self, n: int) -> float:
        """The r, in the slope's direction, that `n` rows must fall below."""


class Search:
    """Looks for ever smaller removals, of `least` to `most` rows. `accept` confirms each."""

    def __init__(
        self, rows: Floats, goal: Goal, least: int, most: int, accept: Callable[[Indices], bool]
    ) -> None:
        self.rows, self.goal, self.least, self.most, self.accept = rows, goal, least, most, accept
        self.n = rows.shape[1]
        self.best: Indices | None = None
        # A step is one pass over the rows. Counting steps, not seconds, keeps the answer repeatable.
        self.steps = max(36, min(300, 500_000 // self.n))

    def run(self) -> None:
        reserve = self.steps // 6
        self.steps -= reserve
        everything = np.ones(self.n, dtype=bool)
        self._rerank(everything, rounds=4)
        self._peel(everything)
        for kept in self._trimmed():
            self._rerank(kept, rounds=2)
        if self.best is not None:
            # A removal can jump past the goal, so also start from half of the best removal.
            self._peel(self._without(self.best[: len(self.best) // 2]))
        self.steps += reserve
        self._swap()

    def _step(self) -> bool:
        if self.steps <= 0 or self.most < self.least:
            return False
        self.steps -= 1
        return True

    def _without(self, removed: Indices) -> Mask:
        kept = np.ones(self.n, dtype=bool)
        kept[removed] = False
        return kept

    def _offer(self, removed: Indices) -> bool:
        if len(removed) > self.most or not self.accept(removed):
            return False
        self.best, self.most = removed, len(removed) - 1
        return True

    def _offer_prefixes(self, order: Indices, start: int, stop: int) -> bool:
        """Offers the shortest of order[:start + 1] … order[:stop] that reaches the goal."""
        sums = from_each(self.rows.take(order[start + 1 : stop], axis=1))
        sums += self.rows.dot(self._without(order[:stop]))[:, None]
        reached = (self.goal.shortfall(sums) < 0).nonzero()[0]
        return any(self._offer(order[: start + 1 + index]) for index in reached[:2].tolist())

    def _trimmed(self) -> Iterator[Mask]:
        """The rows without their extremes, in several ways. A cluster of outliers shows only once it is all out."""
        x, y = self.rows[1:3]
        for share in (0.75, 0.95):
            for values in (np.abs(x), np.abs(y), x, -x, y, -y):
                if self.steps <= 0:
                    return
                rank = int(share * (self.n - 1))
                yield values <= np.partition(values, rank)[rank]

    def _rerank(self, kept: Mask, rounds: int) -> None:
        """Ranks every row by how much it supports the kept rows' slope, and tries removing the top ones."""
        for _ in range(rounds):
            if not self._step():
                return
            sums = self.rows.dot(kept)
            _, sxx, _, syy = moments(sums[:, None])
            x = (self.rows[1] - sums[1] / sums[0]) / np.sqrt(np.nan_to_num(sxx, nan=1.0))
            y = (self.rows[2] - sums[2] / sums[0]) / np.sqrt(np.nan_to_num(syy, nan=1.0))
            # A row's share of Sxy − r √(Sxx Syy), to first order.
            support = self.goal.sign * x * y - self.goal.correlation(self.n - self.most) * (x * x + y * y) / 2
            order = _smallest(-support, self.most)
            self._offer_prefixes(order, 0, self.most)
            kept, previous = self._without(order[: self.most]), kept
            if np.array_equal(kept, previous):
                return

    def _peel(self, kept: Mask) -> None:
        """Removes the row that helps most and looks again; in growing batches once many are gone."""
        order = (~kept).nonzero()[0]
        growth = 0.125 if self.n <= 2000 else 1.0
        while len(order) < self.most and self._step():
            left, start = self._without(order).nonzero()[0], len(order)
            batch = min(max(1, int(start * growth)), self.most - start)
            shortfall = self.goal.shortfall(all_but_one(self.rows.take(left, axis=1)))
            order = np.concatenate((order, left[_smallest(shortfall, batch)]))
            if self._offer_prefixes(order, start, len(order)):
                return

    def _swap(self) -> None:
        """Puts back the least needed row, then swaps rows in and out for as long as that helps."""
        removed, closest = self.best, np.inf
        while removed is not None and self._step():
            kept = self._without(removed)
            restored = self.goal.shortfall(self.rows.dot(kept)[:, None] + self.rows.take(removed, axis=1))
            index = int(restored.argmin())
            kept[removed[index]] = True
            removed = np.delete(removed, index)
            if restored[index] < 0 and self._offer(removed):
                closest = np.inf
                continue
            if restored[index] >= closest:
                return
            closest = restored[index]
            left = kept.nonzero()[0]
            shortfall = self.goal.shortfall(all_but_one(self.rows.take(left, axis=1)))
            removed = np.append(removed, left[shortfall.argmin()])


def _smallest(values: Floats, count: int) -> Indices:
    chosen = values.argpartition(count - 1)[:count]
    return chosen[values[chosen].argsort()]
