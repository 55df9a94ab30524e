"""The result with some points and without them, and a sentence that reports both."""

from dataclasses import dataclass

from ...stats.errors import name_rows
from ...stats.fit import Fit
from ...stats.inference import summarise
from ..analysis import Analysis
from ..equation import coefficient_texts, equation
from ..numbers import DASH, count, fixed, level, number, p_clause, p_value
from ..selection import WithAndWithout
from .inference import interval_text

ADVICE = (
    "If a point is a data-entry error, correct it. If it is real, keep it and report the result both ways. "
    "Being unusual is no reason to drop a point."
)


@dataclass
class BothWays:
    subject: str
    rows: list[tuple[str, str, str, str]]  # a glossary key, a label, with, without
    sentence: str
    reasons: list[str]
    advice: str = ADVICE


def both_ways(analysis: Analysis) -> BothWays:
    sides = WithAndWithout(analysis)
    selected = sorted(analysis.scene.selected)
    subject = name_rows(selected) if len(selected) <= 8 else f"the {count(len(selected))} selected rows"
    r_squared = "uncentred_r_squared" if analysis.scene.model.through_origin else "r_squared"
    labels = {"equation": "equation", "n": "n", "r": "r", r_squared: "", "residual_sd": ""}
    if analysis.straight:
        labels |= {
            "p_value": "p of the slope",
            "confidence_interval": f"{level(analysis.scene.model.level)} interval of the slope",
        }
    else:
        del labels["r"]
        labels["f"] = "p of the F test"

    pair = (sides.with_them, sides.without)
    texts = [_statistics(side) if isinstance(side, Fit) else {} for side in pair]
    rows = [(key, label, texts[0].get(key, DASH), texts[1].get(key, DASH)) for key, label in labels.items()]
    reasons = [
        f"{word} {subject}: {reason}"
        for word, side in zip(("With", "Without"), pair, strict=True)
        if (reason := side if isinstance(side, str) else summarise(side).undefined.get("p_value"))
    ]
    sentence = ""
    if isinstance(sides.with_them, Fit) and isinstance(sides.without, Fit):
        sentence = (
            f"With {subject} included, {_result(analysis, sides.with_them)}; "
            f"without, {_result(analysis, sides.without)}.{_consequence(analysis, sides.with_them, sides.without)}"
        )
    return BothWays(subject, rows, sentence, reasons)


def _statistics(fit: Fit) -> dict[str, str]:
    summary = summarise(fit)
    return {
        "equation": equation(fit),
        "n": count(fit.n),
        "r": fixed(fit.r),
        "r_squared": fixed(fit.r_squared),
        "uncentred_r_squared": fixed(fit.r_squared),
        "residual_sd": number(fit.residual_sd),
        "p_value": p_value(summary.coefficients[-1].p_value),
        "confidence_interval": interval_text(summary.coefficients[-1]),
        "f": p_value(summary.f_p_value),
    }


def _result(analysis: Analysis, fit: Fit) -> str:
    summary = summarise(fit)
    details = [f"n = {count(fit.n)}"]
    if not analysis.straight:
        details += [] if fit.exact else [p_clause(summary.f_p_value)]
        return f"R² is {'undefined' if fit.flat else fixed(fit.r_squared)} ({', '.join(details)})"
    if not fit.exact:
        slope = summary.coefficients[-1]
        details[:0] = [f"{level(fit.problem.model.level)} CI {interval_text(slope)}", p_clause(slope.p_value)]
    return f"the slope of {analysis.y_name} on {analysis.x_name} is {coefficient_texts(fit)[-1]} ({', '.join(details)})"


def _consequence(analysis: Analysis, with_them: Fit, without: Fit) -> str:
    if not analysis.straight:
        return ""
    if with_them.slope * without.slope < 0:
        return " The direction of the trend depends on this choice."
    if with_them.exact or without.exact:
        return ""
    alpha = 1 - analysis.scene.model.level
    verdicts = {summarise(fit).coefficients[-1].p_value < alpha for fit in (with_them, without)}
    if len(verdicts) > 1:
        return " Whether the slope is significant depends on this choice."
    return " The test of the slope reaches the same conclusion either way."
