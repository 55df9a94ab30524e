"""The LINE checklist. It can raise an alarm or stay silent, and never says that an assumption is proved."""

from dataclasses import dataclass, field

from ...limits import MAX_DEGREE
from ...stats.assumptions import Assumptions, Check, check_assumptions
from ..analysis import Analysis
from ..numbers import DASH, number, p_clause

_BADGES = {"alarm": "alarm", "no_alarm": "no alarm", "too_few": "too few to tell", "not_tested": "not tested"}
_GATHERED = "Independence comes from how the data were gathered, which no plot can show."


@dataclass
class Remedy:
    label: str
    settings: dict[str, object] = field(default_factory=dict)
    rows: list[int] = field(default_factory=list)  # to select, where no change of model would help


@dataclass
class Item:
    key: str
    plot: str
    badge: str
    finding: str
    evidence: str
    remedies: list[Remedy]


def checklist(analysis: Analysis) -> list[Item]:
    found = check_assumptions(analysis.fit, analysis.scene.options.time_order)
    alike = "alike" if found.independence.statistic < 2 else "opposite"
    independence = _item(
        "independence", "order", found.independence, "No sign that a residual follows the one before it.",
        f"Neighbouring residuals are too often {alike}, so the standard errors cannot be trusted. "
        "This needs a time-series model, which no transform replaces.", [],
    )  # fmt: skip
    if analysis.scene.options.time_order:
        independence.finding += f" {_GATHERED}"
    return [
        _item(
            "linearity",
            "fitted",
            found.linearity,
            "No sign of a curve in the residuals.",
            "The residuals curve, so the model has the wrong shape.",
            _shape_remedies(analysis, found),
        ),
        independence,
        _item(
            "normality",
            "qq",
            found.normality,
            "No sign that the residuals are far from normal.",
            "The residuals are not bell-shaped. Prediction intervals suffer most; with many points the slope's test is little harmed.",
            _normality_remedies(analysis, found),
        ),
        _item(
            "equal_variance",
            "spread",
            found.equal_variance,
            "No sign that the spread changes.",
            _spread_finding(analysis, found),
            _compress_y(analysis) if found.spread_rises else [],
        ),
    ]


def _item(key: str, plot: str, check: Check, silent: str, alarm: str, remedies: list[Remedy]) -> Item:
    alarmed = check.verdict == "alarm"
    finding = alarm if alarmed else silent if check.verdict == "no_alarm" else ""
    evidence = ""
    if number(check.statistic) != DASH:
        evidence = f"{check.test}: {check.symbol} = {number(check.statistic)}, {p_clause(check.p_value)}; the alarm is at {check.alpha:g}."
    return Item(
        key,
        plot,
        _BADGES[check.verdict],
        f"{finding} {check.reason or ''}".strip(),
        evidence,
        remedies * alarmed,
    )


def _compress_y(analysis: Analysis) -> list[Remedy]:
    """The strongest transform that pulls in large y, and that the data allow."""
    lowest = analysis.problem.used(analysis.problem.y).min()
    present = analysis.y_transform.name
    if lowest > 0 and present in ("none", "sqrt"):
        return [Remedy("Take the log of y", {"model.y_transform": "log"})]
    if lowest == 0 and present == "none":
        return [Remedy("Take the square root of y", {"model.y_transform": "sqrt"})]
    return []


def _shape_remedies(analysis: Analysis, found: Assumptions) -> list[Remedy]:
    model = analysis.scene.model
    remedies = [Remedy("Allow an intercept", {"model.through_origin": False})] * model.through_origin
    if model.degree < MAX_DEGREE:
        label = {1: "Fit a quadratic", 2: "Fit a cubic"}.get(model.degree, f"Fit degree {model.degree + 1}")
        remedies.append(Remedy(label, {"model.degree": model.degree + 1}))
    if analysis.straight and analysis.x_transform.name == "none" and _levels_off(analysis):
        remedies.append(Remedy("Take the log of x", {"model.x_transform": "log"}))
    if found.spread_rises and found.equal_variance.verdict == "alarm":
        remedies += _compress_y(analysis)
    return remedies


def _levels_off(analysis: Analysis) -> bool:
    """Whether x is all positive, and the residuals bend against the slope."""
    fit = analysis.fit
    return bool(fit.design.axes[0].low > 0 and fit.slope * fit.residuals.dot(fit.q[:, -1] ** 2) < 0)


def _normality_remedies(analysis: Analysis, found: Assumptions) -> list[Remedy]:
    if found.normality.verdict != "alarm":
        return []
    outliers = analysis.problem.rows[analysis.influence.outlier].tolist()
    remedies = [Remedy(f"Select the outlier{'s' * (len(outliers) > 1)}", rows=outliers)] if outliers else []
    return remedies + (_compress_y(analysis) if found.skew > 0 and len(outliers) != 1 else [])


def _spread_finding(analysis: Analysis, found: Assumptions) -> str:
    trend = {
        True: "grows with the fitted value",
        False: "shrinks as the fitted value grows",
        None: "changes with x",
    }
    finding = f"The spread {trend[found.spread_rises]}, so intervals are too wide in places and too narrow in others."
    if found.spread_rises and _compress_y(analysis):
        return finding
    return f"{finding} No transform here suits these data; weighted least squares is the usual next step."
