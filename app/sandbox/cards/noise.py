"""What columns of pure noise do to R² and to adjusted R²."""

from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...explain.numbers import count, fixed
from ...scene.problem import problem_of
from ...scene.schema import NumberColumn, Scene
from ...stats.errors import UndefinedError
from ...stats.fit import Fit
from ...stats.nested import growing_r_squared

SHOWN_STEPS = 3


@dataclass
class Tally:
    steps: list[tuple[int, str, str, bool]]  # columns of noise, R², adjusted R², whether the latter fell
    sentence: str


def noise_columns(scene: Scene) -> list[int]:
    columns = scene.columns
    return [index for index in scene.x if isinstance(column := columns[index], NumberColumn) and column.noise]


def tally(analysis: Analysis) -> Tally:
    scene, noise = analysis.scene, noise_columns(analysis.scene)
    order = [index for index in scene.x if index not in noise] + noise
    fit = analysis.fit if order == scene.x else Fit(problem_of(scene, order, levels=analysis.levels))
    if fit.flat:
        raise UndefinedError(analysis.summary.undefined["r_squared"])
    sizes = fit.p - scene.model.degree * np.arange(len(noise), -1, -1)
    plain, adjusted = growing_r_squared(fit, sizes)
    fell = np.diff(adjusted, prepend=adjusted[0]) < 0
    shown = sorted({0, *range(max(len(sizes) - SHOWN_STEPS, 0), len(sizes))})
    return Tally(
        [(step, fixed(plain[step], 4), fixed(adjusted[step], 4), bool(fell[step])) for step in shown],
        f"Over {count(len(noise), 'column')} of noise, R² fell {count(int((np.diff(plain) < 0).sum()), 'time')} "
        f"and adjusted R² fell {count(int(fell.sum()), 'time')}.",
    )
