"""What every experiment offers, and the bounds on a run and on each part of it."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ..errors import InputError

MAX_SAMPLES = 10_000
# Samples × n, for a whole run.
MAX_POINTS = 20_000_000
# The same for one request: some 15 ms, so that other people's drags never wait long behind it.
POINTS_AT_ONCE = 320_000

# A row for each sample, with the few numbers that are kept of it.
Records = NDArray[np.void]


class Experiment(Protocol):
    n: int
    cost: int  # of one sample, in points drawn and fitted
    record: np.dtype[np.void]

    def draw(self, samples: range) -> Records: ...


def records_of(record: np.dtype[np.void], *fields: NDArray[np.generic]) -> Records:
    return np.rec.fromarrays(list(fields), dtype=record).view(np.ndarray)


def most_samples(experiment: Experiment) -> int:
    return min(MAX_SAMPLES, MAX_POINTS // experiment.n)


def next_part(experiment: Experiment, start: int, count: int) -> Records:
    """As much of a run of `count` samples, from `start` on, as one request may draw."""
    if count > (most := most_samples(experiment)):
        raise InputError(
            f"{count:,} samples of {experiment.n:,} points is past the limit of {MAX_POINTS:,} for "
            f"samples × n. Draw {most:,} at most."
        )
    if start >= count:
        return np.empty(0, experiment.record)
    return experiment.draw(range(start, min(count, start + max(1, POINTS_AT_ONCE // experiment.cost))))
