"""From a scene's columns and roles to the numeric core's problem."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from ..stats.arrays import Floats, Mask
from ..stats.problem import Problem
from ..stats.variables import (
    Variable,
    levels_of,
    ordered_pairs,
    predictors_of,
    text_variable,
    usable_rows,
    with_levels,
)
from ..stats.weighting import Weighting
from .computed.new_case import computed_for, determined_by
from .made_up import require_determined
from .schema import Column, KeptModel, ModelOptions, Scene, TextColumn


def numbers(column: Column) -> Floats:
    """A number or date column's values, NaN where missing."""
    return np.array(column.values, dtype=np.float64)


def weighting_of(scene: Scene, x: Sequence[int]) -> Weighting | None:
    """For a model with these predictors."""
    if not scene.weighting:
        return None
    columns, index = scene.columns, scene.weighting.column

    def formula(variables: Mapping[int, Floats], y: Floats) -> Floats:
        given = {x[position]: values for position, values in variables.items()}
        return computed_for(columns, index, given | {scene.y: y})

    return Weighting(
        columns[index].name,
        numbers(columns[index]),
        scene.weighting.kind,
        scene.weighting.new,
        formula if determined_by(columns, [*x, scene.y], [index]) else None,
    )


class Levels(dict[int, list[str]]):
    """By text column, the values that rows in the fit have, baseline first. Each is found when first asked for.

    Rows left out must not add an empty indicator.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._variables: dict[int, Variable] = {}

    def variable(self, index: int) -> Variable:
        """Any column as an array, made once. Text has all its labels as levels."""
        if index not in self._variables:
            column = self._scene.columns[index]
            self._variables[index] = (
                text_variable(column.name, column.values)
                if isinstance(column, TextColumn)
                else Variable(column.name, numbers(column))
            )
        return self._variables[index]

    def __missing__(self, index: int) -> list[str]:
        column = self._scene.columns[index]
        assert isinstance(column, TextColumn)
        self[index] = levels_of(self.variable(index), self._usable, column.baseline)
        return self[index]

    @cached_property
    def _usable(self) -> Mask:
        scene = self._scene
        columns = [self.variable(index).values for index in (*scene.x, scene.y)]
        return usable_rows(columns, scene.excluded, weighting_of(scene, scene.x))


def without_baseline(scene: Scene, x: Sequence[int], model: ModelOptions) -> int | None:
    """Through the origin there is no intercept to stand for a baseline, so the first text column has none, as in R."""
    texts = (index for index in x if isinstance(scene.columns[index], TextColumn))
    return next(texts, None) if model.through_origin else None


def _fitted_variable(levels: Levels, index: int) -> Variable:
    variable = levels.variable(index)
    return variable if variable.levels is None else with_levels(variable, levels[index])


def problem_of(scene: Scene, other: KeptModel | None = None, levels: Levels | None = None) -> Problem:
    """The scene's own problem, or the same data with another model."""
    levels = Levels(scene) if levels is None else levels
    chosen = other or scene.present_model
    require_determined(scene, chosen.x, chosen.model)
    variables = (_fitted_variable(levels, index) for index in chosen.x)
    predictors = predictors_of(variables, chosen.model.through_origin)
    model = chosen.model.to_model(ordered_pairs(map(chosen.x.index, pair) for pair in chosen.interactions))
    response = levels.variable(scene.y)
    weighting = weighting_of(scene, chosen.x)
    return Problem(predictors, response.values, model, scene.excluded, response.name, weighting)
