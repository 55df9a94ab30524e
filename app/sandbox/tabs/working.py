"""The Working tab: the numbers of the hand calculation, with digits to spare for following it."""

import math

import numpy as np
from markupsafe import Markup

from ...explain.analysis import Analysis
from ...explain.numbers import DASH, count, exponent, level, p_clause, to_place
from ...explain.query import asked_cells, positions
from ...stats.arrays import Floats
from ...stats.inference import no_scatter_reason, t_critical
from ...stats.prediction import margins
from ..stage.axes import StageAxes
from .formulas import mathml
from .tab import Tab

DIGITS = 5
FIRST_ROWS, LAST_ROWS = 9, 3


class Working:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.fit = fit = analysis.require_line("The hand calculation")
        self.x_mean = fit.design.axes[0].centre
        dx, dy = fit.design.u[0] - self.x_mean, np.zeros(fit.n) if fit.flat else fit.v - fit.baseline
        self.x_scale, self.y_scale = float(np.abs(dx).max()), float(np.abs(dy).max())
        self._fill_table(dx, dy)
        self.value = self._sums() | self._line() | self._at_x0()
        self.centre = StageAxes(analysis).centre(fit)
        named = (analysis.x_name, analysis.y_name) != ("x", "y")
        self.scales = f"Here x stands for {analysis.x_name}, and y for {analysis.y_name}." if named else ""
        self.reason, self.flat = no_scatter_reason(fit), analysis.summary.undefined.get("r")

    def formula(self, latex: str) -> Markup:
        return mathml(latex, self.value)

    def _fill_table(self, dx: Floats, dy: Floats) -> None:
        fit = self.fit
        columns = [fit.design.u[0], fit.v, dx, dy, dx**2, dy**2, dx * dy, fit.residuals, fit.residuals**2]
        scales = [self.x_scale, self.y_scale, *(float(np.abs(column).max()) for column in columns[2:])]
        self.omitted = fit.n - FIRST_ROWS - LAST_ROWS if fit.n > FIRST_ROWS + LAST_ROWS + 2 else 0
        shown = [*range(FIRST_ROWS), *range(fit.n - LAST_ROWS, fit.n)] if self.omitted else [*range(fit.n)]
        texts = [
            _aligned(np.append(column[shown], column.sum()), scale)
            for column, scale in zip(columns, scales, strict=True)
        ]
        *cells, self.totals = zip(*texts, strict=True)
        self.rows = dict(zip(fit.problem.rows[shown].tolist(), cells, strict=True))
        self.after_omitted = int(fit.problem.rows[-LAST_ROWS]) if self.omitted else None

    def _sums(self) -> dict[str, str]:
        sum_x, sum_y, _, _, sxx, syy, sxy, *_ = self.totals
        means = {
            "x_mean": digits(self.x_mean, self.x_scale),
            "y_mean": digits(self.fit.baseline, self.y_scale),
        }
        sums = {"sum_x": sum_x, "sum_y": sum_y, "sxx": sxx, "syy": syy, "sxy": sxy}
        return {"n": count(self.fit.n), "df": count(self.fit.df)} | sums | means

    def _line(self) -> dict[str, str]:
        fit, slope = self.fit, self.analysis.summary.coefficients[1]
        # b₀ = ȳ − b₁x̄ magnifies the slope's rounding by x̄ over the spread of x.
        slope_scale = abs(fit.slope) * min(1.0, 10 * self.x_scale / (abs(self.x_mean) or self.x_scale))
        return {
            "b1": digits(fit.slope, slope_scale),
            "b0": digits(fit.intercept, self.y_scale),
            "r": digits(fit.r),
            "r_squared": digits(fit.r_squared),
            "sse": digits(fit.sse),
            "se": digits(fit.residual_sd),
            "se_b1": digits(slope.std_error),
            "t": digits(slope.t),
            "critical": digits(t_critical(fit.df, fit.problem.model.level)),
            "p": p_clause(slope.p_value),
            "level": level(fit.problem.model.level),
            "b1_lower": digits(slope.lower, slope.std_error * 100),
            "b1_upper": digits(slope.upper, slope.std_error * 100),
        }

    def _at_x0(self) -> dict[str, str]:
        u = self.fit.problem.to_fitted_scale(positions(self.analysis, asked_cells(self.analysis)))
        centre = float(self.fit.at(u)[0])
        mean, single = (float(margin[0]) for margin in margins(self.fit, u))
        offsets = {"y0": 0, "ci_lower": -mean, "ci_upper": mean, "pi_lower": -single, "pi_upper": single}
        heights = {name: digits(centre + offset, self.y_scale) for name, offset in offsets.items()}
        return {"x0": digits(float(u[0][0]), self.x_scale)} | heights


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


TAB = Tab("Working", lambda analysis, _: Working(analysis), live=True)
