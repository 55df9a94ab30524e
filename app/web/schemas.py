"""The requests of the public API."""

from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, field

from ..limits import MAX_PREDICTORS, MAX_ROWS
from ..scene.schema import ModelOptions, Name, Number, Numbers, Positive, Replicates, Rows
from ..stats.arrays import Floats
from ..stats.errors import InputError
from ..stats.problem import Predictor, Problem
from ..stats.weighting import Weighting

_Named = Meta(min_length=1, max_length=MAX_PREDICTORS)
_Positions = Annotated[list[Number], Meta(max_length=MAX_ROWS)]


class FitRequest(ModelOptions, kw_only=True):
    """The data and the model. A null in x or y leaves its row out."""

    x: Numbers | Annotated[dict[Name, Numbers], _Named]
    y: Numbers
    exclude: Rows = field(default_factory=list)
    weights: Numbers | None = None
    sigma: Numbers | None = None

    def problem(self) -> Problem:
        columns = self.x if isinstance(self.x, dict) else {"x": self.x}
        rows = len(self.y)
        for name, values in columns.items():
            if len(values) != rows:
                raise InputError(
                    f"{name} has {len(values):,} values and y has {rows:,}. Each row needs both."
                )
        if self.exclude and max(self.exclude) >= rows:
            raise InputError(
                f"`exclude` names row {max(self.exclude)}, but there are {rows}, counted from 0."
            )
        predictors = [Predictor(name, np.array(values, dtype=np.float64)) for name, values in columns.items()]
        return Problem(
            predictors,
            np.array(self.y, dtype=np.float64),
            self.to_model(),
            self.exclude,
            weighting=self.weighting(),
        )

    def weighting(self) -> Weighting | None:
        if self.weights is not None and self.sigma is not None:
            raise InputError("Give `weights` or `sigma`, not both.")
        kind: Literal["weights", "sigma"] = "weights" if self.sigma is None else "sigma"
        values = getattr(self, kind)
        if values is None:
            return None
        if len(values) != len(self.y):
            raise InputError(
                f"`{kind}` has {len(values):,} values and y has {len(self.y):,}. Each row needs both."
            )
        return Weighting(f"`{kind}`", np.array(values, dtype=np.float64), kind)


class NewPointRequest(FitRequest, kw_only=True):
    """In a weighted fit, an interval for a new observation needs that observation's own weight or sigma."""

    new_weight: Positive | None = None
    new_sigma: Positive | None = None

    def weighting(self) -> Weighting | None:
        if (self.new_weight and self.weights is None) or (self.new_sigma and self.sigma is None):
            raise InputError("`new_weight` goes with `weights`, and `new_sigma` with `sigma`.")
        weighting = super().weighting()
        return weighting and replace(weighting, new=self.new_weight or self.new_sigma)


class PredictRequest(NewPointRequest, kw_only=True):
    """`at` is shaped like `x`."""

    at: _Positions | Annotated[dict[Name, _Positions], _Named]

    def positions(self) -> list[Floats]:
        if isinstance(self.x, list) and isinstance(self.at, list):
            return [np.array(self.at, dtype=np.float64)]
        if isinstance(self.x, list) or isinstance(self.at, list) or self.at.keys() != self.x.keys():
            raise InputError("`at` must be shaped like `x`: a list, or lists with the same names.")
        if len({len(values) for values in self.at.values()}) > 1:
            raise InputError("The lists in `at` must all have the same length.")
        return [np.array(self.at[name], dtype=np.float64) for name in self.x]


class CalibrateRequest(NewPointRequest, kw_only=True):
    """`reading` is a value of y, in its own units, and the mean of `replicates` observations."""

    reading: Number
    replicates: Replicates = 1
