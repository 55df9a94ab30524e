"""Colouring by a column, and a fit for each colour."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis, date_text
from ...explain.numbers import DASH, typed
from ...limits import MAX_COLOURS
from ...scene.made_up import require_real_points
from ...scene.problem import numbers
from ...scene.schema import Column, DateColumn, TextColumn
from ...stats.errors import UndefinedError
from ...stats.fit import Fit
from ..drawing import Drawing, Layer
from ..frame import Groups
from ..stage.axes import StageAxes
from ..stage.marks import Mark


@dataclass
class GroupFit:
    name: str
    n: int
    slope: str
    r: str


@dataclass
class GroupFits:
    fits: list[GroupFit]
    note: str


def draw(drawing: Drawing) -> None:
    require_real_points(drawing.scene)
    # The model's own lines already follow the colours.
    if drawing.group_axes and not drawing.group_axes.strips:
        return
    axes, groups = drawing.axes, drawing.frame.groups
    if groups is None:
        raise UndefinedError("For a line per group, choose a column to colour by in the Data tab.")
    marks, fits = fit_groups(axes, groups)
    drawing.frame.marks += marks
    drawing.add_card("groups", fits)


def groups_of(column: Column) -> Groups:
    """Text keeps its commonest values and pools the rest. Numbers with many values are cut into quarters."""
    if isinstance(column, TextColumn):
        counts = Counter(value for value in column.values if value)
        pooled = len(counts) > MAX_COLOURS
        names = sorted(name for name, _ in counts.most_common(MAX_COLOURS - 1 if pooled else MAX_COLOURS))
        code_of = {None: -1, "": -1} | {name: code for code, name in enumerate(names)}
        codes = np.array([code_of.get(value, len(names)) for value in column.values], dtype=np.intp)
        return Groups(codes, [*names, f"{len(counts) - len(names):,} others"] if pooled else names)

    values = numbers(column)
    known = values[~np.isnan(values)]
    tops, show = np.unique(known), date_text if isinstance(column, DateColumn) else typed
    relation = "="
    if len(tops) > MAX_COLOURS:
        tops, relation = np.unique(np.quantile(known, [0.25, 0.5, 0.75, 1], method="lower")), "up to"
    codes = np.where(np.isnan(values), -1, tops.searchsorted(values))
    return Groups(codes, [f"{column.name} {relation} {show(top)}" for top in tops.tolist()])


def fit_groups(axes: StageAxes, groups: Groups) -> tuple[list[Mark], GroupFits]:
    analysis = axes.analysis
    marks, rows, slopes, lacking = [], [], [], []
    for code, name in enumerate(groups.names):
        problem = analysis.problem.without((groups.codes != code).nonzero()[0])
        try:
            fit = Fit(problem)
        except UndefinedError as reason:
            rows.append(GroupFit(name, len(problem.rows), DASH, DASH))
            lacking.append(f"{name}: {reason}")
            continue
        marks.append(_over_own_range(axes, fit, f"group-{code}"))
        rows.append(GroupFit(name, fit.n, statistics.of_fit(fit, "slope"), statistics.of_fit(fit, "r")))
        slopes.append(fit.slope)
    return marks, GroupFits(rows, " ".join([_reversal(analysis, slopes), *lacking]).strip())


def _over_own_range(axes: StageAxes, fit: Fit, role: str) -> Mark:
    x = np.linspace(*axes.data_range(fit), 2 if fit.problem.straight and axes.fitted_scale else 65)
    return Mark("path", role, x, axes.within_reach(axes.y_of_fitted(fit, fit.at([axes.u_of(x)]))))


def _reversal(analysis: Analysis, slopes: list[float]) -> str:
    if not analysis.straight:
        return "A curve has no single slope or r."
    if len(slopes) > 1 and all(slope * analysis.fit.slope < 0 for slope in slopes):
        return "Every group slopes the other way from the overall line: this is Simpson's paradox."
    return ""


LAYER = Layer("A line per colour", "simpson", draw, card=True)
