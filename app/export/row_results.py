"""The columns that a CSV export adds to the data: each row's fitted value, influence and history."""

import numpy as np

from ..explain.analysis import Analysis
from ..sandbox.layers.flags import FLAG_NAMES
from ..scene.made_up import NEEDS_REAL_POINTS
from ..scene.schema import Column, NumberColumn, Scene, TextColumn
from ..stats.prediction import in_own_units
from ..stats.residuals import fitted_and_residual

_INFLUENCE = ("leverage", "standardized", "studentized", "cooks_distance", "dffits")


def row_results(analysis: Analysis) -> list[Column]:
    """A column may end early, where its other cells are empty."""
    if analysis.scene.made_from:
        status = TextColumn(name="status", values=["made up"] * analysis.scene.row_count)
        return [status, TextColumn(name="why undefined", values=[NEEDS_REAL_POINTS])]
    if analysis.scene.hides("line", "residuals", "tabs"):
        return _history(analysis.scene)
    return [*_numbers(analysis), *_words(analysis), *_history(analysis.scene)]


def _numbers(analysis: Analysis) -> list[Column]:
    """Where y is transformed, the names give the scale."""
    scale = "" if analysis.y_transform.name == "none" else f" {analysis.y_transform.label.format('y')}"
    names = (f"fitted{scale}", f"residual{scale}")
    if analysis.reason:
        return [NumberColumn(name=name, values=[]) for name in (*names, *_INFLUENCE)]
    fitted, residual = fitted_and_residual(analysis.fit)
    numbers = dict(zip(names, (fitted, residual), strict=True))
    numbers |= {"fitted y": in_own_units(analysis.fit, fitted)} if scale else {}
    numbers |= {name: analysis.problem.to_all_rows(getattr(analysis.influence, name)) for name in _INFLUENCE}
    return [NumberColumn(name=name, values=values.tolist()) for name, values in numbers.items()]


def _words(analysis: Analysis) -> list[Column]:
    scene = analysis.scene
    status = np.full(scene.row_count, "no fit" if analysis.reason else "incomplete", dtype=object)
    notes = np.full(scene.row_count, "", dtype=object)
    if analysis.reason:
        notes[:1] = analysis.reason
    else:
        influence, rows = analysis.influence, analysis.problem.rows
        status[rows] = "in fit"
        for index in np.isnan(influence.studentized).nonzero()[0].tolist():
            notes[rows[index]] = influence.reason(index)
    status[scene.excluded] = "excluded"
    return [
        TextColumn(name="flags", values=[] if analysis.reason else [*_flags(analysis)]),
        TextColumn(name="status", values=status.tolist()),
        *([TextColumn(name="why undefined", values=notes.tolist())] if notes.any() else []),
    ]


def _flags(analysis: Analysis) -> list[str]:
    flags = [""] * analysis.scene.row_count
    for role, name in FLAG_NAMES.items():
        for row in analysis.problem.rows[getattr(analysis.influence, role)].tolist():
            flags[row] += f"{' + ' if flags[row] else ''}{name.lower()}"
    return flags


def _history(scene: Scene) -> list[Column]:
    changes = scene.changes
    if not (changes.edited or changes.added or changes.deleted):
        return []
    history = np.full(scene.row_count, "", dtype=object)
    history[[former.row for former in changes.edited]] = "edited"
    history[changes.added] = "added"
    return [TextColumn(name="change", values=history.tolist() + ["deleted"] * len(changes.deleted))]
