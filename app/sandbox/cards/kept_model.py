"""The kept model beside the current one, on the same rows."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.f_tests import conclusion, f_statistic
from ...explain.numbers import DASH, count, printed_value
from ...scene.problem import problem_of
from ...scene.schema import KeptModel, Scene, TextColumn
from ...stats.errors import InputError, UndefinedError, listed
from ...stats.fit import Fit
from ...stats.nested import is_inside, nested_test
from ...stats.prediction import in_own_units
from ...stats.transforms import LOG_BASES, TRANSFORMS
from ..drawing import Drawing


@dataclass
class Comparison:
    kept: str
    current: str
    rows: dict[str, list[str]]  # by a statistic's name, its kept and its current value
    note: str
    f_test: str = ""  # the test written out, or why there is none


def model_name(scene: Scene, chosen: KeptModel) -> str:
    """'ln(strength) on w/c, degree 2'"""
    model = chosen.model
    response = TRANSFORMS[model.y_transform].label.format(scene.columns[scene.y].name)
    if model.degree == 0:
        return f"{response} as a constant"
    label = TRANSFORMS[model.x_transform].label
    columns = {index: scene.columns[index] for index in chosen.x}
    named = {i: c.name if isinstance(c, TextColumn) else label.format(c.name) for i, c in columns.items()}
    names = [*named.values(), *(f"{named[first]} × {named[second]}" for first, second in chosen.interactions)]
    degree = f"degree {model.degree}" if model.degree > 1 else ""
    origin = "through the origin" if model.through_origin else ""
    return ", ".join(filter(None, [f"{response} on {listed(names, most=3)}", degree, origin]))


def kept_fit(analysis: Analysis, other: KeptModel) -> Fit:
    try:
        return Fit(problem_of(analysis.scene, other, analysis.levels))
    except (UndefinedError, InputError) as reason:
        raise UndefinedError(f"The kept model has no fit. {reason}") from None


def draw(drawing: Drawing) -> None:
    """The card, and the kept curve, carried through its own transforms onto the present axes."""
    scene = drawing.scene
    if not scene.ghost:
        return
    kept = kept_fit(drawing.analysis, scene.ghost)
    drawing.add_card("comparison", compare(drawing.analysis, scene.ghost, kept))
    if drawing.shows_data and set(scene.ghost.x) <= set(scene.x):
        axes = drawing.data_axes
        pieces = [
            (x, axes.y_of(in_own_units(kept, kept.at(u)))) for _, x, u in axes.stretches(kept, axes.samples)
        ]
        drawing.frame.marks.append(axes.path("kept", pieces, "Kept model"))


def compare(analysis: Analysis, other: KeptModel, kept: Fit) -> Comparison:
    scene, current = analysis.scene, analysis.fit
    names = model_name(scene, other), model_name(scene, scene.present_model)
    scales = {other.model.y_transform, scene.model.y_transform}
    if len(scales) > 1 and scales != set(LOG_BASES):
        note = (
            "These fit y on different scales, so R² and sₑ cannot be compared. Compare their residual plots."
        )
        return Comparison(*names, {}, note)

    notes = []
    if not np.array_equal(kept.problem.rows, current.problem.rows):
        unshared = np.setxor1d(kept.problem.rows, current.problem.rows)
        shared = replace(scene, excluded=[*scene.excluded, *unshared.tolist()])
        kept, current = Fit(problem_of(shared, other)), Fit(problem_of(shared))
        notes.append(f"Both are refitted here to the {count(current.n, 'row')} that they share.")
    compared = [statistics.r_squared_name(scene.model.through_origin), "adj_r_squared", "residual_sd"]
    if len(scales) > 1:
        compared.remove("residual_sd")
        notes.append("One log is a multiple of the other, so their R² can be compared, but not their sₑ.")
    if kept.design.intercept != current.design.intercept:
        compared = compared[2:]
        notes.append("Through the origin R² is measured from 0, so it cannot be compared.")
    rows = {name: [statistics.of_fit(fit, name) for fit in (kept, current)] for name in compared}
    f_test = (
        _f_test(analysis, kept, current)
        if len(scales) == 1
        else "An F test needs the same scale of y in both."
    )
    return Comparison(*names, rows, " ".join([*_verdict(rows), *notes]), f_test)


def _f_test(analysis: Analysis, kept: Fit, current: Fit) -> str:
    simpler, fuller = sorted((kept, current), key=lambda fit: fit.p)
    if not is_inside(simpler, fuller):
        return "Neither model is the other with terms added, so there is no F test."
    if simpler.p == fuller.p:
        return "The two models give the same fit. Add or remove terms to test them."
    try:
        test = nested_test(simpler, fuller)
    except UndefinedError as reason:
        return f"There is no F test. {reason}"
    extra = "extra term is" if test.df == 1 else f"{test.df} extra terms are"
    claim = f"the {'present' if fuller is current else 'kept'} model's {extra} needed"
    return f"{f_statistic(analysis, test)} {conclusion(analysis, test, claim)}"


def _verdict(rows: dict[str, list[str]]) -> list[str]:
    """By the printed numbers, so that the reader sees the same."""
    name = "adj_r_squared" if "adj_r_squared" in rows else "residual_sd"
    if name not in rows or DASH in rows[name]:
        return []
    kept, current = map(printed_value, rows[name])
    higher_is_better = name == "adj_r_squared"
    better = "the present model" if (current > kept) == higher_is_better else "the kept model"
    outcome = "they do equally well" if kept == current else f"it favours {better}"
    return [f"Judge by {statistics.label(name)}, which allows for the number of terms: {outcome}."]
