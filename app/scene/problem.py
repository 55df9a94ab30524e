"""From a scene's columns and roles to the numeric core's problem."""

from collections.abc import Sequence
from functools import cached_property
from itertools import compress

import numpy as np

from ..stats.arrays import Floats
from ..stats.design import check_size
from ..stats.problem import Predictor, Problem
from ..stats.weighting import Weighting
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
        found = filter(None, set(compress(column.values, self._usable)))
        self[index] = sorted(found, key=lambda level: (level != column.baseline, level.casefold(), level))
        return self[index]

    @cached_property
    def _usable(self) -> list[bool]:
        scene = self._scene
        usable = np.ones(scene.row_count, dtype=bool)
        usable[scene.excluded] = False
        for index in (*scene.x, scene.y):
            column = scene.columns[index]
            if isinstance(column, TextColumn):
                usable &= np.fromiter(map(bool, column.values), dtype=bool)
            else:
                usable &= ~np.isnan(numbers(column))
        if weighting := weighting_of(scene):
            usable &= weighting.values > 0
        rows: list[bool] = usable.tolist()
        return rows


def without_baseline(scene: Scene, x: Sequence[int], model: ModelOptions) -> int | None:
    """Through the origin there is no intercept to stand for a baseline, so the first text column has none, as in R."""
    texts = (index for index in x if isinstance(scene.columns[index], TextColumn))
    return next(texts, None) if model.through_origin else None


def _predictors_of(scene: Scene, index: int, levels: Levels, has_baseline: bool) -> list[Predictor]:
    """A text column gives an indicator for each value but its baseline; any other column gives itself."""
    column = scene.columns[index]
    if not isinstance(column, TextColumn):
        return [Predictor(column.name, numbers(column))]
    names = levels[index]
    check_size(len(names), scene.row_count)
    code_of: dict[str | None, int] = {name: code for code, name in enumerate(names)}
    codes = np.array([code_of.get(value) for value in column.values], dtype=np.float64)
    indicators = [
        Predictor(f"{column.name} = {name}", np.where(np.isnan(codes), np.nan, codes == code), indicator=True)
        for code, name in enumerate(names)
        if code or not has_baseline
    ]
    # With nothing to indicate, a constant column makes the fit say so.
    return indicators or [Predictor(column.name, codes, indicator=True)]


def problem_of(
    scene: Scene,
    x: Sequence[int] | None = None,
    model: ModelOptions | None = None,
    levels: Levels | None = None,
) -> Problem:
    """The scene's own problem, or the same data with other predictors or another model."""
    levels = Levels(scene) if levels is None else levels
    predictors: list[Predictor] = []
    x, model = x or scene.x, model or scene.model
    no_baseline = without_baseline(scene, x, model)
    for index in x:
        predictors += _predictors_of(scene, index, levels, index != no_baseline)
        check_size(len(predictors), scene.row_count)
    response = scene.columns[scene.y]
    return Problem(
        predictors, numbers(response), model.to_model(), scene.excluded, response.name, weighting_of(scene)
    )
