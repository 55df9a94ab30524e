"""The tools that sample from a known line: its slope, its two intervals, and its broken assumptions."""

import math
from functools import cached_property

import numpy as np

from ..explain import figures
from ..explain.analysis import quantity
from ..explain.equation import equation
from ..explain.figures import Figure, Trace
from ..explain.numbers import fixed, number, typed
from ..explain.ranges import Span, round_up
from ..scene.schema import DateColumn, ModelOptions, Scene
from ..stats import special
from ..stats.arrays import Floats
from ..stats.fit import Fit
from ..stats.inference import t_critical
from ..stats.prediction import margins
from ..stats.problem import Model, Problem
from ..stats.simulate.resampling import standard_deviation
from ..stats.simulate.runs import Records
from ..stats.simulate.sampling import Sampling
from ..stats.simulate.truth import Flaw
from . import plots
from .coverage import Coverage
from .run import Run, sliders
from .sources import StartingLine, sample_scene, with_values

FLAW_NAMES: dict[Flaw, str] = {
    "none": "Nothing broken",
    "curve": "A curve",
    "fan": "A fan",
    "skewed": "Skewed errors",
    "heavy": "Heavy-tailed errors",
    "correlated": "Errors correlated along x",
    "far": "A far point off the line",
}


class TrueLineTool:
    def __init__(self, run: Run, start: StartingLine) -> None:
        self.run, self.start, self.template = run, start, run.tool
        flaw = run.flaw if run.tool == "assumptions" and run.flaw != "all" else "none"
        self.truth = start.truth.broken(flaw, run.strength)
        low, high = start.window
        self.at = low + run.at * (high - low)
        self.at_text = _position_text(self.at, start)
        self.experiment = Sampling(self.truth, self.at, run.level, run.seed)

    def view(self, records: Records) -> "TrueLineView":
        return TrueLineView(self, records)

    def scene(self) -> Scene:
        index, start = self.run.shown_among(self.run.count), self.start
        note = f"Simulated with seed {self.run.seed} from the true line {start.equation}."
        if start.has_dates:
            note += " Its equation counts dates in days since 1970-01-01."
        if self.truth.flaw != "none":
            note += f" {FLAW_NAMES[self.truth.flaw]}."
        x, y = with_values(start.x, self.truth.x), with_values(start.y, self.experiment.sample(index))
        return sample_scene(f"Sample {index + 1:,}", note, [x], y, ModelOptions(level=self.run.level))


def _position_text(at: float, start: StartingLine) -> str:
    width = start.window[1] - start.window[0]
    if isinstance(start.x, DateColumn):
        return quantity(at, start.x, width / len(sliders()["at"].stops))
    return number(at, width) if start.origin else typed(round(at, 6))


