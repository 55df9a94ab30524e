"""The selected point's card. It keeps leverage, outliers and influence apart, each with its rule."""

import math
from dataclasses import dataclass, field

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis, with_unit
from ...explain.numbers import DASH, decimals_apart, fixed
from ...stats.fit import Fit
from ...stats.influence import INFLUENTIAL_COOKS, Influence
from ...stats.residuals import fitted_and_residual
from ..drawing import Drawing
from ..layers.flags import FLAG_NAMES
from ..with_and_without import WithAndWithout

# By (high leverage, outlier, influential). A rule that is not met is no evidence of the opposite.
_MEANINGS = {
    (False, False, False): "This point meets none of the three rules.",
    (True, False, False): "Far out in x, so it could pull hard. That is no fault, and alone it is not influential.",
    (False, True, False): "Far off the trend, but its x gives it too little pull to be influential.",
    (True, True, False): "Far out in x and off the trend, yet alone it is not influential.",
    (False, False, True): "Leaving it out would move the fit a lot.",
    (True, False, True): "Far out in x, and leaving it out would move the fit a lot.",
    (False, True, True): "So far off the trend that leaving it out would move the fit a lot.",
    (True, True, True): "Far out in x and off the trend, so it swings the fit.",
}  # fmt: skip
_MAY_MASK = "Far points can mask each other, so select them together too."
_NOT_RAISED = {
    "high_leverage": "Not high leverage",
    "outlier": "Not an outlier",
    "influential": "Not influential",
}
_HIDES_ITSELF = (
    "Its own residual is not the largest, because it has pulled the fit toward itself; "
    "it is an outlier against the fit to the others."
)


@dataclass
class Rule:
    role: str
    raised: bool
    value: str
    limit: str

    @property
    def verdict(self) -> str:
        if self.raised:
            return FLAG_NAMES[self.role]
        if self.limit == DASH:
            return "Too few points"
        return "Cannot tell" if self.value == DASH else _NOT_RAISED[self.role]


@dataclass
class Card:
    several: bool
    straight: bool
    residual: str = DASH
    slope_with: str = DASH
    slope_without: str = DASH
    rules: list[Rule] = field(default_factory=list)
    meaning: str = ""


def flag_limits(influence: Influence) -> dict[str, str]:
    """The value past which each flag is raised, and where it comes from."""
    limits = {role: _measure_and_limit(influence, role) for role in FLAG_NAMES}
    return {
        role: _limit_text(role, statistics.of_point(limit, measure, influence.fit))
        for role, (measure, limit) in limits.items()
    }


def _measure_and_limit(influence: Influence, role: str) -> tuple[str, float]:
    """The limit is NaN where no point could pass it."""
    if role == "high_leverage":
        return "leverage", influence.leverage_limit if influence.leverage_limit < 1 else math.nan
    if role == "outlier":
        return "studentized", influence.outlier_limit if influence.fit.df > 1 else math.nan
    return "cooks_distance", INFLUENTIAL_COOKS


def _limit_text(role: str, limit: str) -> str:
    if role == "influential":
        return f"{INFLUENTIAL_COOKS:g}"
    return DASH if limit == DASH else f"{limit} ({'2p/n' if role == 'high_leverage' else 'Bonferroni'})"


def draw(drawing: Drawing) -> None:
    """The card, and the line without the selected points. If they are excluded, it is the line with them."""
    analysis, selected = drawing.analysis, drawing.scene.selected
    if not selected:
        return
    sides = WithAndWithout(analysis)
    drawing.add_card("card", _card(analysis, sides))
    if not analysis.scatter or analysis.reason:
        return
    other, word = (sides.with_them, "With") if sides.all_excluded else (sides.without, "Without")
    if isinstance(other, Fit):
        label = f"{word} the selected {'points' if len(selected) > 1 else 'point'}"
        drawing.frame.marks.append(drawing.axes.curve("without", other, label))


def _card(analysis: Analysis, sides: WithAndWithout) -> Card:
    result = Card(len(analysis.scene.selected) > 1, analysis.straight)
    if analysis.straight:
        result.slope_with, result.slope_without = _slope(sides.with_them), _slope(sides.without)
    if analysis.reason:
        result.meaning = analysis.reason
        return result
    if not result.several:
        _describe_row(analysis, analysis.scene.selected[0], result)
    if analysis.straight and isinstance(sides.without, str) and not result.meaning:
        result.meaning = "Without these points there is no line."
    return result


def _slope(side: Fit | str) -> str:
    return statistics.of_fit(side, "slope") if isinstance(side, Fit) else DASH


def _rule(influence: Influence, role: str, index: int) -> Rule:
    measure, limit = _measure_and_limit(influence, role)
    value = abs(float(getattr(influence, measure)[index]))
    texts = [statistics.of_point(number, measure, influence.fit) for number in (value, limit)]
    if texts[0] == texts[1] != DASH:
        # Otherwise the card would say that 0.333 > 0.333.
        texts = [fixed(number, decimals_apart(value, limit, 3)) for number in (value, limit)]
    return Rule(role, bool(getattr(influence, role)[index]), texts[0], _limit_text(role, texts[1]))


def _describe_row(analysis: Analysis, row: int, result: Card) -> None:
    fit, influence = analysis.fit, analysis.influence
    residual = float(fitted_and_residual(fit)[1][row])
    result.residual = with_unit(statistics.of_point(residual, "residual", fit), analysis.y_unit)
    index = int(analysis.problem.rows.searchsorted(row))
    if index == fit.n or analysis.problem.rows[index] != row:
        result.meaning = (
            "This row misses a value that the model needs, so it is not in the fit."
            if math.isnan(residual)
            else "Excluded: it stays on the stage, but has no leverage or influence on the fit."
        )
        return

    result.rules = [_rule(influence, role, index) for role in FLAG_NAMES]
    leverage, outlier, influential = (rule.raised for rule in result.rules)
    reason = influence.reason(index)
    sentences = [_MEANINGS[leverage, outlier, influential]] if outlier or not reason else []
    if leverage and not influential and np.count_nonzero(influence.high_leverage) > 1:
        sentences.append(_MAY_MASK)
    if outlier and influential and abs(residual) < np.abs(fit.residuals).max():
        sentences.append(_HIDES_ITSELF)
    result.meaning = " ".join(filter(None, [*sentences, reason]))
