"""The stage's coordinates: the data's own units, or the fitted scales when the axes are transformed."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...explain.analysis import Analysis
from ...explain.ranges import padded
from ...scene.problem import numbers
from ...stats.arrays import Floats
from ...stats.fit import Fit
from ...stats.prediction import in_own_units
from .marks import Mark

PADDING = 0.08
SAMPLES = 161
_STEPS = np.linspace(0, 1, SAMPLES)
# A logarithm or a reciprocal turns sharply next to 0, where even steps would cut the corner.
_NEAR_ZERO = np.concatenate([-(0.5 ** np.arange(6, 24, 2)), [0.0], 0.5 ** np.arange(6, 24, 2)])


class Stretch(NamedTuple):
    """Places along one group's curve: the stage's x, and the fit's predictors there."""

    group: int  # -1 where the stage has no groups
    x: Floats
    u: list[Floats]


class StageAxes:
    """For a scatter plot. u and v are x and y on the fitted scales."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.fitted_scale = analysis.scene.view.axes == "transformed" or not analysis.transformed
        view = analysis.scene.view
        self.x_range = self.shown_x_range()
        self.y_range = view.y or padded(self.y_of(numbers(analysis.y_column)), PADDING)

    def shown_x_range(self) -> tuple[float, float]:
        return self.analysis.scene.view.x or padded(self.x_of(numbers(self.analysis.x_column)), PADDING)

    def x_of(self, raw: Floats) -> Floats:
        return self.analysis.x_transform.forward(raw) if self.fitted_scale else raw

    def y_of(self, raw: Floats) -> Floats:
        return self.analysis.y_transform.forward(raw) if self.fitted_scale else raw

    def raw_x(self, x: Floats) -> Floats:
        return self._raw_x_of(x) if self.fitted_scale else x

    def u_of(self, x: Floats) -> Floats:
        return x if self.fitted_scale else self.analysis.x_transform.forward(x)

    def u_in(self, fit: Fit, x: Floats) -> Floats:
        """For a fit that may have another transform than the scene's."""
        transform = fit.problem.x_transform
        return self.u_of(x) if transform is self.analysis.x_transform else transform.forward(self.raw_x(x))

    def v_of(self, y: Floats) -> Floats:
        return y if self.fitted_scale else self.analysis.y_transform.forward(y)

    def y_of_fitted(self, fit: Fit, v: Floats) -> Floats:
        return v if self.fitted_scale else in_own_units(fit, v)

    def centre(self, fit: Fit) -> tuple[float, float]:
        """Where the means of u and v are. Through the origin, v is measured from 0."""
        u = np.array([fit.design.axes[0].centre])
        x = u if self.fitted_scale else self._raw_x_of(u)
        return float(x[0]), float(self.y_of_fitted(fit, np.array([fit.baseline]))[0])

    def data_range(self, fit: Fit) -> tuple[float, float]:
        x = self.x_of(fit.problem.used(fit.problem.predictors[0].values))
        return float(x.min()), float(x.max())

    def _raw_x_of(self, u: Floats) -> Floats:
        return self.analysis.x_transform.back(u, np.where(u < 0, -1.0, 1.0))

    @cached_property
    def samples(self) -> Floats:
        """Where a curve is evaluated, across the view."""
        low, high = self.x_range
        even = low + (high - low) * _STEPS
        if self.fitted_scale or not low <= 0 <= high:
            return even
        return np.union1d(even, (high - low) * _NEAR_ZERO)

    @property
    def band_samples(self) -> Floats:
        """A straight line's bands bend so gently that a quarter of the samples draws them as well."""
        return (
            self.samples[::4] if self.fitted_scale and self.analysis.scene.model.degree == 1 else self.samples
        )

    def knots(self, straight: bool) -> Floats:
        return np.array(self.x_range) if straight and self.fitted_scale else self.samples

    def stretches(self, fit: Fit, x: Floats) -> list[Stretch]:
        return [Stretch(-1, x, [self.u_in(fit, x)])]

    def band_stretches(self, fit: Fit) -> list[Stretch]:
        return self.stretches(fit, self.band_samples)

    def path(self, role: str, pieces: list[tuple[Floats, Floats]], label: str = "") -> Mark:
        """One mark from each piece's x and y, with the pen lifted between them."""
        x, y = np.hstack([part for piece in pieces for part in ([[np.nan], [np.nan]], piece)][1:])
        return Mark("path", role, x, self.within_reach(y), label)

    def within_reach(self, y: Floats) -> Floats:
        """Replaces infinite heights by very large ones, so that a curve runs off the stage and does not just end."""
        low, high = self.y_range
        return y.clip(low - 1e3 * (high - low), high + 1e3 * (high - low))

    def trace(self, role: str, height: Callable[[Floats], Floats], straight: bool, label: str = "") -> Mark:
        """The mark for any v = height(u)."""
        x = self.knots(straight)
        with np.errstate(all="ignore"):
            y = self.y_of_fitted(self.analysis.fit, height(self.u_of(x)))
        if len(x) == 2:
            return Mark("line", role, x, y, label)
        return Mark("path", role, x, self.within_reach(y), label)

    def curve(self, role: str, fit: Fit, label: str = "") -> Mark:
        return self.trace(role, lambda u: fit.at([u]), fit.problem.straight, label)