class TrueLineView:
    def __init__(self, tool: TrueLineTool, records: Records) -> None:
        self.tool, self.truth, level = tool, tool.truth, tool.run.level
        self.total, self.shown = len(records), tool.run.shown_among(len(records))
        self.lines, self.caught = tool.experiment.lines(records), tool.experiment.intervals(records)
        self.slope, self.mean, self.new = (Coverage.of(kind.hits, level) for kind in self.caught)
        self.y = tool.experiment.sample(self.shown)
        self._new_observation = float(records["new"][self.shown])
        self.fit = Fit(Problem.line(self.truth.x, self.y, Model(level=level)))
        self.equation = equation(self.fit)
        self.flaw_name = FLAW_NAMES[self.truth.flaw]

        error = self.truth.std_error
        self.true_slope = number(self.truth.slope, error)
        self.shown_slope = number(self.fit.slope, error)
        self.average_slope = number(float(self.lines.slope.mean()), error)
        self.slope_sd = standard_deviation(self.lines.slope)
        self.reported_error = float(self.lines.std_error.mean())
        self.mean_margin, self.new_margin = (float(kind.margin.mean()) for kind in self.caught[1:])
        self.limit_in_sigmas = float(special.ndtri((1 + level) / 2))

    @cached_property
    def _window(self) -> Span:
        low, high = self.tool.start.window
        return low, high + float(self.truth.x[-1] - self.truth.design[-1])

    @cached_property
    def _grid(self) -> Floats:
        return np.linspace(*self._window, 61)

    @cached_property
    def _y_range(self) -> Span:
        """It follows the true model, so it is the same for every sample unless a point falls outside it."""
        truth, pad = self.truth, 0.5 * self.truth.sigma
        mean, reach = truth.mean(truth.x), 3.5 * truth.error_sd(truth.x)
        ends = [truth.intercept + truth.slope * end for end in self._window]
        low = min(float((mean - reach).min()), min(ends) - 6 * pad)
        high = max(float((mean + reach).max()), max(ends) + 6 * pad)
        if not self.tool.start.origin and low > -30 and high < 50:
            # With a fixed grid, a slider visibly moves the line and not the axis.
            low, high = min(5 * math.floor(low / 5), -5), max(5 * math.ceil(high / 5), 25)
        drawn = np.append(self.y, self._new_observation) if self.tool.run.tool == "intervals" else self.y
        return min(low, float(drawn.min()) - pad), max(high, float(drawn.max()) + pad)

    def _scatter(self, under: list[Trace], over: list[Trace], **layout: object) -> Figure:
        start, grid = self.tool.start, self._grid
        traces = [
            *under,
            plots.points(self.truth.x, self.y),
            figures.line(grid, self.fit.at([grid]), "fit", width=2.6),
            figures.line(grid, self.truth.mean(grid), "ink", "dash", 2),
            *over,
        ]
        x = plots.column_axis(start.x, self._window)
        return plots.framed(traces, x, plots.column_axis(start.y, self._y_range), **layout)

    def fan(self) -> Figure:
        return self._scatter(
            [plots.latest_lines(self._window, *(self.lines.at(end) for end in self._window))], []
        )

    def bands(self) -> Figure:
        grid, at = self._grid, self.tool.at
        fitted, (mean, new) = self.fit.at([grid]), margins(self.fit, [grid])
        under = [
            figures.area(grid, fitted - new, fitted + new, "fit-faint"),
            *(figures.line(grid, fitted + side * new, "fit", width=0.7) for side in (-1, 1)),
            figures.area(grid, fitted - mean, fitted + mean, "fit-soft"),
        ]
        observation = figures.dots([at], [self._new_observation], "ink", 12, symbol="diamond")
        return self._scatter(under, [observation], shapes=[plots.vertical_line(at, "muted", "dot", 1)])

    def residuals(self) -> Figure:
        reach = max(4 * self.truth.sigma, 1.08 * float(np.abs(self.fit.residuals).max()))
        traces = [figures.line(self._window, [0, 0], "fit"), plots.points(self.truth.x, self.fit.residuals)]
        x = plots.column_axis(self.tool.start.x, self._window)
        return plots.framed(traces, x, figures.axis("residual", range=[-reach, reach]))

    @cached_property
    def _histogram(self) -> plots.Histogram:
        truth = self.truth
        correlation = truth.strength if truth.flaw == "correlated" else 0.0
        sd = truth.std_error * min(math.sqrt((1 + correlation) / (1 - correlation)), 3.0)
        t = min(t_critical(self.fit.df, self.tool.run.level), 4.0)
        # An axis that moves in round steps lets a change in spread be seen.
        reach = round_up(3 * sd + t * truth.std_error)
        span = truth.slope + min(truth.bias, 0) - reach, truth.slope + max(truth.bias, 0) + reach
        return plots.Histogram(self.lines.slope, span, sd / 3)

    def slopes(self) -> Figure:
        histogram, truth = self._histogram, self.truth
        traces = [
            histogram.bars(self.lines.slope),
            histogram.normal_curve(truth.slope, truth.std_error, self.total),
        ]
        return histogram.figure(traces, "fitted slope", [plots.vertical_line(truth.slope, "ink", "dash")])

    def slope_stack(self) -> Figure:
        return plots.interval_stack(
            self.caught.slope, self.shown, figures.axis("slope", range=self._histogram.span)
        )

    def response_stacks(self) -> list[Figure]:
        """The intervals for the mean and those for a new observation, on one scale."""
        centre = float(self.caught.mean.target)
        typical = float(self.tool.experiment.typical_margins([self.fit.n])[1][0])
        reach = max(4 * self.truth.sigma, 1.7 * typical)
        column = self.tool.start.y
        x = plots.column_axis(column, (centre - reach, centre + reach), f"{column.name} at x₀")
        return [plots.interval_stack(kind, self.shown, x) for kind in self.caught[1:]]

    def widths(self) -> Figure:
        n, experiment = self.fit.n, self.tool.experiment
        sizes = np.unique(np.geomspace(min(n, 5), max(n, 10_000), 60).round().astype(int)).tolist()
        (mean, new), now = experiment.typical_margins(sizes), np.concatenate(experiment.typical_margins([n]))
        limit, end = self.limit_in_sigmas * self.truth.sigma, math.log10(sizes[-1])
        traces = [
            figures.line([sizes[0], sizes[-1]], [limit, limit], "muted", "dot", 1),
            figures.line(sizes, new, "fit", width=1.2),
            figures.line(sizes, mean, "fit", width=3.5),
            figures.dots([n, n], now, "selected", 9),
        ]
        labels = [
            plots.label(end, new[-10], f"new y → {fixed(self.limit_in_sigmas, 2)}σ", "fit"),
            plots.label(end, mean[-14], "mean → 0", "fit"),
        ]
        x = figures.axis("n", type="log", dtick=1, tickformat=",d")
        y = figures.axis("half-width", range=[0, max(2 * limit, 1.1 * float(now[1]))])
        return plots.framed(traces, x, y, annotations=labels)
