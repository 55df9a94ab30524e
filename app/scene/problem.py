"""From a scene's columns and roles to the numeric core's problem."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..stats.arrays import Floats, Mask
from ..stats.problem import Problem
from ..stats.variables import Variable, levels_of, predictors_of, text_variable, usable_rows
from ..stats.weighting import Weighting
from .made_up import require_determined
from .schema import Column, ModelOptions, Scene, TextColumn


def numbers(column: Column) -> Floats:
    """A number or date column's values, NaN where missing."""
    return np.array(column.values, dtype=np.float64)


def weighting_of(scene: Scene) -> Weighting | None:
    if not scene.weighting:
        return None
    column = scene.columns[scene.weighting.column]
    return Weighting(column.name, numbers(column), scene.weighting.kind, scene.weighting.new)


class Levels(dict[int, list[str]]):
    """By text column, the values that rows in the fit have, baseline first. Each is found when first asked for.

    Rows left out must not add an empty indicator.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def __missing__(self, index: int) -> list[str]:
        column = self._scene.columns[index]
        assert isinstance(column, TextColumn)
        self[index] = levels_of(column.values, self._usable, column.baseline)
        return self[index]

    @cached_property
    def _usable(self) -> Mask:
        scene = self._scene
        columns = [scene.columns[index] for index in (*scene.x, scene.y)]
        cells = [column.values if isinstance(column, TextColumn) else numbers(column) for column in columns]
        return usable_rows(cells, scene.excluded, weighting_of(scene))


def without_baseline(scene: Scene, x: Sequence[int], model: ModelOptions) -> int | None:
    """Through the origin there is no intercept to stand for a baseline, so the first text column has none, as in R."""
    texts = (index for index in x if isinstance(scene.columns[index], TextColumn))
    return next(texts, None) if model.through_origin else None


def variable_of(scene: Scene, index: int, levels: Levels) -> Variable:
    column = scene.columns[index]
    if isinstance(column, TextColumn):
        return text_variable(column.name, column.values, levels[index])
    return Variable(column.name, numbers(column))


def problem_of(
    scene: Scene,
    x: Sequence[int] | None = None,
    model: ModelOptions | None = None,
    levels: Levels | None = None,
) -> Problem:
    """The scene's own problem, or the same data with other predictors or another model."""
    levels = Levels(scene) if levels is None else levels
    x, model = x or scene.x, model or scene.model
    require_determined(scene, x, model)
    predictors = predictors_of((variable_of(scene, index, levels) for index in x), model.through_origin)
    response = scene.columns[scene.y]
    return Problem(
        predictors, numbers(response), model.to_model(), scene.excluded, response.name, weighting_of(scene)
    )
