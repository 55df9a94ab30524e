"""Repeated samples from a known truth, and how often their intervals contain it."""

import math
from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..inference import t_critical
from .lines import Intervals, Lines, fit_lines
from .random_numbers import normals
from .runs import Records, records_of
from .truth import FLAWS, Truth


class SampleIntervals(NamedTuple):
    slope: Intervals
    mean: Intervals
    new: Intervals


class Sampling:
    """Each sample comes with one new observation at `at`."""

    record = np.dtype([("height", "<f8"), ("slope", "<f8"), ("residual_sd", "<f8"), ("new", "<f8")])

    def __init__(self, truth: Truth, at: float, level: float, seed: int) -> None:
        self.truth, self.at, self.level, self.seed = truth, at, level, seed
        self.n = self.cost = len(truth.x)

    def normals(self, samples: range) -> Floats:
        return normals(self.seed, samples, self.n + 1)

    def sample(self, index: int) -> Floats:
        return self.truth.sample(self.normals(range(index, index + 1))[:, :-1])[0]  # type: ignore[no-any-return]

    def draw(self, samples: range) -> Records:
        return self.draw_from(self.normals(samples))

    def draw_from(self, noise: Floats) -> Records:
        lines = fit_lines(self.truth.x, self.truth.sample(noise[:, :-1]))
        new = self.truth.new_observation(self.at, noise[:, -1])
        return records_of(self.record, lines.height, lines.slope, lines.residual_sd, new)

    def lines(self, records: Records) -> Lines:
        centre, sxx = float(self.truth.x.mean()), self.truth.sxx
        return Lines(records["height"], records["slope"], records["residual_sd"], centre, sxx, self.n)

    def intervals(self, records: Records) -> SampleIntervals:
        lines = self.lines(records)
        slope, mean, new = lines.margins(self.at, self.level)
        fitted = lines.at(self.at)
        return SampleIntervals(
            Intervals(lines.slope, slope, self.truth.slope),
            Intervals(fitted, mean, float(self.truth.mean(np.array([self.at]))[0])),
            Intervals(fitted, new, records["new"]),
        )

    def typical_margins(self, sizes: list[int]) -> tuple[Floats, Floats]:
        """Half-widths for the mean and a new observation at other n, where s = σ and x has the same SD."""
        x = self.truth.x
        leverage = (1 + (self.at - x.mean()) ** 2 / x.var()) / np.array(sizes)
        reach = self.truth.sigma * np.array([t_critical(n - 2, self.level) for n in sizes])
        return reach * np.sqrt(leverage), reach * np.sqrt(1 + leverage)


class Comparison:
    """Every flaw in turn on the same random numbers, so that the rows differ by the flaw alone."""

    record = np.dtype([("hits", "?", (len(FLAWS), len(SampleIntervals._fields)))])

    def __init__(self, sound: Sampling, strength: float) -> None:
        self.each = [
            Sampling(sound.truth.broken(flaw, strength), sound.at, sound.level, sound.seed) for flaw in FLAWS
        ]
        self.n, self.cost = sound.n, 4 * sound.n

    def draw(self, samples: range) -> Records:
        noise = self.each[0].normals(samples)
        hits = [[kind.hits for kind in one.intervals(one.draw_from(noise))] for one in self.each]
        records = np.empty(len(samples), self.record)
        records["hits"] = np.moveaxis(np.array(hits), -1, 0)
        return records


def coverage_noise(level: float, count: int) -> float:
    """The SD of a coverage counted over `count` samples, when the true coverage is `level`."""
    return math.sqrt(level * (1 - level) / count)
