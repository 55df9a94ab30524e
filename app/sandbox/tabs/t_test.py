"""One coefficient's t test, written out, with its curve."""

import math
from dataclasses import dataclass

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.arithmetic import Quantity, inputs_for
from ...explain.figures import Figure, area, axis, figure, line
from ...explain.numbers import count, level, number, p_clause, typed
from ...stats.arrays import Floats
from ...stats.inference import Coefficient, t_critical


@dataclass
class Test:
    subject: str
    index: int  # of its β
    statistic: str
    conclusion: str
    curve: Figure
    tails: str


def t_test(analysis: Analysis, estimates: list[str]) -> Test:
    fit, term = analysis.fit, analysis.discussed_term
    tested, alpha = analysis.summary.coefficients[term], 1 - fit.problem.model.level
    subject = analysis.discussed_name
    given = ", with the other terms in the model" if fit.p - fit.design.intercept > 1 else ""
    plausible = f"At {level(fit.problem.model.level)} confidence, values from {statistics.interval_text(tested)} fit the data"
    if tested.p_value < alpha:
        direction = "positive" if tested.estimate > 0 else "negative"
        caution = "" if analysis.constant else " This shows an association, not its cause."
        conclusion = (
            f"p is below α = {typed(alpha)}, so reject H₀: the data are evidence that {subject} is {direction}{given}. "
            f"{plausible}.{caution}"
        )
    else:
        conclusion = (
            f"p is not below α = {typed(alpha)}, so H₀ is not rejected: these data cannot tell {subject} from 0{given}. "
            f"That does not show that it is 0. {plausible}."
        )
    df = fit.test_df
    letter, freedom = ("z", "") if df == math.inf else ("t", f" on {count(fit.df, 'degree')} of freedom")
    statistic = (
        f"{letter} = {_division(tested, estimates[term])}{freedom}, and {p_clause(tested.p_value, alpha)}."
    )
    curve, tails = _t_curve(letter, tested.t, df, t_critical(df, fit.problem.model.level))
    return Test(subject, term if fit.design.intercept else term + 1, statistic, conclusion, curve, tails)


def _division(tested: Coefficient, estimate: str) -> str:
    t, error = statistics.text(tested.t, "t"), statistics.text(tested.std_error, "std_error")
    inputs = {
        "b": Quantity.printed_as(tested.estimate, estimate),
        "se": Quantity.printed_as(tested.std_error, error),
    }
    texts = inputs_for(inputs, {lambda b, se: b / se: Quantity.printed_as(tested.t, t)})
    return f"{texts['b']} / {texts['se']} = {t}"


def _density(x: Floats, df: float) -> Floats:
    if df == math.inf:
        return np.exp(-(x**2) / 2) / math.sqrt(math.tau)
    peak = math.exp(math.lgamma((df + 1) / 2) - math.lgamma(df / 2)) / math.sqrt(df * math.pi)
    return peak * (1 + x**2 / df) ** (-(df + 1) / 2)


def _t_curve(letter: str, t: float, df: float, critical: float) -> tuple[Figure, str]:
    reach = min(max(4.0, 1.2 * abs(t), 1.15 * critical), 16.0)
    peak = float(_density(np.zeros(1), df)[0])
    x = np.linspace(-reach, reach, 241)
    tail = np.linspace(min(abs(t), reach), reach, 81)
    traces = [area(side * tail, 0 * tail, _density(tail, df), "residual") for side in (-1, 1)]
    traces += [line([side * critical] * 2, [0, 0.6 * peak], "axis", "dot") for side in (-1, 1)]
    traces.append(line(x, _density(x, df), "fit", width=2))
    on_chart = abs(t) <= reach
    label = f"{letter} = {statistics.text(t, 't')}" + ("" if on_chart else ", off the chart")
    place = max(-reach, min(reach, t))
    pointer = {
        "x": place,
        "y": 0,
        "ax": 0,
        # The label stands above the curve's peak, wherever t is.
        "ay": 1.15 * peak,
        "ayref": "y",
        "text": label,
        "arrowcolor": "var(--ink)",
        "arrowhead": 2 if on_chart else 0,
    }
    anchor = "center" if abs(place) < reach / 2 else "right" if t > 0 else "left"
    pointer |= {"xanchor": anchor, "font": {"color": "var(--ink)"}, "arrowwidth": 1.5}
    curve = figure(
        traces,
        axis(f"{letter}, if H₀ is true", range=[-1.02 * reach, 1.02 * reach], showgrid=False),
        axis("", visible=False, range=[0, 1.3 * peak]),
        annotations=[pointer],
        margin={"l": 6, "r": 6, "t": 4, "b": 38},
    )
    seen = "" if abs(t) < 1.6 * critical else ", here too thin to see"
    return (
        curve,
        f"The shaded tails beyond ±{letter} are p{seen}. Past the dotted lines, at ±{number(critical)}, H₀ is rejected.",
    )
