"""A prediction's computed predictors. With length and length^2 in a model, only length can be chosen."""

from collections.abc import Sequence

from ..schema import Cell, NumberColumn, Scene
from .values import Computation, inputs_of, with_inputs


def determined_predictors(scene: Scene) -> list[int]:
    """The predictors that follow from the other predictors."""
    known, determined = set(scene.x), []
    for index in with_inputs(scene.columns, scene.x):
        inputs = inputs_of(scene.columns[index])
        if inputs and known.issuperset(inputs):
            known.add(index)
            determined.append(index)
    return [index for index in determined if index in scene.x]


def with_determined(scene: Scene, cells: Sequence[Cell]) -> list[Cell]:
    """A cell for each predictor, with those that follow from the others replaced. One without a value is NaN."""
    determined = determined_predictors(scene)
    if not determined:
        return list(cells)
    columns = list(scene.columns)
    for index, cell in zip(scene.x, cells, strict=True):
        if index not in determined and isinstance(cell, float):
            columns[index] = NumberColumn(name="", values=[cell])
    values = Computation(columns, determined, 1).values
    return [
        float(values[index][0]) if index in determined else cell
        for index, cell in zip(scene.x, cells, strict=True)
    ]
