"""The requests of the public API."""

from typing import Annotated

import numpy as np
from msgspec import Meta, field

from ..limits import MAX_PREDICTORS, MAX_ROWS
from ..scene.schema import ModelOptions, Name, Number, Numbers, Rows
from ..stats.arrays import Floats
from ..stats.errors import InputError
from ..stats.problem import Predictor, Problem

_Named = Meta(min_length=1, max_length=MAX_PREDICTORS)
_Positions = Annotated[list[Number], Meta(max_length=MAX_ROWS)]


class FitRequest(ModelOptions, kw_only=True):
    """The data and the model. A null in x or y leaves its row out."""

    x: Numbers | Annotated[dict[Name, Numbers], _Named]
    y: Numbers
    exclude: Rows = field(default_factory=list)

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
        return Problem(predictors, np.array(self.y, dtype=np.float64), self.to_model(), self.exclude)


class PredictRequest(FitRequest, kw_only=True):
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


class CalibrateRequest(FitRequest, kw_only=True):
    """`reading` is a value of y, in its own units."""

    reading: Number
