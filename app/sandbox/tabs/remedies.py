"""What to try when an assumption's alarm goes off."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

from ...explain.analysis import Analysis
from ...limits import MAX_DEGREE
from ...scene.schema import TextColumn
from ...stats.assumptions import Assumptions, Check, check_assumptions
from ...stats.errors import InputError, UndefinedError
from ...stats.fit import Fit
from ...stats.likelihood import aic
from ...stats.problem import Problem

# An alarm that needs more rows than this is a pattern, not a few odd points.
MOST_CULPRITS = 5
# Above this p a check shows no sign of trouble at all.
CLEAR = 0.05
# In units of AIC.
ABOUT_AS_GOOD = 4

_LOGS: dict[str, dict[str, Any]] = {
    "Take the log of x": {"x_transform": "log"},
    "Take the log of y": {"y_transform": "log"},
    "Take the log of both": {"x_transform": "log", "y_transform": "log"},
}


@dataclass
class Remedy:
    """A button that changes settings, chooses predictors or selects rows."""

    label: str
    settings: dict[str, object] = field(default_factory=dict)
    predictors: list[int] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)


def _model_remedy(label: str, **changes: object) -> Remedy:
    return Remedy(label, {f"model.{name}": value for name, value in changes.items()})


def _is_clear(check: Check) -> bool:
    """Also where what is left fits exactly, and so has no p."""
    return check.p_value > CLEAR or check.verdict == "not_tested"


def culprits(analysis: Analysis, key: str) -> list[int]:
    """A few marked rows without which this check is clear. Bending the model around them would be wrong."""
    influence, problem = analysis.influence, analysis.problem
    odd = influence.outlier | influence.influential
    # Far points that mask each other are marked for their leverage only.
    for marked in (odd, odd | influence.high_leverage):
        rows: list[int] = problem.rows[marked].tolist()
        if not 0 < len(rows) <= min(MOST_CULPRITS, analysis.fit.n // 5):
            continue
        try:
            if _is_clear(getattr(check_assumptions(Fit(problem.without(rows)), False), key)):
                return rows
        except (UndefinedError, InputError):
            continue
    return []


def compress_y(analysis: Analysis) -> list[Remedy]:
    """The strongest transform that pulls in large y, and that the data allow."""
    lowest = analysis.problem.used(analysis.problem.y).min()
    present = analysis.y_transform.name
    if lowest > 0 and present in ("none", "sqrt"):
        return [_model_remedy("Take the log of y", y_transform="log")]
    if lowest == 0 and present == "none":
        return [_model_remedy("Take the square root of y", y_transform="sqrt")]
    return []


def reshape(analysis: Analysis, found: Assumptions) -> list[Remedy]:
    """The simplest first: a missing group or intercept, a log that straightens the data, another power."""
    scene, model = analysis.scene, analysis.scene.model
    remedies = [_model_remedy("Allow an intercept", through_origin=False)] if model.through_origin else []
    if scene.colour is not None and scene.colour not in scene.x:
        group = scene.columns[scene.colour]
        if isinstance(group, TextColumn):
            remedies.append(Remedy(f"Add {group.name} as a predictor", predictors=[*scene.x, scene.colour]))
    logs = _straightening_logs(analysis) if analysis.scatter else []
    remedies += logs
    if model.degree < MAX_DEGREE:
        label = {1: "Fit a quadratic", 2: "Fit a cubic"}.get(model.degree, f"Fit degree {model.degree + 1}")
        remedies.append(_model_remedy(label, degree=model.degree + 1))
    if not logs and found.spread_rises and found.equal_variance.verdict == "alarm":
        remedies += compress_y(analysis)
    return remedies


def _straightening_logs(analysis: Analysis) -> list[Remedy]:
    """The best straight line on a log scale, if it does about as well as one more power would."""
    problem, model = analysis.problem, analysis.problem.model

    def score(**changes: Any) -> float:
        other = replace(model, **changes)
        try:
            return aic(Fit(Problem(problem.predictors, problem.y, other, analysis.scene.excluded)))
        except (UndefinedError, InputError):
            return math.inf

    scores = {label: score(degree=1, **changes) for label, changes in _LOGS.items()}
    best = min(scores, key=lambda label: scores[label])
    if not scores[best] < min(aic(analysis.fit), score(degree=model.degree + 1) + ABOUT_AS_GOOD):
        return []
    label = best if model.degree == 1 else f"{best}, with a straight line"
    return [_model_remedy(label, degree=1, **_LOGS[best])]
