"""The requests of the public API."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal, cast

import numpy as np
from msgspec import Meta, field

from ..limits import MAX_PREDICTORS, MAX_ROWS, MAX_TERMS
from ..scene.schema import Cell, ModelOptions, Name, Number, Numbers, Positive, Replicates, Rows, Text
from ..stats.arrays import Floats
from ..stats.coefficient_test import Alternative
from ..stats.errors import InputError, listed
from ..stats.nested import Effect
from ..stats.problem import Problem
from ..stats.variables import (
    Labels,
    Variable,
    levels_of,
    ordered_pairs,
    predictors_of,
    text_variable,
    usable_rows,
    with_levels,
)
from ..stats.weighting import Weighting

_Named = Meta(min_length=1, max_length=MAX_PREDICTORS)
_Positions = Annotated[list[Number], Meta(max_length=MAX_ROWS)]
_Cells = Annotated[list[Cell], Meta(max_length=MAX_ROWS)]
_FullCells = Annotated[list[Number | Text], Meta(max_length=MAX_ROWS)]


def _variable(name: str, cells: Sequence[Cell]) -> Variable:
    kinds = set(map(type, cells))
    if str not in kinds:
        return Variable(name, np.array(cells, dtype=np.float64))
    if float in kinds:
        row = next(row for row, cell in enumerate(cells) if isinstance(cell, str))
        raise InputError(
            f"{name} mixes numbers with text, such as “{cells[row]}” in row {row + 1} (counting from 1). "
            "Use only one kind, and null for a missing value."
        )
    return text_variable(name, cast(Labels, cells))


class FitRequest(ModelOptions, kw_only=True):
    """The data and the model. A null in x or y leaves its row out."""

    x: Numbers | Annotated[dict[Name, _Cells], _Named]
    y: Numbers
    exclude: Rows = field(default_factory=list)
    weights: Numbers | None = None
    sigma: Numbers | None = None
    interactions: Annotated[list[tuple[Name, Name]], Meta(max_length=MAX_TERMS)] = field(default_factory=list)

    @property
    def columns(self) -> Mapping[str, Sequence[Cell]]:
        return self.x if isinstance(self.x, dict) else {"x": self.x}

    def problem(self) -> Problem:
        predictors = predictors_of(self.variables(), self.through_origin)
        model = self.to_model(ordered_pairs(map(self.pair, self.interactions)))
        y = np.array(self.y, dtype=np.float64)
        return Problem(predictors, y, model, self.exclude, weighting=self.weighting())

    def pair(self, names: tuple[str, str]) -> list[int]:
        """The positions of an interaction's predictors."""
        known = list(self.columns)
        if unknown := [name for name in names if name not in known]:
            raise InputError(f"`interactions` names {unknown[0]}, but `x` has only {listed(known)}.")
        if names[0] == names[1]:
            raise InputError(f"`interactions` pairs {names[0]} with itself. For its square, use `degree`.")
        return sorted(map(known.index, names))

    def variables(self) -> list[Variable]:
        rows = len(self.y)
        for name, values in self.columns.items():
            if len(values) != rows:
                raise InputError(
                    f"{name} has {len(values):,} values and y has {rows:,}. Each row needs both."
                )
        if self.exclude and max(self.exclude) >= rows:
            raise InputError(
                f"`exclude` names row {max(self.exclude)}, but there are {rows}, counted from 0."
            )
        variables = [_variable(name, cells) for name, cells in self.columns.items()]
        if all(variable.levels is None for variable in variables):
            return variables
        columns = [np.array(self.y, dtype=np.float64), *(variable.values for variable in variables)]
        usable = usable_rows(columns, self.exclude, self.weighting())
        return [one if one.levels is None else with_levels(one, levels_of(one, usable)) for one in variables]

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

    at: _Positions | Annotated[dict[Name, _FullCells], _Named]

    def positions(self) -> list[Floats]:
        if isinstance(self.x, list) and isinstance(self.at, list):
            return [np.array(self.at, dtype=np.float64)]
        if isinstance(self.x, list) or isinstance(self.at, list) or self.at.keys() != self.x.keys():
            raise InputError("`at` must be shaped like `x`: a list, or lists with the same names.")
        if len({len(values) for values in self.at.values()}) > 1:
            raise InputError("The lists in `at` must all have the same length.")
        variables = [_new_values(fitted, self.at[fitted.name]) for fitted in self.variables()]
        return [predictor.values for predictor in predictors_of(variables, self.through_origin)]


def _new_values(fitted: Variable, cells: Sequence[Cell]) -> Variable:
    name, levels = fitted.name, fitted.levels
    if levels is None:
        if any(isinstance(cell, str) for cell in cells):
            raise InputError(f"{name} holds numbers in `x`, so it must hold numbers in `at`.")
        return Variable(name, np.array(cells, dtype=np.float64))
    known = set(levels)
    # With no levels there is no fit, and the reply says so.
    if known and (unknown := [cell for cell in cells if cell not in known]):
        raise InputError(
            f"`at` asks for {name} = “{unknown[0]}”, but the rows in the fit have only {listed(levels)}."
        )
    return with_levels(text_variable(name, cast(Labels, cells)), levels)


class CalibrateRequest(NewPointRequest, kw_only=True):
    """`reading` is a value of y, in its own units, and the mean of `replicates` observations."""

    reading: Number
    replicates: Replicates = 1


class HypothesesRequest(FitRequest, kw_only=True):
    """`term` counts the coefficients from 0. `drop` names predictors, or interactions such as "age:g"."""

    term: Annotated[int, Meta(ge=0)] | None = None
    null: Number = 0.0
    alternative: Alternative = "two_sided"
    drop: Annotated[list[Text], Meta(max_length=MAX_PREDICTORS + MAX_TERMS)] = field(default_factory=list)

    def dropped(self) -> list[Effect]:
        effects: dict[str, Effect] = {}
        for first, second in self.interactions:
            effects[f"{first}:{second}"] = effects[f"{second}:{first}"] = tuple(self.pair((first, second)))
        effects |= {name: (position,) for position, name in enumerate(self.columns)}
        if unknown := [name for name in self.drop if name not in effects]:
            known = [*self.columns, *map(":".join, self.interactions)]
            raise InputError(f"`drop` names {unknown[0]}, but the model has only {listed(known)}.")
        return [effects[name] for name in self.drop]
