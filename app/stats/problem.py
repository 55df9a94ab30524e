"""What is to be fitted: the data on the model's scales, and which rows take part."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .arrays import Floats, Indices
from .errors import InputError, UndefinedError, name_rows
from .transforms import TRANSFORMS, Transform, TransformName
from .weighting import Weighting


@dataclass(frozen=True)
class Model:
    degree: int = 1
    through_origin: bool = False
    level: float = 0.95
    x_transform: TransformName = "none"
    y_transform: TransformName = "none"
    interactions: tuple[tuple[int, int], ...] = ()  # pairs of variables, each in rising order

    @property
    def alpha(self) -> float:
        """The significance level."""
        return 1 - self.level


@dataclass(frozen=True)
class Predictor:
    name: str
    values: Floats
    indicator: bool = False  # a 0/1 column, which takes no transform and no powers
    variable: int = 0  # the position of the variable that it comes from. Text gives several predictors.
    baseline: bool = False  # an indicator of the baseline level, which joins no interaction


LINE = Model()


def require_line(feature: str, *, straight: bool, through_origin: bool) -> None:
    """Raises UndefinedError, naming the feature, unless the model is a straight line with an intercept."""
    if not straight or through_origin:
        raise UndefinedError(f"{feature} is only for a straight line with one predictor and an intercept.")


def require_unweighted(feature: str, *, weighted: bool) -> None:
    if weighted:
        raise UndefinedError(f"{feature} counts all points equally, so it is not for a weighted fit.")


class Problem:
    """Rows that are excluded or miss a value stay out of the fit. `rows` lists those that are in.

    `u` (one array a predictor), `v` and `weights` hold every row on the fitted scales. A weight of 0 excludes its row.
    """

    def __init__(
        self,
        predictors: Sequence[Predictor],
        y: Floats,
        model: Model = LINE,
        exclude: Sequence[int] | Indices = (),
        y_name: str = "y",
        weighting: Weighting | None = None,
    ) -> None:
        self.predictors, self.y, self.model, self.y_name = predictors, y, model, y_name
        self.weighting = weighting
        self.x_transform, self.y_transform = TRANSFORMS[model.x_transform], TRANSFORMS[model.y_transform]

        # A sum is NaN where any of its terms is.
        used = np.isfinite(sum((predictor.values for predictor in predictors), y))
        if weighting:
            used &= ~np.isnan(weighting.values)
        self.missing = len(y) - int(np.count_nonzero(used))
        if weighting and not weighting.bars:
            used &= weighting.values != 0
        if len(exclude):
            used[np.asarray(exclude)] = False
        self.rows: Indices = used.nonzero()[0]

        self.u = self.to_fitted_scale([predictor.values for predictor in predictors])
        self.v = self.y_transform.forward(y)
        for predictor, values in zip(predictors, self.u, strict=True):
            self._check_domain(predictor.name, values, self.x_transform)
        self._check_domain(y_name, self.v, self.y_transform)
        self.weights: Floats | None = None
        if weighting:
            self.weights = weighting.weight(weighting.values, y, self.y_transform)
            weighting.check(self.weights, self.rows)

    @classmethod
    def line(cls, x: Floats, y: Floats, model: Model = LINE) -> "Problem":
        return cls([Predictor("x", x)], y, model)

    @property
    def straight(self) -> bool:
        """Whether the model has a single slope, on its fitted scales."""
        degree = self.model.degree
        return len(self.predictors) == 1 and (degree == 1 or (degree > 1 and self.predictors[0].indicator))

    @property
    def known_errors(self) -> bool:
        """Whether standard errors come from the error bars, and not from the scatter."""
        return self.weighting is not None and self.weighting.kind == "sigma"

    def require_line(self, feature: str, *, takes_weights: bool = False) -> None:
        require_line(feature, straight=self.straight, through_origin=self.model.through_origin)
        require_unweighted(feature, weighted=bool(self.weighting) and not takes_weights)

    def mean(self, values: Floats) -> float:
        """Of an entry for each row in the fit, by the rows' weights."""
        if self.weights is None:
            return float(values.sum()) / len(values)
        return float(np.average(values, weights=self.used(self.weights)))

    def to_fitted_scale(self, columns: Sequence[Floats]) -> list[Floats]:
        return [
            values if predictor.indicator else self.x_transform.forward(values)
            for predictor, values in zip(self.predictors, columns, strict=True)
        ]

    def used(self, values: Floats) -> Floats:
        """From an entry for every row to an entry for each row in the fit."""
        return values if len(self.rows) == len(values) else values[self.rows]

    def to_all_rows(self, values: Floats) -> Floats:
        """From an entry for each row in the fit to an entry for every row, NaN for the others."""
        if len(values) == len(self.y):
            return values
        every = np.full(len(self.y), np.nan)
        every[self.rows] = values
        return every

    def without(self, rows: Sequence[int] | Indices) -> "Problem":
        out = np.ones(len(self.y), dtype=bool)
        out[self.rows] = False
        out[np.asarray(rows, dtype=np.intp)] = True
        return Problem(self.predictors, self.y, self.model, out.nonzero()[0], self.y_name, self.weighting)

    def _check_domain(self, name: str, transformed: Floats, transform: Transform) -> None:
        if transform.name == "none":
            return
        outside = self.rows[np.isnan(self.used(transformed))].tolist()
        if outside:
            one = len(outside) == 1
            raise InputError(
                f"{transform.label.format(name)} needs values {transform.needs}, but {name_rows(outside)} "
                f"(counting from 1) {'has one that is' if one else 'have ones that are'} not. Change or exclude "
                f"{'that row' if one else 'those rows'}, or choose another transform."
            )
