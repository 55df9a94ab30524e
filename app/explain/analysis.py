"""A scene with its fit. Everything that explains a scene starts here, and each part is computed once."""

from datetime import datetime, timedelta
from functools import cached_property

from ..scene.groups import grouping_of
from ..scene.made_up import require_real_points
from ..scene.problem import Levels, problem_of, without_baseline
from ..scene.schema import Column, DateColumn, Scene, TextColumn
from ..stats.errors import InputError, UndefinedError
from ..stats.fit import Fit
from ..stats.inference import Summary, summarise
from ..stats.influence import Influence
from ..stats.problem import Problem, require_line, require_unweighted
from ..stats.transforms import TRANSFORMS
from .numbers import DASH, number


class Analysis:
    """Where the scene has no fit, `reason` says why, and `fit` and all that uses it raise UndefinedError."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.levels = Levels(scene)
        self.grouping = grouping_of(scene, self.levels)
        self.groups_on_stage = None if scene.view.added_variable else self.grouping
        self.x_index = (
            scene.x[0] if not self.grouping or self.grouping.number is None else self.grouping.number
        )
        self.x_column, self.y_column = scene.columns[self.x_index], scene.columns[scene.y]
        self.x_transform = TRANSFORMS[scene.model.x_transform]
        self.y_transform = TRANSFORMS[scene.model.y_transform]
        # With one numeric predictor the stage is a scatter plot; otherwise it has groups or added variables.
        self.scatter = len(scene.x) == 1 and not isinstance(self.x_column, TextColumn)
        self.straight = self.scatter and scene.model.degree == 1
        self.constant = scene.model.degree == 0
        self.transformed = scene.model.x_transform != "none" or scene.model.y_transform != "none"
        self.missing = 0
        self.reason = ""
        try:
            if self.constant and not self.scatter:
                raise UndefinedError("A constant uses no predictors. In Model, choose another shape.")
            problem = problem_of(scene, levels=self.levels)
            self.missing = problem.missing
            self._fit = Fit(problem)
        except (UndefinedError, InputError) as reason:
            self.reason = str(reason)

    @property
    def fit(self) -> Fit:
        if self.reason:
            raise UndefinedError(self.reason)
        return self._fit

    @property
    def problem(self) -> Problem:
        return self.fit.problem

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.fit)

    @cached_property
    def influence(self) -> Influence:
        require_real_points(self.scene)
        return Influence(self.fit)

    @property
    def x_name(self) -> str:
        """The first predictor's name on the fitted scale."""
        return self.x_transform.label.format(self.x_column.name)

    @property
    def y_name(self) -> str:
        return self.y_transform.label.format(self.y_column.name)

    @property
    def y_unit(self) -> str:
        """The unit on the fitted scale, where there still is one."""
        if self.y_transform.name != "none":
            return ""
        return "days" if isinstance(self.y_column, DateColumn) else self.y_column.unit

    def fits_dates(self, index: int) -> bool:
        """Whether a column of the model still holds dates on its fitted scale."""
        transform = self.y_transform if index == self.scene.y else self.x_transform
        return isinstance(self.scene.columns[index], DateColumn) and transform.name == "none"

    @property
    def discussed_term(self) -> int:
        """The index of the slope, or the highest power of the predictor that is on the stage."""
        terms = self.fit.design.terms
        shown = min(self.scene.view.term + self.fit.design.intercept, len(terms) - 1)
        sources = [[part.predictor for part in term.parts] for term in terms]
        return max(index for index, source in enumerate(sources) if source == sources[shown])

    @property
    def discussed_name(self) -> str:
        term = self.fit.design.terms[self.discussed_term]
        if self.constant:
            return "the mean"
        return "the slope" if self.straight else f"the coefficient of {term.name}"

    def baseline(self, index: int) -> str | None:
        """The value of a text predictor that its other values are compared with, if it has one."""
        return (
            None
            if index == without_baseline(self.scene, self.scene.x, self.scene.model)
            else self.levels[index][0]
        )

    def indicated(self, index: int) -> list[str]:
        """The values of a text predictor that have a term."""
        return self.levels[index][0 if self.baseline(index) is None else 1 :]

    def require_line(self, feature: str, *, takes_weights: bool = False) -> Fit:
        """The fit, for a feature that needs one numeric predictor, degree 1 and an intercept."""
        require_line(feature, straight=self.straight, through_origin=self.scene.model.through_origin)
        require_unweighted(feature, weighted=bool(self.scene.weighting) and not takes_weights)
        return self.fit


def with_unit(text: str, unit: str) -> str:
    return f"{text} {unit}" if unit and text != DASH else text


def date_text(days: float) -> str:
    try:
        moment = datetime(1970, 1, 1) + timedelta(seconds=round(days * 86400))
    except (OverflowError, ValueError):
        return DASH
    return moment.isoformat(sep=" ").removesuffix(" 00:00:00")


def quantity(value: float, column: Column, spread: float = 0.0) -> str:
    """A value of a column, with its unit, or as a date."""
    if isinstance(column, DateColumn):
        return date_text(round(value, 0) if spread >= 2 else value)
    return with_unit(number(value, spread), column.unit)
