"""Least-squares lines through many samples at once, with the same answers as Fit gives for each."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Mask
from ..inference import t_critical


@dataclass(frozen=True)
class Intervals:
    """One interval for each sample, and the value that it should contain."""

    estimate: Floats
    margin: Floats
    target: Floats | float

    @property
    def hits(self) -> Mask:
        return np.abs(self.estimate - self.target) <= self.margin

    @property
    def coverage(self) -> float:
        return float(self.hits.mean())


@dataclass(frozen=True)
class Lines:
    """ŷ = height + slope (x − centre), with an entry for each sample."""

    height: Floats
    slope: Floats
    residual_sd: Floats
    centre: Floats | float
    sxx: Floats | float
    n: int

    def at(self, x: float) -> Floats:
        return self.height + self.slope * (x - self.centre)

    @property
    def std_error(self) -> Floats:
        """The slope's: s / √Sxx."""
        return self.residual_sd / np.sqrt(self.sxx)

    def margins(self, x: float, level: float) -> tuple[Floats, Floats, Floats]:
        """Half-widths for the slope, for the mean response at x, and for a new observation there."""
        t = t_critical(self.n - 2, level)
        leverage = 1 / self.n + (x - self.centre) ** 2 / self.sxx
        reach = t * self.residual_sd
        return t * self.std_error, reach * np.sqrt(leverage), reach * np.sqrt(1 + leverage)


def fit_lines(x: Floats, y: Floats) -> Lines:
    """`y` has a row for each sample; `x` has too, or is the same for all.

    Sums run along rows and not through BLAS, whose rounding would depend on how many rows come together.
    """
    n = y.shape[1]
    centre, height = x.mean(axis=-1), y.mean(axis=-1)
    dx, dy = x - centre[..., None], y - height[:, None]
    sxx = (dx * dx).sum(axis=-1)
    slope = (dx * dy).sum(axis=-1) / sxx
    dy -= slope[:, None] * dx
    return Lines(height, slope, np.sqrt((dy * dy).sum(axis=-1) / (n - 2)), centre, sxx, n)
