"""The LINE checklist. Each check gives an alarm or none. It never says that an assumption is proved."""

from collections.abc import Callable
from dataclasses import dataclass

from ...explain.analysis import Analysis
from ...explain.numbers import DASH, number, p_clause
from ...stats.assumptions import Assumptions, Check, check_assumptions
from ...stats.errors import name_rows
from .remedies import CLEAR, Remedy, compress_y, culprits, reshape

_BADGES = {"alarm": "alarm", "no_alarm": "no alarm", "too_few": "too few to tell", "not_tested": "not tested"}
_GATHERED = "Independence comes from how the data were gathered, which no plot can show."

Alarm = tuple[str, list[Remedy]]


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
    items = []
    for key, plot, trouble, describe in _CHECKS:
        check: Check = getattr(found, key)
        finding, remedies = "", list[Remedy]()
        if check.verdict == "no_alarm":
            finding = (
                f"No sign {trouble}." if check.p_value > CLEAR else f"Some sign {trouble}, short of an alarm."
            )
        elif check.verdict == "alarm":
            rows = [] if key == "independence" else culprits(analysis, key)
            finding, remedies = _rests_on(rows) if rows else describe(analysis, found)
        gathered = _GATHERED if key == "independence" and time_order else ""
        finding = " ".join(filter(None, [finding, check.reason, gathered]))
        items.append(Item(key, plot, _BADGES[check.verdict], finding, _evidence(check), remedies))
    return items


def _evidence(check: Check) -> str:
    statistic = number(check.statistic, 1)
    return (
        "" if statistic == DASH else f"{check.test}: {check.symbol} = {statistic}, {p_clause(check.p_value)}."
    )


def _rests_on(rows: list[int]) -> Alarm:
    them = "them" if len(rows) > 1 else "it"
    finding = f"This alarm rests on {name_rows(rows)}, so look at {them} before changing the model."
    return finding, [Remedy(f"Select {name_rows(rows)}", rows=rows)]


def _curve(analysis: Analysis, found: Assumptions) -> Alarm:
    return "The residuals curve, so the model has the wrong shape or misses a variable.", reshape(
        analysis, found
    )


def _dependence(_: Analysis, found: Assumptions) -> Alarm:
    alike = "alike" if found.independence.statistic < 2 else "opposite"
    return (
        f"Neighbouring residuals are too often {alike}, so the standard errors cannot be trusted. "
        "If the model's shape is right, this needs a time-series model."
    ), []


def _not_normal(analysis: Analysis, found: Assumptions) -> Alarm:
    return (
        "The residuals are not bell-shaped. Prediction intervals suffer most; "
        "with many points the slope's test is little harmed."
    ), compress_y(analysis) if found.skew > 0 else []


def _uneven(analysis: Analysis, found: Assumptions) -> Alarm:
    trend = {
        True: "grows with the fitted value",
        False: "shrinks as the fitted value grows",
        None: "changes with x",
    }
    finding = f"The spread {trend[found.spread_rises]}, so intervals are too wide in places and too narrow in others."
    remedies = compress_y(analysis) if found.spread_rises else []
    otherwise = " No transform here suits these data; weighted least squares is the usual next step."
    return finding if remedies else finding + otherwise, remedies


_CHECKS: list[tuple[str, str, str, Callable[[Analysis, Assumptions], Alarm]]] = [
    ("linearity", "fitted", "of a curve in the residuals", _curve),
    ("independence", "order", "that a residual follows the one before it", _dependence),
    ("normality", "qq", "that the residuals are not normal", _not_normal),
    ("equal_variance", "spread", "that the spread changes", _uneven),
]
