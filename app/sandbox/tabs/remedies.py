"""What to try when an assumption's alarm goes off. Every remedy is tried on the data before it is offered."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace

from ...explain.analysis import Analysis
from ...limits import MAX_DEGREE
from ...scene.schema import Scene, TextColumn
from ...stats.assumptions import Assumptions, Check, check_assumptions
from ...stats.errors import InputError, UndefinedError
from ...stats.fit import Fit
from ...stats.likelihood import aic
from .remedy_weights import ComputedWeights, weights_to_try

CHECKS = ("linearity", "independence", "normality", "equal_variance")
# An alarm that needs more rows than this is a pattern, not a few odd points.
MOST_CULPRITS = 5
# Above this p a check shows no sign of trouble at all.
CLEAR = 0.05
# An alarm also rests on rows if without them it stops, and its p is this many times as large.
FAR_WEAKER = 1000

_TRANSFORMS: dict[str, dict[str, Any]] = {
    "Take the log of x": {"x_transform": "log"},
    "Take the log of y": {"y_transform": "log"},
    "Take the log of both": {"x_transform": "log", "y_transform": "log"},
    "Take the square root of y": {"y_transform": "sqrt"},
}
_SHAPES = {1: "Fit a straight line", 2: "Fit a quadratic", 3: "Fit a cubic"}


@dataclass
class Remedy:
    """A button that changes settings, chooses predictors or weights, or selects rows."""

    label: str
    settings: dict[str, object] = field(default_factory=dict)
    predictors: list[int] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    weights: ComputedWeights | None = None

    def applied_to(self, scene: Scene) -> Scene:
        if self.weights:
            return self.weights.applied_to(scene)
        changes = {path.removeprefix("model."): value for path, value in self.settings.items()}
        return replace(scene, x=self.predictors or scene.x, model=replace(scene.model, **changes))


@dataclass
class _Trial:
    kind: str
    remedy: Remedy
    alarms: set[str]
    unusual: set[int]  # the outliers and the influential rows
    aic: float


def alarms_of(found: Assumptions) -> set[str]:
    return {key for key in CHECKS if getattr(found, key).verdict == "alarm"}


class Remedies:
    def __init__(self, analysis: Analysis, found: Assumptions) -> None:
        self.analysis, self.scene = analysis, analysis.scene
        self.found, self.alarms = found, alarms_of(found)

    def models(self, key: str, absorbing: Sequence[int] = ()) -> list[Remedy]:
        """The best of each kind that clears this alarm, raises no new one and has a lower AIC.

        Given rows, only one after which they are ordinary points. A power would just bend to reach them.
        """
        helpful = [
            trial for trial in self._trials if self._helps(trial, key) and trial.unusual.isdisjoint(absorbing)
        ]
        # One alarm is traded for another only if no remedy does without that.
        helpful = [trial for trial in helpful if trial.alarms <= self.alarms] or helpful
        helpful.sort(key=lambda trial: (len(trial.alarms), trial.aic))
        kinds = ["transform"] if absorbing else ["intercept", "group", "transform"]
        kinds += ["power"] if key == "linearity" and not absorbing else []
        kinds += ["weights"] if key == "equal_variance" else []
        best = (next((trial for trial in helpful if trial.kind == kind), None) for kind in kinds)
        return [trial.remedy for trial in best if trial]

    def _helps(self, trial: _Trial, key: str) -> bool:
        # The other checks mean little until the shape is right, so the right shape may uncover one of their alarms.
        no_harm = len(trial.alarms) <= len(self.alarms) if key == "linearity" else trial.alarms <= self.alarms
        return no_harm and key not in trial.alarms

    def culprits(self, key: str) -> list[int]:
        """A few marked rows without which this check is clear. Bending the model around them would be wrong."""
        influence, problem = self.analysis.influence, self.analysis.problem
        most = min(MOST_CULPRITS, self.analysis.fit.n // 5)
        odd = np.flatnonzero(influence.outlier | influence.influential)
        # Far points that mask each other are marked for their leverage only. The farthest are tried first.
        far = np.argsort(-influence.leverage)[: min(most, np.count_nonzero(influence.high_leverage))]
        for extra in range(len(far) + 1):
            rows: list[int] = problem.rows[np.union1d(odd, far[:extra])].tolist()
            if 0 < len(rows) <= most and self._is_clear_without(rows, key):
                return rows
        return []

    def _is_clear_without(self, rows: list[int], key: str) -> bool:
        try:
            check: Check = getattr(check_assumptions(Fit(self.analysis.problem.without(rows)), False), key)
        except (UndefinedError, InputError):
            return False
        # Rows that fit exactly have no p.
        if check.verdict == "not_tested":
            return True
        return check.verdict != "alarm" and check.p_value > min(
            CLEAR, FAR_WEAKER * getattr(self.found, key).p_value
        )

    @cached_property
    def _trials(self) -> list[_Trial]:
        scene, present, trials = self.scene, self.analysis.fit, []
        for kind, remedy in self._candidates():
            tried = Analysis(remedy.applied_to(scene))
            # AIC compares fits to the same rows only. A new predictor may have missing values.
            if not tried.reason and (tried.fit.n < present.n or aic(tried.fit) < aic(present)):
                alarms = alarms_of(check_assumptions(tried.fit, scene.options.time_order))
                unusual = set(
                    tried.problem.rows[tried.influence.outlier | tried.influence.influential].tolist()
                )
                trials.append(_Trial(kind, remedy, alarms, unusual, aic(tried.fit)))
        return trials

    def _candidates(self) -> Iterator[tuple[str, Remedy]]:
        scene, model = self.scene, self.scene.model
        numeric = not all(predictor.indicator for predictor in self.analysis.problem.predictors)
        if model.through_origin:
            yield "intercept", _model_remedy("Allow an intercept", through_origin=False)
        if scene.colour is not None and scene.colour not in scene.x:
            group = scene.columns[scene.colour]
            if isinstance(group, TextColumn):
                yield "group", Remedy(f"Add {group.name} as a predictor", predictors=[*scene.x, scene.colour])
        for label, changes in _TRANSFORMS.items():
            if (numeric and model.degree) or "x_transform" not in changes:
                yield "transform", _model_remedy(label, **changes)
                if numeric and model.degree > 1:
                    yield "transform", _model_remedy(f"{label}, with a straight line", degree=1, **changes)
        # A curve that is symmetric about the middle needs two more powers, not one.
        for degree in range(model.degree + 1, min(model.degree + 2, MAX_DEGREE) + 1) if numeric else ():
            label = _SHAPES.get(degree, f"Fit degree {degree}")
            yield "power", _model_remedy(label, degree=degree)
        for weights in weights_to_try(self.analysis) if "equal_variance" in self.alarms else ():
            yield "weights", Remedy(f"Weigh by {weights.name}", weights=weights)


def _model_remedy(label: str, **changes: object) -> Remedy:
    return Remedy(label, {f"model.{name}": value for name, value in changes.items()})
