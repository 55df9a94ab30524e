"""The Working tab: the hand calculation, in which every step comes out on a calculator."""

import inspect
from collections.abc import Callable
from math import sqrt, ulp

from markupsafe import Markup

from ...explain.analysis import Analysis
from ...explain.arithmetic import Quantity, inputs_for
from ...explain.equation import MOST_DIGITS
from ...explain.numbers import count, exponent, level, p_clause
from ...explain.query import asked_cells, positions
from ...stats.inference import no_scatter_reason, t_critical
from ...stats.prediction import margins
from ..stage.axes import StageAxes
from .formulas import mathml, names_in
from .tab import Tab
from .working_table import DIGITS, WorkingTable

# The steps of the template, by their result. They are evaluated only to choose the digits of their inputs.
_STEPS: dict[str, Callable[..., float]] = {
    "x_mean": lambda sum_x, n: sum_x / n,
    "y_mean": lambda sum_y, n: sum_y / n,
    "sx": lambda sxx, n: sqrt(sxx / (n - 1)),
    "sy": lambda syy, n: sqrt(syy / (n - 1)),
    "b1_from_r": lambda r, sy, sx: r * sy / sx,
    "sxx_from_sd": lambda n, sx: (n - 1) * sx**2,
    "syy_from_sd": lambda n, sy: (n - 1) * sy**2,
    "sse_from_r": lambda r, syy: (1 - r**2) * syy,
    "r_squared_from_r": lambda r: r**2,
    "b1": lambda sxy, sxx: sxy / sxx,
    "b0": lambda y_mean, b1, x_mean: y_mean - b1 * x_mean,
    "r": lambda sxy, sxx, syy: sxy / sqrt(sxx) / sqrt(syy),
    "r_squared": lambda sse, syy: 1 - sse / syy,
    "se": lambda sse, df: sqrt(sse / df),
    "se_b1": lambda se, sxx: se / sqrt(sxx),
    "t": lambda b1, se_b1: b1 / se_b1,
    "b1_lower": lambda b1, critical, se_b1: b1 - critical * se_b1,
    "b1_upper": lambda b1, critical, se_b1: b1 + critical * se_b1,
    "y0": lambda b0, b1, x0: b0 + b1 * x0,
    "y0_from_mean": lambda y_mean, b1, x0, x_mean: y_mean + b1 * (x0 - x_mean),
    "ci_lower": lambda y0, critical, se, n, x0, x_mean, sxx: y0 - critical * se * sqrt(1 / n + (x0 - x_mean) ** 2 / sxx),
    "ci_upper": lambda y0, critical, se, n, x0, x_mean, sxx: y0 + critical * se * sqrt(1 / n + (x0 - x_mean) ** 2 / sxx),
    "pi_lower": lambda y0, critical, se, n, x0, x_mean, sxx: y0 - critical * se * sqrt(1 + 1 / n + (x0 - x_mean) ** 2 / sxx),
    "pi_upper": lambda y0, critical, se, n, x0, x_mean, sxx: y0 + critical * se * sqrt(1 + 1 / n + (x0 - x_mean) ** 2 / sxx),
}  # fmt: skip
# Results that a second step also reaches.
_SAME_AS = {
    "b1_from_r": "b1", "sxx_from_sd": "sxx", "syy_from_sd": "syy", "sse_from_r": "sse", "r_squared_from_r": "r_squared",
    "given_x_mean": "x_mean", "given_y_mean": "y_mean",
}  # fmt: skip
_INPUTS = {result: list(inspect.signature(step).parameters) for result, step in _STEPS.items()}


