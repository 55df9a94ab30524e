"""The shuffle test and the bootstrap, on a scene's own rows."""

import numpy as np

from ..explain import figures
from ..explain.analysis import Analysis
from ..explain.figures import Figure, Trace
from ..explain.numbers import number
from ..explain.ranges import padded
from ..scene.schema import Scene
from ..stats.arrays import Floats, Indices
from ..stats.simulate.resampling import (
    Bootstrap,
    Shuffle,
    enough_for_interval,
    percentile_interval,
    standard_deviation,
)
from ..stats.simulate.runs import Records
from . import plots
from .run import Run
from .sources import PADDING, describe_data, fitted_x, fitted_y, has_dates, sample_scene, with_rows


class ResamplingTool:
    def __init__(self, run: Run, analysis: Analysis) -> None:
        self.run, self.analysis, self.template = run, analysis, run.tool
        self.experiment = (
            Shuffle(analysis.require_line("The shuffle test"), run.seed)
            if run.tool == "shuffle"
            else Bootstrap(analysis.require_line("The bootstrap"), run.seed)
        )

    def rows(self, index: int) -> Indices:
        return self.experiment.rows(range(index, index + 1))[0]  # type: ignore[no-any-return]

    def view(self, records: Records) -> "_View":
        if isinstance(self.experiment, Shuffle):
            return ShuffleView(self, self.experiment, records)
        return BootstrapView(self, records)

    def scene(self) -> Scene:
        analysis, index = self.analysis, self.run.shown_among(self.run.count)
        shuffled, drawn = self.run.tool == "shuffle", analysis.problem.rows[self.rows(index)]
        x = with_rows(analysis.x_column, analysis.problem.rows if shuffled else drawn)
        name, how = ("Shuffle", "y shuffled") if shuffled else ("Resample", "resampled")
        note = f"{describe_data(analysis)}, {how} with seed {self.run.seed}."
        y = with_rows(analysis.y_column, drawn)
        return sample_scene(f"{name} {index + 1:,}", note, [x], y, analysis.scene.model)


class _View:
    def __init__(self, tool: ResamplingTool, records: Records) -> None:
        self.tool, self.records, self.fit = tool, records, tool.analysis.fit
        self.total, self.shown = len(records), tool.run.shown_among(len(records))
        self.x, self.y, self.slopes = self.fit.design.u[0], self.fit.v, records["slope"]
        self.origin, self.formula = describe_data(tool.analysis), tool.analysis.summary.coefficients[1]
        self.has_dates = has_dates(fitted_x(tool.analysis), fitted_y(tool.analysis))
        self.slope = self._text(self.fit.slope)
        self.shown_slope = self._text(float(self.slopes[self.shown]))

    def _text(self, slope: float) -> str:
        return number(slope, self.formula.std_error)

    def _scatter(self, sample: Trace) -> Figure:
        analysis, window = self.tool.analysis, padded(self.x, 0.06)
        centre = self.tool.experiment.centre
        left, right = (self.records["height"] + self.slopes * (end - centre) for end in window)
        traces = [
            plots.latest_lines(window, left, right),
            plots.points(self.x, self.y, "axis", "circle-open"),
            sample,
            figures.line(window, [left[self.shown], right[self.shown]], "fit", width=2.6),
            figures.line(window, self.fit.at([np.array(window)]), "ink", "dash", 2),
        ]
        x = plots.column_axis(fitted_x(analysis), window)
        return plots.framed(traces, x, plots.column_axis(fitted_y(analysis), padded(self.y, PADDING)))


class ShuffleView(_View):
    def __init__(self, tool: ResamplingTool, shuffle: Shuffle, records: Records) -> None:
        super().__init__(tool, records)
        self._as_steep, self._null_sd = shuffle.as_steep(records), shuffle.null_sd
        self.as_steep, self.p_value = int(self._as_steep.sum()), shuffle.p_value(records)
        self.no_t_test = tool.analysis.summary.undefined.get("p_value", "")

    def scatter(self) -> Figure:
        return self._scatter(plots.points(self.x, self.y[self.tool.rows(self.shown)]))

    def histogram(self) -> Figure:
        slope = self.fit.slope
        reach = max(4 * self._null_sd, 1.1 * abs(slope))
        histogram = plots.Histogram(self.slopes, (-reach, reach), self._null_sd / 4)
        # This unused trace makes the axis tall enough for the two stacked ones together.
        histogram.bars(self.slopes)
        traces = [
            histogram.bars(self.slopes, "alarm", self._as_steep),
            histogram.bars(self.slopes, "fit", ~self._as_steep),
        ]
        marks = [plots.vertical_line(slope, "ink", "dash", 2), plots.vertical_line(-slope, "muted", "dot", 1)]
        return histogram.figure(traces, "slope after shuffling", marks)


class BootstrapView(_View):
    def __init__(self, tool: ResamplingTool, records: Records) -> None:
        super().__init__(tool, records)
        self.level = tool.analysis.scene.model.level
        self._defined: Floats = self.slopes[np.isfinite(self.slopes)]
        self.without_slope, self.needed = self.total - len(self._defined), enough_for_interval(self.level)
        self.sd = standard_deviation(self._defined)
        self._ends = percentile_interval(self._defined, self.level)
        self.interval = " to ".join(map(self._text, self._ends)) if self._ends else ""
        self.formula_interval = f"{self._text(self.formula.lower)} to {self._text(self.formula.upper)}"

    def scatter(self) -> Figure:
        """A point's area grows with the number of times that it was drawn."""
        times = np.bincount(self.tool.rows(self.shown), minlength=self.fit.n)
        drawn = times.nonzero()[0]
        drawn = drawn[figures.thinned(self.x[drawn], self.y[drawn])]
        sample = plots.points(self.x[drawn], self.y[drawn], among=self.fit.n)
        marker = sample["marker"]
        marker.update(size=marker["size"] * np.sqrt(times[drawn]), line={"width": 0}, opacity=1)
        return self._scatter(sample)

    def histogram(self) -> Figure:
        slope, error = self.fit.slope, self.formula.std_error
        histogram = plots.Histogram(self._defined, (slope - 4.5 * error, slope + 4.5 * error), error / 4)
        traces = [histogram.bars(self.slopes), histogram.normal_curve(slope, error, len(self._defined))]
        marks = [plots.vertical_line(slope, "ink", "dash", 2)]
        marks += [plots.vertical_line(end, "fit", width=2) for end in self._ends or ()]
        return histogram.figure(traces, "slope of a resample", marks)
