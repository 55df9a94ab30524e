"""The Working tab: the numbers of the hand calculation, with digits to spare for following it."""

import math
from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...explain.numbers import DASH, count, exponent, level, p_clause, to_place
from ...explain.query import asked_cells, positions
from ...stats.arrays import Floats
from ...stats.inference import no_scatter_reason, t_critical
from ...stats.prediction import margins
from ..stage.axes import StageAxes
from ..stage.lines import mean_point

DIGITS = 5
FIRST_ROWS, LAST_ROWS = 9, 3


@dataclass
class Working:
    rows: list[tuple[int, list[str]] | None]  # None stands for the rows left out
    omitted: int
    totals: list[str]
    value: dict[str, str]
    centre: tuple[float, float]
    scales: str
    reason: str | None
    flat: str | None


def digits(value: float, scale: float = 0.0) -> str:
    """DIGITS significant digits of `scale`, or else of the value itself, without trailing zeros."""
    if not math.isfinite(value):
        return DASH
    text = to_place(value, exponent(scale or value) - DIGITS + 1)
    return text.rstrip("0").rstrip(".") if "." in text and "e" not in text else text


def _aligned(values: Floats, scale: float) -> list[str]:
    """All to the same place: the coarsest that loses none of their DIGITS digits."""
    finest = exponent(scale) - DIGITS + 1
    units = [round(value / 10.0**finest) for value in values.tolist()]
    spare = next(zeros for zeros in range(DIGITS, -1, -1) if all(unit % 10**zeros == 0 for unit in units))
    return [to_place(value, finest + spare) for value in values.tolist()]


def working(analysis: Analysis) -> Working:
    fit = analysis.require_line("The hand calculation")
    x, y, x_mean = fit.design.u[0], fit.v, fit.design.axes[0].centre
    dx, dy = x - x_mean, np.zeros(fit.n) if fit.flat else y - fit.baseline
    x_scale, y_scale = float(np.abs(dx).max()), float(np.abs(dy).max())
    columns = [x, y, dx, dy, dx**2, dy**2, dx * dy, fit.residuals, fit.residuals**2]
    scales = [x_scale, y_scale, *(float(np.abs(column).max()) for column in columns[2:])]

    omitted = fit.n - FIRST_ROWS - LAST_ROWS if fit.n > FIRST_ROWS + LAST_ROWS + 2 else 0
    shown = [*range(FIRST_ROWS), *range(fit.n - LAST_ROWS, fit.n)] if omitted else [*range(fit.n)]
    # A column's last entry is its sum.
    texts = [
        _aligned(np.append(column[shown], column.sum()), scale)
        for column, scale in zip(columns, scales, strict=True)
    ]
    *cells, totals = (list(line) for line in zip(*texts, strict=True))
    rows: list[tuple[int, list[str]] | None] = list(zip(fit.problem.rows[shown].tolist(), cells, strict=True))
    rows[FIRST_ROWS:FIRST_ROWS] = [None] * bool(omitted)

    slope, critical = analysis.summary.coefficients[1], t_critical(fit.df, fit.problem.model.level)
    # b₀ = ȳ − b₁x̄ magnifies the slope's rounding by x̄ over the spread of x.
    slope_scale = abs(fit.slope) * min(1.0, 10 * x_scale / (abs(x_mean) or x_scale))
    plain = {
        "r": fit.r,
        "r_squared": fit.r_squared,
        "sse": fit.sse,
        "se": fit.residual_sd,
        "se_b1": slope.std_error,
        "t": slope.t,
        "critical": critical,
    }
    value = (
        {name: digits(amount) for name, amount in plain.items()}
        | {
            "n": count(fit.n),
            "df": count(fit.df),
            "sum_x": totals[0],
            "sum_y": totals[1],
            "x_mean": digits(x_mean, x_scale),
            "y_mean": digits(fit.baseline, y_scale),
            "sxx": totals[4],
            "syy": totals[5],
            "sxy": totals[6],
            "b1": digits(fit.slope, slope_scale),
            "b0": digits(fit.intercept, y_scale),
            "p": p_clause(slope.p_value),
            "level": level(fit.problem.model.level),
            "b1_lower": digits(slope.lower, slope.std_error * 100),
            "b1_upper": digits(slope.upper, slope.std_error * 100),
        }
        | _at_x0(analysis, x_scale, y_scale)
    )

    (mean,) = mean_point(StageAxes(analysis))
    scales_note = f"Here x stands for {analysis.x_name}, and y for {analysis.y_name}."
    named = (analysis.x_name, analysis.y_name) != ("x", "y")
    flat = analysis.summary.undefined.get("r")
    return Working(
        rows,
        omitted,
        totals,
        value,
        (float(mean.x[0]), float(mean.y[0])),
        scales_note * named,
        no_scatter_reason(fit),
        flat,
    )


def _at_x0(analysis: Analysis, x_scale: float, y_scale: float) -> dict[str, str]:
    fit = analysis.fit
    u = fit.problem.to_fitted_scale(positions(analysis, asked_cells(analysis)))
    centre = float(fit.at(u)[0])
    mean, single = (float(margin[0]) for margin in margins(fit, u))
    heights = {
        "y0": centre,
        "ci_lower": centre - mean,
        "ci_upper": centre + mean,
        "pi_lower": centre - single,
        "pi_upper": centre + single,
    }
    return {"x0": digits(float(u[0][0]), x_scale)} | {
        name: digits(height, y_scale) for name, height in heights.items()
    }
