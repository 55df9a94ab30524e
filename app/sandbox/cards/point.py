"""The selected point's card. It keeps leverage, outliers and influence apart, each with its rule."""

import math
from dataclasses import dataclass, field

import numpy as np

from ...explain.analysis import Analysis, with_unit
from ...explain.equation import coefficient_texts
from ...explain.numbers import DASH, exponent, fixed, number
from ...explain.with_and_without import WithAndWithout
from ...stats.fit import Fit
from ...stats.influence import INFLUENTIAL_COOKS, Influence
from ...stats.residuals import fitted_and_residual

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
_MAY_MASK = " Far points can mask each other, so select them together too."
_VERDICTS = {
    "high_leverage": ("High leverage", "Not high leverage"),
    "outlier": ("Outlier", "Not an outlier"),
    "influential": ("Influential", "Not influential"),
}
_HIDES_ITSELF = (
    " Its own residual is not the largest, because it has pulled the fit toward itself; "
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
            return _VERDICTS[self.role][0]
        if self.limit == DASH:
            return "Too few points"
        return "Cannot tell" if self.value == DASH else _VERDICTS[self.role][1]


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
    """The value past which each flag is raised, and where it comes from; a dash where no point could pass."""
    leverage = f"{fixed(influence.leverage_limit, _leverage_decimals(influence))} (2p/n)"
    outlier = f"{number(influence.outlier_limit)} (Bonferroni)" if influence.fit.df > 1 else DASH
    return {
        "high_leverage": leverage if influence.leverage_limit < 1 else DASH,
        "outlier": outlier,
        "influential": f"{INFLUENTIAL_COOKS:g}",
    }


def _leverage_decimals(influence: Influence) -> int:
    return max(3, 1 - exponent(influence.leverage_limit))


def card(analysis: Analysis, sides: WithAndWithout) -> Card:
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


def _sized(value: float, decimals: int) -> str:
    return number(value) if value >= 10 else fixed(value, decimals)


def _slope(side: Fit | str) -> str:
    return coefficient_texts(side)[-1] if isinstance(side, Fit) else DASH


def _describe_row(analysis: Analysis, row: int, result: Card) -> None:
    fit, influence = analysis.fit, analysis.influence
    residual = float(fitted_and_residual(fit)[1][row])
    result.residual = with_unit(number(residual, fit.residual_sd), analysis.y_unit)
    index = int(analysis.problem.rows.searchsorted(row))
    if index == fit.n or analysis.problem.rows[index] != row:
        result.meaning = (
            "This row misses a value that the model needs, so it is not in the fit."
            if math.isnan(residual)
            else "Excluded: it stays on the stage, but has no leverage or influence on the fit."
        )
        return

    values = {
        "high_leverage": fixed(influence.leverage[index], _leverage_decimals(influence)),
        "outlier": _sized(abs(influence.studentized[index]), 2),
        "influential": _sized(influence.cooks_distance[index], 3),
    }
    result.rules = [
        Rule(role, bool(getattr(influence, role)[index]), values[role], limit)
        for role, limit in flag_limits(influence).items()
    ]
    leverage, outlier, influential = (rule.raised for rule in result.rules)
    reason = influence.reason(index)
    if outlier or not reason:
        result.meaning = _MEANINGS[leverage, outlier, influential]
    if leverage and not influential and np.count_nonzero(influence.high_leverage) > 1:
        result.meaning += _MAY_MASK
    if outlier and influential and abs(residual) < np.abs(fit.residuals).max():
        result.meaning += _HIDES_ITSELF
    result.meaning = f"{result.meaning} {reason or ''}".strip()
