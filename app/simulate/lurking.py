"""The lurking-variable tool. Its cases are farms: better soil gets more fertiliser, and yields more anyway."""

from collections.abc import Iterator

import numpy as np

from ..explain import figures
from ..explain.figures import Figure, Trace
from ..explain.numbers import fixed, typed
from ..explain.ranges import padded
from ..scene.schema import Column, ModelOptions, NumberColumn, Scene, TextColumn
from ..stats.arrays import Floats, Indices
from ..stats.fit import Fit
from ..stats.problem import Predictor, Problem
from ..stats.simulate.lurking import CENTRE, GRADES, SIGMA, X_SD, Lurking, Method
from ..stats.simulate.runs import Records
from . import plots
from .coverage import Coverage
from .run import Run
from .sources import GRID, PADDING, sample_scene

SOILS = ("poor", "fair", "good")
_SYMBOLS = ("triangle-down", "circle", "square")
_METHODS: dict[str, Method] = {"adjust": "adjusted", "randomise": "randomised"}


class LurkingTool:
    template = "lurking"

    def __init__(self, run: Run) -> None:
        self.run, self.method = run, _METHODS.get(run.step, "observed")
        self.experiment = Lurking(run.effect, run.link, run.pull, run.farms, run.level, run.seed)

    def view(self, records: Records) -> "LurkingView":
        return LurkingView(self, records)

    def scene(self) -> Scene:
        run, index = self.run, self.run.shown_among(self.run.count)
        x, y = self.experiment.sample(index, self.method)
        predictors: list[Column] = [
            NumberColumn(name="fertiliser", values=x.tolist()),
            TextColumn(name="soil", values=[SOILS[g] for g in self.experiment.grade], baseline=SOILS[0]),
        ]
        note = f"Simulated farms, seed {run.seed}. The true effect of fertiliser is {typed(run.effect)}."
        response = NumberColumn(name="yield", values=y.tolist())
        scene = sample_scene(
            f"Sample {index + 1:,}", note, predictors, response, ModelOptions(level=run.level)
        )
        scene.x = [0, 1] if run.step == "adjust" else [0]
        scene.colour = None if run.step == "observe" else 1
        return scene


class LurkingView:
    def __init__(self, tool: LurkingTool, records: Records) -> None:
        run, experiment = tool.run, tool.experiment
        self.tool, self.total, self.shown = tool, len(records), run.shown_among(len(records))
        self.intervals = experiment.intervals(records, tool.method)
        self.observed = experiment.intervals(records, "observed").estimate
        self.coverage = Coverage.of(self.intervals.hits, run.level)
        self.effect = fixed(run.effect, 2)
        self.shown_slope = fixed(float(self.intervals.estimate[self.shown]), 2)
        self.average_slope = fixed(float(self.intervals.estimate.mean()), 2)
        self.observed_slope = fixed(float(self.observed.mean()), 2)
        self.confounded = run.link != 0 and run.pull != 0

        # Every step has the same axis, so that the student sees the slopes move.
        every = np.concatenate([records[method][:, 0] for method in ("observed", "adjusted", "randomised")])
        self._histogram = plots.Histogram(every, (run.effect - 1, run.effect + 1.5), 0.3 / run.farms**0.5)

    def scatter(self) -> Figure:
        run, grade = self.tool.run, self.tool.experiment.grade
        x, y = self.tool.experiment.sample(self.shown, self.tool.method)
        ends, overall = np.array(GRID), Fit(Problem.line(x, y))
        traces = [figures.line(ends, CENTRE + run.effect * (ends - CENTRE), "ink", "dash", 2)]
        if run.step == "observe":
            traces.append(plots.points(x, y))
        else:
            traces += [
                plots.points(x[grade == g], y[grade == g], f"group-{g}", _SYMBOLS[g], len(x))
                for g in range(GRADES)
            ]
        colour = "axis" if run.step == "adjust" else "fit"
        traces.append(figures.line(ends, overall.at([ends]), colour, width=2.6))
        if run.step == "adjust":
            traces += _line_for_each_soil(x, y, grade)
        reach = max(10.0, abs(run.pull) + 3 * (abs(run.effect) * X_SD + SIGMA))
        x_axis = figures.axis("fertiliser", range=[min(GRID[0], x.min() - 0.3), max(GRID[1], x.max() + 0.3)])
        y_range = [min(CENTRE - reach, y.min() - 0.3), max(CENTRE + reach, y.max() + 0.3)]
        return plots.framed(traces, x_axis, figures.axis("yield", range=y_range))

    def slopes(self) -> Figure:
        histogram = self._histogram
        traces = [histogram.bars(self.intervals.estimate)]
        if self.tool.method != "observed":
            # Plotly does not stack a trace that has its own base.
            traces.insert(0, histogram.bars(self.observed, "axis", base=0, opacity=0.6))
        return histogram.figure(
            traces, "fitted slope", [plots.vertical_line(self.tool.run.effect, "ink", "dash")]
        )

    def stack(self) -> Figure:
        return plots.interval_stack(
            self.intervals, self.shown, figures.axis("slope", range=self._histogram.span)
        )


def _line_for_each_soil(x: Floats, y: Floats, grade: Indices) -> Iterator[Trace]:
    soils = [Predictor(SOILS[g], (grade == g).astype(np.float64), True) for g in range(1, GRADES)]
    adjusted = Fit(Problem([Predictor("x", x), *soils], y))
    for g in range(GRADES):
        ends = np.array(padded(x[grade == g], PADDING))
        indicators = [np.full(2, float(g == other)) for other in range(1, GRADES)]
        yield figures.line(ends, adjusted.at([ends, *indicators]), f"group-{g}", width=2.6)
