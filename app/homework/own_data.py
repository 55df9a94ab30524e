"""New data for each version, simulated from the line of an instructor's scene."""

from dataclasses import dataclass

import numpy as np

from ..explain.analysis import Analysis
from ..explain.numbers import count, exponent
from ..learn.quiz.question import Table, points_of
from ..learn.quiz.seeded_random import SeededRandom
from ..scene.schema import NumberColumn, Scene
from ..stats.arrays import Floats, Indices
from ..stats.errors import UndefinedError
from ..stats.fit import Fit
from .user_text import as_plain_text

FEWEST_ROWS = 5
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
        analysis = Analysis(scene)
        _require_plain_line(analysis)
        self._level = scene.model.level
        self._columns = analysis.x_column, analysis.y_column
        self._x, self._y = map(analysis.problem.used, points_of(analysis))
        self.outlier = _find_outlier(analysis)
        self._truth = analysis.fit
        if self.outlier is not None:
            self._truth = Fit(analysis.problem.without(analysis.problem.rows[[self.outlier]]))
        if self._truth.exact:
            raise UndefinedError(
                "The points fit a line exactly, leaving aside any outlier, so every version would have the same data."
            )
        self._decimals = (
            _decimals_of(self._x, float(np.ptp(self._x)) / 100, analysis.x_name),
            _decimals_of(self._y, self._truth.residual_sd / 10, analysis.y_name),
        )
        rows = count(len(self._x), "row")
        if len(self._x) > MOST_ROWS:
            rows = f"{MOST_ROWS} of its {rows}"
        self.description = (
            f"{scene.title or 'Your data'}: {analysis.y_name} against {analysis.x_name}, {rows}"
        )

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
        line = self._truth.at([x])
        y = line + self._truth.residual_sd * random.normal(len(rows))
        outlier = None
        if self.outlier is not None:
            outlier = rows.tolist().index(self.outlier)
            y[outlier] = line[outlier] + (self._y[self.outlier] - line[outlier]) * random.between(0.85, 1.15)
        # Data with no negative value may be lengths or counts, which cannot have one.
        if self._y.min() >= 0:
            y = np.abs(y)
        # A hyphen for the minus, so that the table can be pasted into a spreadsheet.
        cells = [
            [f"{value:z.{decimals}f}" for value in values.tolist()]
            for values, decimals in zip((x, y), self._decimals, strict=True)
        ]
        columns = [
            NumberColumn(
                name=as_plain_text(it.name), unit=as_plain_text(it.unit), values=[*map(float, texts)]
            )
            for it, texts in zip(self._columns, cells, strict=True)
        ]
        scene = Scene(version=1, columns=[*columns])
        scene.model.level = self._level
        table = Table(
            ["row", *(column.label for column in columns)],
            [[str(number), *pair] for number, pair in enumerate(zip(*cells, strict=True), start=1)],
        )
        return Sample(Analysis(scene), table, self._decimals[0], outlier)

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


def _require_plain_line(analysis: Analysis) -> None:
    scene = analysis.scene
    needs = {
        "one predictor, and this scene has several": len(scene.x) > 1,
        "numbers for x and y, and this scene has text or dates": not all(
            isinstance(column, NumberColumn) for column in (analysis.x_column, analysis.y_column)
        ),
        "all points to count equally, and this fit is weighted": bool(scene.weighting),
        "a straight line, and this model has another shape": not analysis.straight,
        "an intercept, and this line goes through the origin": scene.model.through_origin,
        "x and y as they are, and this model transforms them": analysis.transformed,
    }
    for need, unmet in needs.items():
        if unmet:
            raise UndefinedError(f"These questions need {need}.")
    if scene.row_count < FEWEST_ROWS or analysis.fit.n < FEWEST_ROWS:
        raise UndefinedError(f"These questions need at least {FEWEST_ROWS} points in the fit.")


def _find_outlier(analysis: Analysis) -> int | None:
    """Of the points that the sandbox flags as outliers or as influential, the one with the largest Cook's D."""
    influence = analysis.influence
    flagged = np.flatnonzero(influence.outlier | influence.influential)
    return int(flagged[np.nan_to_num(influence.cooks_distance[flagged]).argmax()]) if len(flagged) else None


def _decimals_of(values: Floats, step: float, name: str) -> int:
    """The decimals that the values were given to. Values that were never rounded get enough to show `step`."""
    enough = max(0, -exponent(step))
    given = (it for it in range(enough + 4) if np.allclose(values.round(it), values, rtol=1e-13, atol=0))
    decimals = next(given, enough)
    if max(exponent(float(np.abs(values).max())), 0) + decimals >= MOST_DIGITS + 1:
        raise UndefinedError(
            f"The values of {name} have more than {MOST_DIGITS} digits, too many to print. Give them in other units."
        )
    return decimals