class Working:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.fit = fit = analysis.require_line("The hand calculation")
        self.table = WorkingTable(fit)
        self.quantities = self.table.sums | self._line() | self._at_x0()
        self.quantities |= {name: self.quantities[same] for name, same in _SAME_AS.items()}
        self.made_up = analysis.scene.made_from is not None
        self.df, self.level = count(fit.df), level(fit.problem.model.level)
        self.p = p_clause(analysis.summary.coefficients[1].p_value)
        # There b₀ + b₁x₀ would lose all its digits to cancellation.
        self.far_from_0 = exponent(fit.intercept) - self.quantities["y0"].place >= MOST_DIGITS
        self.centre = StageAxes(analysis).centre(fit)
        named = (analysis.x_name, analysis.y_name) != ("x", "y")
        self.scales = f"Here x stands for {analysis.x_name}, and y for {analysis.y_name}." if named else ""
        self.reason, self.flat = no_scatter_reason(fit), analysis.summary.undefined.get("r")

    def formula(self, latex: str) -> Markup:
        """Each side of an equals sign is a formula of its own, so that a long step wraps on a phone."""
        first, *rest = sides = str(latex).split("=")
        results = {name: self.quantities[name] for name in names_in(sides[-1])}
        texts = {name: result.text() for name, result in results.items()}
        if worked := {name: result for name, result in results.items() if name in _STEPS}:
            inputs = {name: self.quantities[name] for name in _INPUTS[next(iter(worked))]}
            texts |= inputs_for(inputs, {_STEPS[name]: result for name, result in worked.items()})
        return Markup().join(mathml(side, texts) for side in [first, *(f"={side}" for side in rest)])

    def _line(self) -> dict[str, Quantity]:
        fit, table, (intercept, slope) = self.fit, self.table, self.analysis.summary.coefficients
        critical = t_critical(fit.df, fit.problem.model.level)
        slope_scale = _least(abs(fit.slope), 100 * critical * slope.std_error)
        return {
            "n": Quantity(fit.n, 0),
            "df": Quantity(fit.df, 0),
            "x_mean": _quantity(fit.design.axes[0].centre, table.x_scale),
            "y_mean": _quantity(fit.baseline, table.y_scale),
            "sx": _quantity(sqrt(table.sums["sxx"].value / (fit.n - 1))),
            "sy": _quantity(sqrt(table.sums["syy"].value / (fit.n - 1))),
            "b1": _quantity(fit.slope, slope_scale),
            "b0": _quantity(fit.intercept, _least(table.y_scale, 1000 * intercept.std_error)),
            "r": _quantity(fit.r, _least(abs(fit.r), 1000 * (1 - abs(fit.r)))),
            "r_squared": _quantity(fit.r_squared, _least(fit.r_squared, 1000 * (1 - fit.r_squared))),
            "sse": _quantity(fit.sse),
            "se": _quantity(fit.residual_sd),
            "se_b1": _quantity(slope.std_error),
            "t": _quantity(slope.t),
            "critical": _quantity(critical),
            "b1_lower": _quantity(slope.lower, slope_scale),
            "b1_upper": _quantity(slope.upper, slope_scale),
        }

    def _at_x0(self) -> dict[str, Quantity]:
        u = self.fit.problem.to_fitted_scale(positions(self.analysis, asked_cells(self.analysis)))
        centre = float(self.fit.at(u)[0])
        mean, single = (float(margin[0]) for margin in margins(self.fit, u))
        offsets = {"y0": 0, "ci_lower": -mean, "ci_upper": mean, "pi_lower": -single, "pi_upper": single}
        scale = _least(self.table.y_scale, 1000 * mean)
        heights = {name: _quantity(centre + offset, scale) for name, offset in offsets.items()}
        x0 = float(u[0][0])
        # x₀ − x̄ is no finer than the last digit of x₀ as a float, so the result stops well above that.
        finest = 100 * abs(self.fit.slope) * ulp(x0)
        from_mean = _quantity(centre, max(scale, finest * 10**DIGITS) if scale else 0.0)
        return {"x0": _quantity(x0, self.table.x_scale), "y0_from_mean": from_mean} | heights


def _quantity(value: float, scale: float = 0.0) -> Quantity:
    usual = Quantity.significant(value, DIGITS, scale)
    # Rounded inputs could fall on either side of an exact tie, so that gets its last digit.
    is_tie = abs(abs(value) / 10.0**usual.place % 1 - 0.5) < 1e-5
    return Quantity(value, usual.place - 1) if is_tie else usual


def _least(*scales: float) -> float:
    """Very precise data need finer digits, to tell an estimate from its bounds and r from 1. An exact fit does not."""
    return min((scale for scale in scales if scale > 0), default=0.0)


TAB = Tab("By hand", lambda analysis, _: Working(analysis), live=True, purpose="The sums, step by step")
