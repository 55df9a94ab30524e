"""Simulation from data alone: the shuffle test, the bootstrap, and the lineup."""

import math

import numpy as np

from ..arrays import ROUNDING, Floats, Indices, Mask
from ..errors import UndefinedError
from ..fit import Fit
from ..inference import no_scatter_reason
from ..problem import require_unweighted
from .lines import fit_lines
from .random_numbers import normals, uniforms
from .runs import Records, records_of

PANELS = 20
# A percentile interval is unreliable with fewer slopes than this beyond each end.
IN_EACH_TAIL = 5


def _require_scatter(fit: Fit) -> None:
    if reason := no_scatter_reason(fit):
        raise UndefinedError(reason)


class Resampling:
    """Resamples a straight line's rows, on the fitted scales. `height` is a line's value at the data's mean x."""

    record = np.dtype([("height", "<f8"), ("slope", "<f8")])

    def __init__(self, fit: Fit, seed: int) -> None:
        self.fit, self.seed = fit, seed
        self.n = self.cost = fit.n
        self.centre = fit.design.axes[0].centre
        # Centred once, so that data far from 0 lose nothing in each sample's sums.
        self._x, self._y = fit.design.u[0] - self.centre, fit.v - fit.baseline


class Shuffle(Resampling):
    def __init__(self, fit: Fit, seed: int) -> None:
        # An exact line has no scatter, but its slope can still be tested by shuffling.
        if fit.flat or fit.df == 0:
            _require_scatter(fit)
        super().__init__(fit, seed)

    def rows(self, samples: range) -> Indices:
        """Which row's y each row gets."""
        return uniforms(self.seed, samples, self.n).argsort(axis=1)

    def draw(self, samples: range) -> Records:
        lines = fit_lines(self._x, self._y[self.rows(samples)])
        return records_of(self.record, self.fit.baseline + lines.at(0.0), lines.slope)

    @property
    def null_sd(self) -> float:
        """The exact SD of the slope over all shuffles: √(SST / ((n − 1) Sxx))."""
        return math.sqrt(self.fit.sst / (self.n - 1)) / float(np.linalg.norm(self._x))

    def as_steep(self, records: Records) -> Mask:
        """Which slopes are as steep as the data's, in either direction. A tie within rounding counts."""
        x, fit = self.fit.design.axes[0], self.fit
        rounding = max(1e-9, x.rounding, ROUNDING * max(fit.high, -fit.low) / (fit.high - fit.low))
        return np.abs(records["slope"]) >= abs(fit.slope) - min(rounding, 1e-3) * self.null_sd  # type: ignore[no-any-return]

    def p_value(self, records: Records) -> float:
        """The data count as one more shuffle, so that p is never 0."""
        return (int(self.as_steep(records).sum()) + 1) / (len(records) + 1)


class Bootstrap(Resampling):
    def __init__(self, fit: Fit, seed: int) -> None:
        _require_scatter(fit)
        super().__init__(fit, seed)

    def rows(self, samples: range) -> Indices:
        return (uniforms(self.seed, samples, self.n) * self.n).astype(np.intp)

    def draw(self, samples: range) -> Records:
        """NaN for a resample whose x are all the same."""
        rows = self.rows(samples)
        x = self._x[rows]
        with np.errstate(divide="ignore", invalid="ignore"):
            lines = fit_lines(x, self._y[rows])
            height = self.fit.baseline + lines.at(0.0)
        varied = np.ptp(x, axis=1) > ROUNDING * self.fit.design.axes[0].magnitude
        return records_of(self.record, *(np.where(varied, v, np.nan) for v in (height, lines.slope)))


def enough_for_interval(level: float) -> int:
    return math.ceil(round(2 * IN_EACH_TAIL / (1 - level), 6))


def percentile_interval(slopes: Floats, level: float) -> tuple[float, float] | None:
    if len(slopes) < enough_for_interval(level):
        return None
    lower, upper = np.quantile(slopes, [(1 - level) / 2, (1 + level) / 2]).tolist()
    return lower, upper


def standard_deviation(values: Floats) -> float:
    """NaN for fewer than two. Scaled first, since a slope's square can overflow."""
    if len(values) < 2:
        return math.nan
    scale = float(np.abs(values).max()) or 1.0
    return scale * float((values / scale).std(ddof=1))


class Lineup:
    """The fit's residuals among those of data for which the model is true, all with the same SSE."""

    def __init__(self, fit: Fit, seed: int) -> None:
        _require_scatter(fit)
        require_unweighted("The lineup", weighted=bool(fit.problem.weighting))
        if fit.df < 2:
            raise UndefinedError(
                "With so few points every residual plot has the same shape, or its mirror image. Add a point."
            )
        self.fit, self.seed = fit, seed
        # The real panel's place comes from random numbers that no panel uses.
        self.real = int(PANELS * uniforms(seed, range(PANELS, PANELS + 1), fit.n)[0, 0])

    def residuals(self, panel: int) -> Floats:
        if panel == self.real:
            return self.fit.residuals
        errors = normals(self.seed, range(panel, panel + 1), self.fit.n)[0]
        errors -= self.fit.q.dot(errors.dot(self.fit.q))
        return errors * (math.sqrt(self.fit.sse) / np.linalg.norm(errors))  # type: ignore[no-any-return]
