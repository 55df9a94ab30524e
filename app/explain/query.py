"""What the Predict tab asks of a fit: y at some x, and x behind some y."""

import numpy as np

from ..scene.computed.new_case import with_determined
from ..scene.problem import numbers
from ..scene.schema import Cell, DateColumn, TextColumn
from ..stats.arrays import Floats
from .analysis import Analysis
from .numbers import exponent


def asked_cells(analysis: Analysis) -> list[Cell]:
    """A value for each predictor column: the one asked for, else the baseline or a middle value."""
    scene, problem = analysis.scene, analysis.problem
    cells: list[Cell] = []
    for position, index in enumerate(scene.x):
        column = scene.columns[index]
        asked = scene.query.at[position] if position < len(scene.query.at) else None
        if isinstance(column, TextColumn):
            names = analysis.levels[index]
            cells.append(asked if asked in names else names[0])
        elif isinstance(asked, float):
            cells.append(asked)
        else:
            values = problem.used(numbers(column))
            # Made-up points have the real data's mean, but not their median.
            middle = float(values.mean() if scene.made_from else np.quantile(values, 0.5, method="nearest"))
            rounded = round(middle, 2 - exponent(float(np.ptp(values)) or middle)) or middle
            # A rounded count of days is no round time, and may lie outside readings that are seconds apart.
            cells.append(middle if isinstance(column, DateColumn) else rounded)
    return with_determined(scene, cells)


def positions(analysis: Analysis, cells: list[Cell]) -> list[Floats]:
    """The cells as the fit's predictors, with a text value turned into its indicators."""
    scene = analysis.scene
    values: list[Cell] = []
    for index, cell in zip(scene.x, cells, strict=True):
        column = scene.columns[index]
        if isinstance(column, TextColumn):
            values += [float(cell == name) for name in analysis.indicated(index)]
        else:
            values.append(cell)
    return [np.array([value], dtype=np.float64) for value in values]
