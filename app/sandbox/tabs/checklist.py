"""The LINE checklist. Each check gives an alarm or none. It never says that an assumption is proved."""

from dataclasses import dataclass

from ...explain.analysis import Analysis
from ...explain.numbers import DASH, number, p_clause
from ...stats.assumptions import Assumptions, Check, check_assumptions
from ...stats.errors import name_rows
from .remedies import CHECKS, CLEAR, Remedies, Remedy

_BADGES = {"alarm": "alarm", "no_alarm": "no alarm", "too_few": "too few to tell", "not_tested": "not tested"}
_PLOTS = {"linearity": "fitted", "independence": "order", "normality": "qq", "equal_variance": "spread"}
_SIGNS = {
    "linearity": "of a curve in the residuals",
    "independence": "that a residual follows the one before it",
    "normality": "that the residuals are not normal",
    "equal_variance": "that the spread changes",
}
_TRENDS = {
    True: "grows with the fitted value",
    False: "shrinks as the fitted value grows",
    None: "changes with x",
}
_GATHERED = "Independence comes from how the data were gathered, which no plot can show."
_NO_REMEDY = (
    "The usual changes of model were tried, and none clears this alarm without making something else worse."
)


@dataclass
class Item:
    key: str
    plot: str
    badge: str
    finding: str
    evidence: str
    remedies: list[Remedy]


def checklist(analysis: Analysis) -> list[Item]:
    time_order = analysis.scene.options.time_order
    found = check_assumptions(analysis.fit, time_order)
    remedies, items = Remedies(analysis, found), []
    for key in CHECKS:
        check: Check = getattr(found, key)
        finding, offered = "", list[Remedy]()
        if check.verdict == "no_alarm":
            sign = _SIGNS[key]
            finding = f"No sign {sign}." if check.p_value > CLEAR else f"Some sign {sign}, short of an alarm."
        elif check.verdict == "alarm":
            finding, offered = _alarm(key, found, remedies)
        gathered = _GATHERED if key == "independence" and time_order else ""
        finding = " ".join(filter(None, [finding, check.reason, gathered]))
        items.append(Item(key, _PLOTS[key], _BADGES[check.verdict], finding, _evidence(check), offered))
    return items


def _evidence(check: Check) -> str:
    statistic = number(check.statistic, 1)
    p = p_clause(check.p_value, check.alpha)
    return "" if statistic == DASH else f"{check.test}: {check.symbol} = {statistic}, {p}."


def _alarm(key: str, found: Assumptions, remedies: Remedies) -> tuple[str, list[Remedy]]:
    if key == "independence":
        alike = "alike" if found.independence.statistic < 2 else "opposite"
        return (
            f"Neighbouring residuals are too often {alike}, so the standard errors cannot be trusted. "
            "If the model's shape is right, this needs a time-series model."
        ), []
    if rows := remedies.culprits(key):
        them = "them" if len(rows) > 1 else "it"
        finding = f"This alarm rests on {name_rows(rows)}, so look at {them} before changing the model."
        return finding, [
            Remedy(f"Select {name_rows(rows)}", rows=rows),
            *remedies.models(key, absorbing=rows),
        ]
    offered = remedies.models(key)
    return " ".join([_meaning(key, found), *([] if offered else [_NO_REMEDY])]), offered


def _meaning(key: str, found: Assumptions) -> str:
    if key == "linearity":
        return "The residuals curve, so the model has the wrong shape or misses a variable."
    if key == "normality":
        return (
            "The residuals are not bell-shaped. Prediction intervals suffer most; "
            "with many points the slope's test is little harmed."
        )
    return f"The spread {_TRENDS[found.spread_rises]}, so intervals are too wide in places and too narrow in others."
