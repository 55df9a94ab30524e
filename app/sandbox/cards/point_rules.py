"""The details of a point's card. They keep leverage, outliers and influence apart, each with its rule."""

import math
from dataclasses import dataclass

import numpy as np

from ...explain import statistics
from ...explain.numbers import DASH, decimals_apart, fixed
from ...stats.influence import INFLUENTIAL_COOKS, Influence
from ..layers.flags import FLAG_NAMES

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
class Rules:
    rules: list[Rule]
    remarks: list[str]


def rules_of(influence: Influence, index: int) -> Rules:
    """For the fit's `index`th row."""
    rules = [_rule(influence, role, index) for role in FLAG_NAMES]
    leverage, outlier, influential = (rule.raised for rule in rules)
    sizes, remarks = np.abs(influence.fit.residuals), []
    if leverage and not influential and np.count_nonzero(influence.high_leverage) > 1:
        remarks.append(_MAY_MASK)
    if outlier and influential and sizes[index] < sizes.max():
        remarks.append(_HIDES_ITSELF)
    # For any other point the reason is the card's first sentence.
    if outlier and (reason := influence.reason(index)):
        remarks.append(reason)
    return Rules(rules, remarks)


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


def _rule(influence: Influence, role: str, index: int) -> Rule:
    measure, limit = _measure_and_limit(influence, role)
    value = abs(float(getattr(influence, measure)[index]))
    texts = [statistics.of_point(number, measure, influence.fit) for number in (value, limit)]
    if texts[0] == texts[1] != DASH:
        # Otherwise the card would say that 0.333 > 0.333.
        texts = [fixed(number, decimals_apart(value, limit, 3)) for number in (value, limit)]
    return Rule(role, bool(getattr(influence, role)[index]), texts[0], _limit_text(role, texts[1]))
