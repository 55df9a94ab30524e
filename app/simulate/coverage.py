"""How many intervals caught their target, and whether that share matches the confidence level."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..stats import special
from ..stats.arrays import Mask
from ..stats.simulate.sampling import coverage_noise

# A gap this small does not matter in practice, even if a long run can detect it.
NEAR = 0.02
# A gap counts only if its p-value is below this.
ALPHA = 0.001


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
        if gap < -NEAR and special.bdtr(self.hits, self.total, self.level) < ALPHA:
            return "low"
        if gap > NEAR and special.bdtrc(self.hits - 1, self.total, self.level) < ALPHA:
            return "high"
        settled = abs(gap) <= NEAR and 2 * coverage_noise(self.level, self.total) <= NEAR
        return "near" if settled else "unsure"
