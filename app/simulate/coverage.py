"""A counted coverage, and what may be said of it."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy import special

from ..stats.arrays import Mask
from ..stats.simulate.sampling import coverage_noise

# A coverage this near its level is near enough for practice, however many samples can tell them apart.
NEAR = 0.02
# A gap counts only if luck would open it less often than this.
LUCK = 0.001


@dataclass(frozen=True)
class Coverage:
    hits: int
    total: int
    level: float

    @classmethod
    def of(cls, hits: Mask, level: float) -> "Coverage":
        return cls(int(np.count_nonzero(hits)), len(hits), level)

    @property
    def share(self) -> float:
        return self.hits / self.total

    @property
    def verdict(self) -> Literal["low", "high", "near", "unsure"]:
        gap = self.share - self.level
        if gap < -NEAR and special.bdtr(self.hits, self.total, self.level) < LUCK:
            return "low"
        if gap > NEAR and special.bdtrc(self.hits - 1, self.total, self.level) < LUCK:
            return "high"
        settled = abs(gap) <= NEAR and 2 * coverage_noise(self.level, self.total) <= NEAR
        return "near" if settled else "unsure"
