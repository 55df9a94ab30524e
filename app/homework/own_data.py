"""New data for each version, simulated from the line of an instructor's scene."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ..explain.analysis import Analysis
from ..explain.numbers import count, exponent
from ..learn.quiz.question import Table, points_of
from ..learn.quiz.seeded_random import SeededRandom
from ..scene.schema import Scene
from ..stats.arrays import Floats, Indices
from ..stats.errors import UndefinedError
from ..stats.fit import Fit
from .own_scene import plain_line

# A student may have to type them into a calculator, which takes ten digits.
MOST_ROWS = 30
MOST_DIGITS = 10
MOST_DRAWS = 100


@dataclass
class Sample:
    """One version's data. `analysis` is of the numbers exactly as `table` prints them."""

    analysis: Analysis
    table: Table
    x_decimals: int
    outlier: int | None  # its row


class OwnData:
    """Raises UndefinedError, with the reason, if the scene cannot carry questions.

    The scene's x values are kept. So is its outlier, if it has one: the line is then that of the other points.
    """

    def __init__(self, scene: Scene) -> None:
        analysis = plain_line(scene)
        self._scene, self.fit = analysis.scene, analysis.fit
        x, y = points_of(analysis)
        # Points that were made up to have a textbook's summary numbers have no outlier worth keeping.
        self.outlier = None if scene.made_from else _find_outlier(analysis)
        self.truth = self.fit if self.outlier is None else Fit(analysis.problem.without([self.outlier]))
        if self.truth.exact:
            raise UndefinedError(
                "The points fit a line exactly, leaving aside any outlier, so every version would have the same data."
            )
        self._decimals = (
            _decimals_of(x, float(np.ptp(self.truth.design.u[0])) / 100, analysis.x_name),
            _decimals_of(y, self.truth.residual_sd / 10, analysis.y_name),
        )
        # Rounded before y is drawn. Rounded afterwards, it would add scatter to precise data.
        self._x = x.round(self._decimals[0])
        self._misses = y - self.truth.at([x])
        self._never_negative = y.min() >= 0
        rows = count(len(x), "row")
        if len(x) > MOST_ROWS:
            rows = f"{MOST_ROWS} of its {rows}"
        source = f"“{scene.title}”" if scene.title else "your data"
        self.description = f"From {source}: {analysis.y_name} against {analysis.x_name}, {rows}"

    def sample(self, random: SeededRandom) -> Sample:
        # Rounding can happen to leave a sample with no scatter, and a choice of rows with only one x.
        for _ in range(MOST_DRAWS):
            sample = self._draw(random)
            if _has_scatter(sample):
                return sample
        raise UndefinedError("Rounded as these data are, new samples have no scatter about their line.")

    def _draw(self, random: SeededRandom) -> Sample:
        rows = self._choose_rows(random)
        x = self._x[rows]
        line = self.truth.at([x])
        y = line + self.truth.residual_sd * random.normal(len(rows))
        outlier = None
        if self.outlier is not None:
            outlier = rows.tolist().index(self.outlier)
            y[outlier] = line[outlier] + self._misses[self.outlier] * random.between(0.85, 1.15)
        # Data with no negative value may be lengths or counts, which cannot have one.
        if self._never_negative:
            y = np.abs(y)
        # A hyphen for the minus, so that the table can be pasted into a spreadsheet.
        cells = [
            [f"{value:z.{decimals}f}" for value in values.tolist()]
            for values, decimals in zip((x, y), self._decimals, strict=True)
        ]
        columns = [
            replace(column, values=[*map(float, texts)])
            for column, texts in zip(self._scene.columns, cells, strict=True)
        ]
        table = Table(
            ["row", *(column.label for column in columns)],
            [[str(number), *pair] for number, pair in enumerate(zip(*cells, strict=True), start=1)],
        )
        return Sample(Analysis(replace(self._scene, columns=columns)), table, self._decimals[0], outlier)

    def _choose_rows(self, random: SeededRandom) -> Indices:
        total = len(self._x)
        if total <= MOST_ROWS:
            return np.arange(total)
        chosen = set() if self.outlier is None else {self.outlier}
        while len(chosen) < MOST_ROWS:
            chosen.add(random.pick(range(total)))
        return np.array(sorted(chosen))


def without_outlier(sample: Sample) -> Fit:
    assert sample.outlier is not None
    return Fit(sample.analysis.problem.without([sample.outlier]))


def _has_scatter(sample: Sample) -> bool:
    try:
        return not (
            sample.analysis.fit.exact or (sample.outlier is not None and without_outlier(sample).flat)
        )
    except UndefinedError:
        return False


def _find_outlier(analysis: Analysis) -> int | None:
    """Of the points that the sandbox flags as outliers or as influential, the one with the largest Cook's D."""
    influence = analysis.influence
    flagged = np.flatnonzero(influence.outlier | influence.influential)
    return int(flagged[np.nan_to_num(influence.cooks_distance[flagged]).argmax()]) if len(flagged) else None


def _decimals_of(values: Floats, step: float, name: str) -> int:
    """The decimals that the values were given to. Values with too many get just enough to show `step`."""
    enough = max(0, -exponent(step))
    most = MOST_DIGITS - max(exponent(float(np.abs(values).max())) + 1, 0)
    for decimals in range(min(enough + 3, most) + 1):
        if np.allclose(values.round(decimals), values, rtol=1e-13, atol=0):
            return decimals
    if enough > most:
        raise UndefinedError(
            f"The values of {name} need more than {MOST_DIGITS} digits, too many to print. "
            "Give them in other units, or subtract a round number from them."
        )
    return enough
