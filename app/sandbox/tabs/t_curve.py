"""The distribution of t if H₀ is true, with the p-value shaded."""

import math

import numpy as np

from ...explain import statistics
from ...explain.figures import Figure, area, axis, figure, line
from ...explain.numbers import number
from ...stats.arrays import Floats
from ...stats.coefficient_test import Alternative

_SIDES: dict[Alternative, tuple[int, ...]] = {"two_sided": (-1, 1), "less": (-1,), "greater": (1,)}


def letter_for(df: float) -> str:
    return "z" if df == math.inf else "t"


def t_curve(t: float, df: float, critical: float, alternative: Alternative) -> Figure:
    reach, letter = min(max(4.0, 1.2 * abs(t), 1.15 * abs(critical)), 16.0), letter_for(df)
    x, peak = np.linspace(-reach, reach, 241), float(_density(np.zeros(1), df)[0])
    traces = []
    for side in _SIDES[alternative]:
        start = abs(t) if alternative == "two_sided" else side * t
        tail = np.linspace(max(-reach, min(start, reach)), reach, 161)
        traces.append(area(side * tail, 0 * tail, _density(tail, df), "residual"))
    traces += [line([side * critical] * 2, [0, 0.6 * peak], "axis", "dot") for side in _SIDES[alternative]]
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
    return figure(
        traces,
        axis(f"{letter}, if H₀ is true", range=[-1.02 * reach, 1.02 * reach], showgrid=False),
        axis("", visible=False, range=[0, 1.3 * peak]),
        annotations=[pointer],
        margin={"l": 6, "r": 6, "t": 4, "b": 38},
    )


def curve_caption(t: float, df: float, critical: float, alternative: Alternative) -> str:
    letter = letter_for(df)
    if alternative == "two_sided":
        seen = "" if abs(t) < 1.6 * critical else ", here too thin to see"
        return f"The shaded tails beyond ±{letter} are p{seen}. Past the dotted lines, at ±{number(critical)}, H₀ is rejected."
    (side,) = _SIDES[alternative]
    way = "right" if side > 0 else "left"
    seen = "" if side * t < max(3, 1.6 * critical) else ", here too thin to see"
    return f"The shaded area to the {way} of {letter} is p{seen}. To the {way} of the dotted line, at {number(side * critical)}, H₀ is rejected."


def _density(x: Floats, df: float) -> Floats:
    if df == math.inf:
        return np.exp(-(x**2) / 2) / math.sqrt(math.tau)
    peak = math.exp(math.lgamma((df + 1) / 2) - math.lgamma(df / 2)) / math.sqrt(df * math.pi)
    return peak * (1 + x**2 / df) ** (-(df + 1) / 2)
