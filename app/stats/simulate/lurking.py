"""A hidden cause with three grades that drives both x and y, and two ways to remove its effect."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ..arrays import Floats, Indices
from ..inference import t_critical
from .lines import Intervals, fit_lines
from .random_numbers import normals
from .runs import Records, records_of

Method = Literal["observed", "adjusted", "randomised"]

GRADES = 3
CENTRE = 10.0  # of x and of y
X_SD = 3.0
SIGMA = 1.5


@dataclass
class Lurking:
    """`link` is the correlation of the hidden cause with x; `pull` is what each grade of it adds to y."""

    effect: float
    link: float
    pull: float
    n: int
    level: float
    seed: int

    def __post_init__(self) -> None:
        self.cost = 4 * self.n
        self.record = np.dtype([(method, "<f8", 2) for method in ("observed", "adjusted", "randomised")])
        self.grade: Indices = np.arange(self.n) % GRADES

    def sample(self, index: int, method: Method) -> tuple[Floats, Floats]:
        x, y = self._points(self._normals(range(index, index + 1)), randomised=method == "randomised")
        return x[0], y[0]

    def draw(self, samples: range) -> Records:
        """Each method's slope, and its interval's half-width."""
        noise = self._normals(samples)
        x, y = self._points(noise, randomised=False)
        return records_of(
            self.record,
            self._slopes(x, y, self.n - 2),
            self._slopes(self._within_grades(x), self._within_grades(y), self.n - 1 - GRADES),
            self._slopes(*self._points(noise, randomised=True), self.n - 2),
        )

    def intervals(self, records: Records, method: Method) -> Intervals:
        return Intervals(records[method][:, 0], records[method][:, 1], self.effect)

    def _normals(self, samples: range) -> Floats:
        return normals(self.seed, samples, 2 * self.n)

    def _points(self, noise: Floats, randomised: bool) -> tuple[Floats, Floats]:
        hidden = self.grade - self.grade.mean()
        link = 0.0 if randomised else self.link
        x = X_SD * (link * hidden / hidden.std() + math.sqrt(1 - link * link) * noise[:, : self.n])
        return CENTRE + x, CENTRE + self.effect * x + self.pull * hidden + SIGMA * noise[:, self.n :]

    def _within_grades(self, values: Floats) -> Floats:
        """Subtracts each grade's mean. The slope is then x's coefficient in a model that includes the grade."""
        means = np.stack([values[:, grade::GRADES].mean(axis=1) for grade in range(GRADES)], axis=1)
        return values - means.take(self.grade, axis=1)  # type: ignore[no-any-return]

    def _slopes(self, x: Floats, y: Floats, df: int) -> Floats:
        lines = fit_lines(x, y)
        margin = t_critical(df, self.level) * lines.std_error * math.sqrt((self.n - 2) / df)
        return np.stack([lines.slope, margin], axis=1)
