"""Weights to try where the spread changes: a power of the predictor that it changes with most."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ...explain.analysis import Analysis
from ...limits import MAX_COLUMNS, MAX_COMPUTED_COLUMNS, MAX_NAME
from ...scene.computed.parser import Token
from ...scene.computed.text import written
from ...scene.computed.values import fill_computed, formula_of
from ...scene.problem import numbers
from ...scene.schema import NumberColumn, Scene, WeightColumn


@dataclass
class ComputedWeights:
    """`column` is one that has this formula already, or is past the last."""

    column: int
    name: str
    formula: list[Token]

    def applied_to(self, scene: Scene) -> Scene:
        columns = list(scene.columns)
        columns[self.column : self.column + 1] = [
            NumberColumn(name=self.name, values=[], formula=self.formula)
        ]
        fill_computed(columns, [self.column], scene.row_count)
        return replace(scene, columns=columns, weighting=WeightColumn(column=self.column, kind="weights"))


def weights_to_try(analysis: Analysis) -> Iterator[ComputedWeights]:
    """A guess may replace another formula for the weights, but never measured weights or error bars."""
    columns, weighting = analysis.scene.columns, analysis.scene.weighting
    formulas = [formula_of(column) for column in columns]
    if weighting and (weighting.kind != "weights" or not formulas[weighting.column]):
        return
    has_room = len(columns) < MAX_COLUMNS and sum(map(bool, formulas)) < MAX_COMPUTED_COLUMNS
    for formula in _formulas(analysis):
        name = written(formula, [column.name for column in columns])[:MAX_NAME]
        if formula in formulas:
            yield ComputedWeights(formulas.index(formula), name, formula)
        elif has_room:
            yield ComputedWeights(len(columns), name, formula)


def _formulas(analysis: Analysis) -> list[list[Token]]:
    scene, size = analysis.scene, np.abs(analysis.fit.residuals)
    trends = {}
    for index in scene.x:
        if isinstance(scene.columns[index], NumberColumn):
            x = analysis.problem.used(numbers(scene.columns[index]))
            # Only a positive x can be a weight. Scaling it keeps its squares in range.
            if 0 < x.min() < x.max():
                trends[index] = float(np.corrcoef(x / x.max(), size / size.max())[0, 1])
    if not trends:
        return []
    index = max(trends, key=lambda index: abs(trends[index]))
    start: list[Token] = ["1", "/", index] if trends[index] > 0 else [index]
    return [start, [*start, "^", "2"]]
