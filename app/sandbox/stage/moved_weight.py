"""The weight that a point would have in another place, since a computed error bar or weight moves with it."""

import numpy as np

from ...explain.analysis import Analysis
from ...scene.computed.new_case import computed_for
from ...scene.computed.values import with_inputs
from ...stats.arrays import Floats


def weight_if_moved(analysis: Analysis, row: int | None, x: Floats, y: Floats) -> Floats:
    """For a weighted scene. x and y are in their own units. NaN where the point could not be fitted."""
    scene, weighting = analysis.scene, analysis.problem.weighting
    assert scene.weighting and weighting
    values = computed_for(scene.columns, scene.weighting.column, {analysis.x_index: x, scene.y: y}, row)
    values = np.where(values > 0, values, np.nan)
    return weighting.weight(values, np.broadcast_to(y, values.shape), analysis.y_transform)


def weight_follows_y(analysis: Analysis) -> bool:
    """Through its formula, or because an error bar goes through a transform."""
    scene = analysis.scene
    if not scene.weighting:
        return False
    carried = scene.weighting.kind != "weights" and analysis.y_transform.name != "none"
    return carried or scene.y in with_inputs(scene.columns, [scene.weighting.column])
