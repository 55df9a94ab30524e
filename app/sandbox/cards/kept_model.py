"""The kept model beside the current one, on the same rows."""

from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...explain.numbers import count, fixed, number
from ...scene.problem import problem_of
from ...scene.schema import Ghost, ModelOptions, Scene, TextColumn
from ...stats.errors import InputError, UndefinedError, listed
from ...stats.fit import Fit
from ...stats.inference import summarise
from ...stats.prediction import in_own_units
from ...stats.transforms import TRANSFORMS
from ..stage.axes import StageAxes
from ..stage.marks import Mark


@dataclass
class Comparison:
    kept: str
    current: str
    rows: list[tuple[str, str, str]]  # a glossary key, then the kept and the current value
    note: str


def model_name(scene: Scene, x: list[int], model: ModelOptions) -> str:
    """'ln(strength) on w/c, degree 2'"""
    response = TRANSFORMS[model.y_transform].label.format(scene.columns[scene.y].name)
    label = TRANSFORMS[model.x_transform].label
    columns = [scene.columns[index] for index in x]
    names = [c.name if isinstance(c, TextColumn) else label.format(c.name) for c in columns]
    options = [f"degree {model.degree}"] * (model.degree > 1) + ["through the origin"] * model.through_origin
    return ", ".join([f"{response} on {listed(names, most=3)}", *options])


def kept_fit(scene: Scene, ghost: Ghost) -> Fit:
    try:
        return Fit(problem_of(scene, ghost.x, ghost.model))
    except (UndefinedError, InputError) as reason:
        raise UndefinedError(f"The kept model has no fit. {reason}") from None


def ghost_mark(axes: StageAxes, kept: Fit) -> Mark:
    """The kept curve, carried through its own transforms onto the present axes."""
    u = kept.problem.to_fitted_scale([axes.raw_x(axes.samples)])
    y = axes.y_of(in_own_units(kept, kept.at(u)))
    return Mark("path", "ghost", axes.samples, axes.within_reach(y), "Kept model")


def compare(analysis: Analysis, ghost: Ghost, kept: Fit) -> Comparison:
    scene, current = analysis.scene, analysis.fit
    names = model_name(scene, ghost.x, ghost.model), model_name(scene, scene.x, scene.model)
    if ghost.model.y_transform != scene.model.y_transform:
        note = (
            "These fit y on different scales, so R² and sₑ cannot be compared. Compare their residual plots."
        )
        return Comparison(*names, [], note)

    notes = []
    if not np.array_equal(kept.problem.rows, current.problem.rows):
        unshared = np.setxor1d(kept.problem.rows, current.problem.rows)
        kept, current = (Fit(fit.problem.without(unshared)) for fit in (kept, current))
        notes.append(f"Both are refitted here to the {count(current.n, 'row')} that they share.")
    before, after = summarise(kept), summarise(current)
    rows = [("residual_sd", number(before.residual_sd), number(after.residual_sd))]
    if ghost.model.through_origin == scene.model.through_origin:
        rows[:0] = [
            (
                "uncentred_r_squared" if scene.model.through_origin else "r_squared",
                fixed(before.r_squared),
                fixed(after.r_squared),
            ),
            ("adj_r_squared", fixed(before.adj_r_squared), fixed(after.adj_r_squared)),
        ]
    else:
        notes.append("Through the origin R² is measured from 0, so only sₑ can be compared.")
    return Comparison(*names, rows, " ".join(notes))
