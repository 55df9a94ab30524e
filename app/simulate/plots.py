"""The figures that the tools share. A trace's `customdata` is the number of the sample that a click shows."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..explain import figures
from ..explain.figures import Figure, Trace, dots
from ..explain.ranges import Span
from ..scene.schema import Column, DateColumn
from ..stats.arrays import Floats, Mask
from ..stats.simulate.lines import Intervals

MOST_LINES = 100
INTERVALS_IN_STACK = 50
MOST_BARS = 80


def framed(traces: list[Trace], x: dict[str, object], y: dict[str, object], **layout: object) -> Figure:
    """A figure with a border, like the stage. Its margins are fixed, so it does not move when the labels change."""
    box = {"showline": True, "mirror": True}
    margin = {"l": 56, "r": 12, "t": 10, "b": 42}
    return figures.figure(traces, box | x, box | y, plot_bgcolor="var(--paper)", margin=margin, **layout)


def column_axis(column: Column, span: Span, title: str = "") -> dict[str, object]:
    dates = figures.date_labels(span) if isinstance(column, DateColumn) else {}
    return figures.axis(title or column.label, range=span) | dates


def points(x: Floats, y: Floats, colour: str = "point", symbol: str = "circle", among: int = 0) -> Trace:
    """`among` is how many points the figure has, if it has others too."""
    kept = figures.thinned(x, y)
    size, opacity = (7, 0.9) if (among or len(x)) <= 150 else (4, 0.5)
    return dots(x[kept], y[kept], colour, size, symbol=symbol) | {"opacity": opacity}


def segments(x0: Floats, x1: Floats, y0: Floats, y1: Floats, colour: str, width: float) -> Trace:
    """Many straight pieces as one trace, with gaps between them."""
    gap = np.full(len(x0), np.nan)
    x, y = np.column_stack([x0, x1, gap]).ravel(), np.column_stack([y0, y1, gap]).ravel()
    return figures.line(x, y, colour, width=width)


def latest_lines(window: Span, left: Floats, right: Floats) -> Trace:
    """The latest lines, from their heights at the window's two ends."""
    left, right = left[-MOST_LINES:], right[-MOST_LINES:]
    ends = [np.full(len(left), end) for end in window]
    return segments(ends[0], ends[1], left, right, "fit", 1) | {"opacity": 0.45 if len(left) < 30 else 0.25}


def vertical_line(x: float, colour: str, dash: str = "solid", width: float = 1.5) -> dict[str, object]:
    """A layout shape: a line from the bottom of the plot to its top."""
    style = {"color": f"var(--{colour})", "dash": dash, "width": width}
    return {"type": "line", "x0": x, "x1": x, "y0": 0, "y1": 1, "yref": "paper", "line": style}


def label(x: float, y: float, words: str, colour: str) -> dict[str, object]:
    """A layout annotation that ends just above a point."""
    font = {"color": f"var(--{colour})"}
    place = {"x": x, "y": y, "xanchor": "right", "yanchor": "bottom", "xshift": -4, "yshift": 3}
    return place | {"text": figures.text(words), "font": font, "showarrow": False}


class Histogram:
    """Bars `width` wide, or as near as the span allows. Its span grows to hold every value."""

    def __init__(self, values: Floats, span: Span, width: float) -> None:
        low, high = float(values.min(initial=span[0])), float(values.max(initial=span[1]))
        bars = min(MOST_BARS, math.ceil((high - low) / max(width, (high - low) / MOST_BARS)))
        self.span, self.width = (low, high), (high - low) / bars
        self.centres = low + self.width * (np.arange(bars) + 0.5)
        self.tallest = 3.0

    def bars(self, values: Floats, colour: str = "fit", where: Mask | None = None, **more: object) -> Trace:
        """A click on a bar shows the latest sample in it."""
        samples = (np.isfinite(values) if where is None else where).nonzero()[0]
        bar = ((values[samples] - self.span[0]) / self.width).astype(np.intp).clip(0, len(self.centres) - 1)
        counts, latest = np.bincount(bar, minlength=len(self.centres)), np.zeros(len(self.centres), np.intp)
        np.maximum.at(latest, bar, samples + 1)
        used = counts > 0
        self.tallest = max(self.tallest, float(counts.max()))
        return {
            "type": "bar",
            "x": self.centres[used],
            "y": counts[used],
            "width": 0.92 * self.width,
            "customdata": latest[used],
            "marker": {"color": f"var(--{colour})", "opacity": 0.6, "line": {"width": 0}},
            "hovertemplate": "%{y:,} here; click for no. %{customdata:,}<extra></extra>",
        } | more

    def normal_curve(self, mean: float, sd: float, total: int) -> Trace:
        """The counts that `total` values from this normal distribution would give."""
        z = np.linspace(-4.5, 4.5, 91)
        heights = total * self.width / sd * np.exp(-z * z / 2) / math.sqrt(2 * math.pi)
        # A curve far narrower than a bar is taller than any count can be, so limit its effect on the axis.
        self.tallest = max(self.tallest, min(float(heights.max()), total))
        return figures.line(mean + sd * z, heights, "ink")

    def figure(self, traces: list[Trace], title: str, marks: Sequence[dict[str, object]]) -> Figure:
        x = figures.axis(title, range=self.span)
        ticks = {"dtick": 1} if self.tallest < 6 else {}
        y = figures.axis("count", range=[0, 1.12 * self.tallest], **ticks)
        return framed(traces, x, y, shapes=marks, barmode="stack")


def interval_stack(intervals: Intervals, shown: int, x: dict[str, Any]) -> Figure:
    """The latest intervals or, if the sample on show is older, those around it. A miss is red and crossed."""
    total = len(intervals.estimate)
    first = max(total - INTERVALS_IN_STACK, 0)
    if shown < first:
        first = shown - shown % INTERVALS_IN_STACK
    part = slice(first, first + INTERVALS_IN_STACK)
    estimate, margin, hits = intervals.estimate[part], intervals.margin[part], intervals.hits[part]
    numbers = np.arange(len(estimate), dtype=np.float64) + first + 1
    lower, upper = estimate - margin, estimate + margin

    traces = [
        figures.line(x["range"], [shown + 1] * 2, "selected", width=7) | {"opacity": 0.3},
        segments(lower[hits], upper[hits], numbers[hits], numbers[hits], "fit", 1.3),
        segments(lower[~hits], upper[~hits], numbers[~hits], numbers[~hits], "alarm", 2),
        dots(estimate[~hits], numbers[~hits], "alarm", 6, symbol="x"),
        dots(estimate, numbers, "fit", 2.5)
        | {
            "customdata": numbers,
            "hoverinfo": "all",
            "hovertemplate": "Sample %{customdata:,}<extra></extra>",
        },
    ]
    marks = []
    if isinstance(intervals.target, np.ndarray):
        traces.append(dots(intervals.target[part], numbers, "ink", 5, symbol="diamond"))
    else:
        marks.append(vertical_line(intervals.target, "ink", "dash"))
    rows = max(len(estimate), 10)
    y = figures.axis("sample", range=[first, first + rows + 1], showgrid=False, tickformat=",d")
    return framed(traces, x, y, shapes=marks, hovermode="y")
