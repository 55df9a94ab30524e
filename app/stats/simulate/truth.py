"""Where samples come from: a true line at fixed x, with at most one assumption broken."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from ..arrays import Floats
from .lines import fit_lines

Flaw = Literal["none", "curve", "fan", "skewed", "heavy", "correlated", "far"]
FLAWS: tuple[Flaw, ...] = get_args(Flaw)

# The size of each flaw at a strength of 1.
BEND = 3.0  # the curve's greatest distance from the line, in σ
FANNING = 1.5  # log of the errors' SD at the last x over that in the middle
TAILS = 0.3  # Tukey's h
DROP = 10.0  # how far under the line the far point lies, in σ
# How far the far point lies beyond the others, as a share of their range.
REACH = 0.75


@dataclass(frozen=True)
class Truth:
    """`design` is ascending. Under every flaw the errors have mean 0 and, on average, variance σ²."""

    design: Floats
    intercept: float
    slope: float
    sigma: float
    flaw: Flaw = "none"
    strength: float = 0.0  # from 0 up to 1; for correlated errors it is ρ

    def broken(self, flaw: Flaw, strength: float) -> "Truth":
        return replace(self, flaw=flaw, strength=strength)

    @cached_property
    def x(self) -> Floats:
        if self.flaw != "far":
            return self.design
        return np.append(self.design[:-1], self.design[-1] + REACH * np.ptp(self.design))

    @cached_property
    def sxx(self) -> float:
        return float(self.x.var()) * len(self.x)

    @property
    def std_error(self) -> float:
        """The SD of the fitted slope if the assumptions held: σ / √Sxx."""
        return self.sigma / math.sqrt(self.sxx)

    @property
    def bias(self) -> float:
        """The fitted slope's long-run average, less the true slope. Only the far point makes one."""
        return self._drop * float(self.x[-1] - self.x.mean()) / self.sxx

    def mean(self, x: Floats) -> Floats:
        """The true mean response."""
        line = self.intercept + self.slope * x
        return line + self.sigma * self.strength * BEND * self._curvature(x) if self.flaw == "curve" else line

    def error_sd(self, x: Floats) -> Floats:
        """The errors' SD. A fan stops opening where the data end."""
        rate = FANNING * self.strength if self.flaw == "fan" else 0.0
        typical = math.sqrt(np.exp(2 * rate * self._across(self.x)).mean())
        return self.sigma * np.exp(rate * self._across(x).clip(-1, 1)) / typical  # type: ignore[no-any-return]

    def sample(self, normals: Floats) -> Floats:
        """y, from a row of standard normal numbers for each sample."""
        errors = (
            _autocorrelated(normals, self.strength) if self.flaw == "correlated" else self._shaped(normals)
        )
        y = self.mean(self.x) + self.error_sd(self.x) * errors
        y[:, -1] += self._drop
        return y

    def new_observation(self, x: float, normals: Floats) -> Floats:
        """Independent of the sample, under every flaw."""
        at = np.array([x])
        return self.mean(at) + self.error_sd(at) * self._shaped(normals)

    @property
    def _drop(self) -> float:
        return -DROP * self.strength * self.sigma if self.flaw == "far" else 0.0

    def _across(self, x: Floats) -> Floats:
        """From −1 at the first x to 1 at the last."""
        return 2 * (x - self.x[0]) / float(self.x[-1] - self.x[0]) - 1  # type: ignore[no-any-return]

    def _curvature(self, x: Floats) -> Floats:
        """A parabola less its own least-squares line, so that the true line stays the best straight one."""
        z, at = self._across(self.x), self._across(x)
        line = fit_lines(z, (z * z)[None])
        own, wanted = (t * t - line.height - line.slope * (t - line.centre) for t in (z, at))
        size = float(np.abs(own).max())
        # Two different x cannot show a bend, and what is left there is rounding.
        return wanted / (size if size > 1e-9 else 1.0)

    def _shaped(self, z: Floats) -> Floats:
        """Lognormal or Tukey's h errors, brought to mean 0 and variance 1."""
        if self.flaw == "skewed" and self.strength > 1e-8:
            g = self.strength
            return np.expm1(g * z - g * g / 2) / math.sqrt(math.expm1(g * g))
        if self.flaw == "heavy":
            h = TAILS * self.strength
            return z * np.exp(h / 2 * z * z) * math.pow(1 - 2 * h, 0.75)
        return z


def _autocorrelated(z: Floats, rho: float) -> Floats:
    """Stationary AR(1) rows of variance 1. Each pass doubles the number of earlier values added in."""
    errors = z * math.sqrt(1 - rho * rho)
    errors[:, 0] = z[:, 0]
    lag = 1
    while lag < z.shape[1] and rho**lag > 1e-17:
        errors[:, lag:] += rho**lag * errors[:, :-lag]
        lag *= 2
    return errors
