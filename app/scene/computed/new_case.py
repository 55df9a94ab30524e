"""Computed columns for a case that is not in the table: a prediction, or a point in another place."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from ...stats.arrays import Floats
from ..schema import Cell, Column, NumberColumn, Scene
from .values import Computation, cells_of, inputs_of, with_inputs


def determined_by(columns: Sequence[Column], known: Collection[int], wanted: Sequence[int]) -> list[int]:
    """Those of the wanted columns that are computed from the known ones alone."""
    determined: set[int] = set()
    for index in with_inputs(columns, wanted):
        inputs = inputs_of(columns[index])
        if inputs and determined.union(known).issuperset(inputs):
            determined.add(index)
    return [index for index in wanted if index in determined]


def determined_predictors(scene: Scene) -> list[int]:
    """With length and length^2 in a model, only length can be chosen."""
    return determined_by(scene.columns, scene.x, scene.x)


def computed_for(
    columns: Sequence[Column], index: int, given: Mapping[int, Floats], row: int | None = None
) -> Floats:
    """A column's values where other columns have the given ones. Any further input is taken from `row`."""
    shape = np.broadcast_shapes(*(values.shape for values in given.values()))
    changed = list(columns)
    for source in with_inputs(columns, [index]):
        if source in given:
            cells = np.broadcast_to(given[source], shape)
        elif inputs_of(columns[source]):
            continue
        else:
            cells = np.full(shape, np.nan if row is None else columns[source].values[row], dtype=np.float64)
        if source == index:
            return cells
        changed[source] = NumberColumn(name="", values=cells_of(cells.ravel()))
    return Computation(changed, [index], int(np.prod(shape))).values[index].reshape(shape)


def with_determined(scene: Scene, cells: Sequence[Cell]) -> list[Cell]:
    """A cell for each predictor, with those that follow from the others replaced. One without a value is NaN."""
    determined, asked = determined_predictors(scene), dict(zip(scene.x, cells, strict=True))
    given = {
        index: np.array([cell])
        for index, cell in asked.items()
        if index not in determined and isinstance(cell, float)
    }
    return [
        float(computed_for(scene.columns, index, given)[0]) if index in determined else cell
        for index, cell in asked.items()
    ]
