"""The Inference tab: coefficients, ANOVA, and one term's test written out."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import special

from ...explain.analysis import Analysis
from ...explain.equation import coefficient_texts
from ...explain.figures import Figure, area, axis, figure, line
from ...explain.numbers import DASH, count, level, number, p_clause, p_value, typed
from ...explain.sentences import log_reading, slope_phrase, step_phrase
from ...scene.schema import TextColumn
from ...stats.arrays import Floats
from ...stats.inference import Coefficient, Summary, no_scatter_reason, t_critical
from ...stats.partial_regression import variance_inflation


@dataclass
class CoefficientRow:
    term: str
    estimate: str
    std_error: str
    t: str
    p_value: str
    interval: str
    vif: str


@dataclass
class Test:
    subject: str
    index: int  # of its β
    statistic: str
    conclusion: str
    curve: Figure
    tails: str


@dataclass
class Inference:
    summary: Summary
    level: str
    rows: list[CoefficientRow]
    anova: list[tuple[str, str, str, str, str, str]]
    readings: list[str]
    test: Test | None
    overall: str
    reasons: list[str]
    uncentred: bool


def interval_text(coefficient: Coefficient) -> str:
    width = coefficient.upper - coefficient.lower
    if math.isnan(width):
        return DASH
    return f"{number(coefficient.lower, width)} to {number(coefficient.upper, width)}"


def inference(analysis: Analysis) -> Inference:
    fit, summary = analysis.fit, analysis.summary
    estimates = coefficient_texts(fit)
    factors = [math.nan] * fit.p if analysis.scatter else variance_inflation(fit)
    rows = [
        CoefficientRow(
            c.term,
            estimate,
            number(c.std_error),
            number(c.t, 1),
            p_value(c.p_value),
            interval_text(c),
            "" if math.isnan(vif) else number(vif),
        )
        for c, estimate, vif in zip(summary.coefficients, estimates, factors, strict=True)
    ]
    df_model = fit.p - fit.design.intercept
    anova = [
        (
            "Regression",
            count(df_model),
            number(fit.ssr),
            number(fit.ssr / df_model),
            number(summary.f),
            p_value(summary.f_p_value),
        ),
        ("Residual", count(fit.df), number(fit.sse), number(fit.residual_sd**2), "", ""),
        ("Total", count(fit.df + df_model), number(fit.sst), "", "", ""),
    ]
    reasons = [no_scatter_reason(fit), summary.undefined.get("r_squared")]
    if not (analysis.scatter or fit.design.intercept):
        reasons.append("Through the origin the VIFs are uncentred, and so larger than with an intercept.")
    return Inference(
        summary,
        level(fit.problem.model.level),
        rows,
        anova,
        log_reading(analysis) if analysis.scatter else _readings(analysis, estimates),
        None if fit.exact else _test(analysis, estimates),
        _overall(analysis) if df_model > 1 and not fit.exact else "",
        list(dict.fromkeys(filter(None, reasons))),
        not fit.design.intercept,
    )


def _readings(analysis: Analysis, estimates: list[str]) -> list[str]:
    scene, y = analysis.scene, analysis.y_name
    holding = "Holding the others fixed, " if len(scene.x) > 1 else ""
    texts = iter(estimates[analysis.fit.design.intercept :])
    readings = []
    for index in scene.x:
        column = scene.columns[index]
        if isinstance(column, TextColumn):
            baseline, *others = analysis.levels[index]
            comparisons = [
                f"where {column.name} is {name} than where it is {baseline} (the baseline)" for name in others
            ]
            changes = [f"{slope_phrase(analysis, next(texts))} {comparison}" for comparison in comparisons]
            readings += [f"{holding}{y} is on average {change}." for change in changes]
            continue
        own = [next(texts) for _ in range(scene.model.degree)]
        if len(own) == 1:
            readings.append(
                f"{holding}{y} is on average {slope_phrase(analysis, own[0])} for {step_phrase(analysis, index)}."
            )
        else:
            readings.append(
                f"{column.name} has several powers, which move together, so none is a slope by itself."
            )
    return readings


def _test(analysis: Analysis, estimates: list[str]) -> Test:
    fit, term = analysis.fit, analysis.term
    tested, alpha = analysis.summary.coefficients[term], 1 - fit.problem.model.level
    subject = "the slope" if analysis.straight else f"the coefficient of {tested.term}"
    given = ", with the other terms in the model" if fit.p - fit.design.intercept > 1 else ""
    plausible = (
        f"At {level(fit.problem.model.level)} confidence, values from {interval_text(tested)} fit the data"
    )
    if tested.p_value < alpha:
        direction = "positive" if tested.estimate > 0 else "negative"
        conclusion = (
            f"p is below α = {typed(alpha)}, so reject H₀: the data are evidence that {subject} is {direction}{given}. "
            f"{plausible}. This shows an association, not its cause."
        )
    else:
        conclusion = (
            f"p is not below α = {typed(alpha)}, so H₀ is not rejected: these data cannot tell {subject} from 0{given}. "
            f"That does not show that it is 0. {plausible}."
        )
    statistic = (
        f"t = {estimates[term]} / {number(tested.std_error)} = {number(tested.t, 1)} "
        f"on {count(fit.df)} degree{'s' * (fit.df > 1)} of freedom, and {p_clause(tested.p_value)}."
    )
    curve, tails = _t_curve(tested.t, fit.df, t_critical(fit.df, fit.problem.model.level))
    return Test(subject, term + (not fit.design.intercept), statistic, conclusion, curve, tails)


def _t_curve(t: float, df: int, critical: float) -> tuple[Figure, str]:
    reach = min(max(4.0, 1.2 * abs(t), 1.15 * critical), 16.0)
    peak = math.exp(special.gammaln((df + 1) / 2) - special.gammaln(df / 2)) / math.sqrt(df * math.pi)

    def density(x: Floats) -> Floats:
        return peak * (1 + x**2 / df) ** (-(df + 1) / 2)

    x = np.linspace(-reach, reach, 241)
    tail = np.linspace(min(abs(t), reach), reach, 81)
    traces = [area(side * tail, 0 * tail, density(tail), "residual") for side in (-1, 1)]
    traces += [line([side * critical] * 2, [0, 0.6 * peak], "axis", "dot") for side in (-1, 1)]
    traces.append(line(x, density(x), "fit", width=2))
    on_chart = abs(t) <= reach
    label = f"t = {number(t, 1)}" if on_chart else f"t = {number(t, 1)}, off the chart"
    place = max(-reach, min(reach, t))
    pointer = {
        "x": place,
        "y": 0,
        "ax": 0,
        "ay": -70,
        "text": label,
        "arrowcolor": "var(--residual)",
        "arrowhead": 2 * on_chart,
    }
    pointer |= {"xanchor": "right" if t > 0 else "left", "font": {"color": "var(--residual)"}}
    curve = figure(
        traces,
        axis("t, if H₀ is true", range=[-1.02 * reach, 1.02 * reach], showgrid=False),
        axis("", visible=False, range=[0, 1.05 * peak]),
        annotations=[pointer],
        margin={"l": 6, "r": 6, "t": 4, "b": 38},
    )
    seen = "" if abs(t) < 1.6 * critical else ", here too thin to see"
    return (
        curve,
        f"The shaded tails beyond ±t are p{seen}. Past the dotted lines, at ±{number(critical)}, H₀ is rejected.",
    )


def _overall(analysis: Analysis) -> str:
    summary, aside = analysis.summary, " but the intercept" * analysis.fit.design.intercept
    start = f"The F test's H₀ is that every coefficient{aside} is 0. With {p_clause(summary.f_p_value)}, "
    if summary.f_p_value < 1 - analysis.scene.model.level:
        return start + f"reject it: at least one term is related to {analysis.y_name}."
    return start + "it is not rejected, which does not show that the terms are unrelated."
