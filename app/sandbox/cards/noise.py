"""What columns of pure noise do to R² and to adjusted R²."""

import numpy as np

from ...explain.numbers import up_to_one
from ...scene.schema import NumberColumn
from ...stats.errors import UndefinedError
from ...stats.nested import growing_r_squared
from ..drawing import Drawing

SHOWN_STEPS = 3
# Noise adds so little to R² that it takes one more decimal than usual to see it.
DECIMALS = 4


def draw(drawing: Drawing) -> None:
    analysis, scene = drawing.analysis, drawing.scene
    noise = [
        position
        for position, index in enumerate(scene.x)
        if isinstance(column := scene.columns[index], NumberColumn) and column.noise
    ]
    if not noise:
        return
    fit = analysis.fit
    if fit.flat:
        raise UndefinedError(analysis.summary.undefined["r_squared"])
    plain, adjusted = growing_r_squared(fit, noise)
    fell = np.diff(adjusted, prepend=adjusted[0]) < 0
    steps = [
        {
            "columns": k,
            "plain": up_to_one(plain[k], DECIMALS),
            "adjusted": up_to_one(adjusted[k], DECIMALS),
            "fell": fell[k],
        }
        for k in range(len(noise) + 1)
        if k == 0 or k > len(noise) - SHOWN_STEPS
    ]
    falls = {"plain_falls": int((np.diff(plain) < 0).sum()), "adjusted_falls": int(fell.sum())}
    drawing.add_card("noise", {"steps": steps, "columns": len(noise)} | falls)
