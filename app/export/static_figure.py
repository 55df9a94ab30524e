"""The geometry of a Plotly figure as a static SVG, so that a report needs none of plotly.js's 4.7 MB.

It handles what app/explain/figures.py writes: lines, filled areas, markers, bars and labels.
"""

import html
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..explain.figures import Figure, Trace
from ..explain.numbers import exponent, to_place
from ..explain.ranges import Span, padded, round_up
from ..stats.arrays import Floats

WIDTH, HEIGHT = 270, 160
_DASHES = {"solid": "none", "dot": "1.5 3", "dash": "6 4"}


@dataclass
class Shape:
    path: str
    fill: str = "none"
    stroke: str = "none"
    width: float = 1
    dash: str = "none"
    opacity: float = 1


class Scale:
    """One axis, from its values to pixels."""

    def __init__(self, settings: dict[str, Any], values: Floats, start: int, end: int) -> None:
        self.title = html.unescape(settings["title"]["text"])
        self.zero_line: bool = settings["zeroline"]
        self._start, self._end = start, end
        if self.zero_line or settings.get("rangemode") == "tozero":
            values = np.append(values, 0.0)
        span: Span = settings.get("range") or padded(values, 0.05)
        self.low, self.high = span
        self._given_ticks = dict(zip(settings.get("tickvals", []), settings.get("ticktext", []), strict=True))

    def pixel(self, value: Any) -> Any:
        return self._start + (value - self.low) / (self.high - self.low) * (self._end - self._start)

    def ticks(self) -> list[tuple[float, str]]:
        """Each tick's pixel and label."""
        labels = self._given_ticks or self._round_ticks()
        return [(round(self.pixel(value), 1), label) for value, label in labels.items()]

    def _round_ticks(self) -> dict[float, str]:
        """Labels by their values; fewer where the labels are long."""
        for most in (6, 3):
            step = round_up((self.high - self.low) / most)
            values = [k * step for k in range(math.ceil(self.low / step), math.floor(self.high / step) + 1)]
            labels = {value: to_place(value, exponent(step)) for value in values}
            if all(len(label) <= 7 for label in labels.values()):
                break
        return labels


class StaticFigure:
    """The plotting area runs from (0, 0) to (WIDTH, HEIGHT)."""

    width, height = WIDTH, HEIGHT

    def __init__(self, figure: Figure) -> None:
        traces, layout = figure["data"], figure["layout"]
        outlines = [_outline(trace) for trace in traces]
        self.x = Scale(layout["xaxis"], np.concatenate([x for x, _ in outlines]), 0, WIDTH)
        self.y = Scale(layout["yaxis"], np.concatenate([y for _, y in outlines]), HEIGHT, 0)
        self.shapes = [
            _shape(trace, self.x.pixel(x), self.y.pixel(y))
            for trace, (x, y) in zip(traces, outlines, strict=True)
        ]
        self.labels = [
            (round(self.x.pixel(note["x"])), round(self.y.pixel(note["y"])), html.unescape(note["text"]))
            for note in layout.get("annotations", [])
        ]


def _outline(trace: Trace) -> tuple[Floats, Floats]:
    x, y = (np.asarray(trace[axis], dtype=np.float64) for axis in "xy")
    if trace["type"] != "bar":
        return x, y
    corners_x = x[:, None] + np.array([-0.5, -0.5, 0.5, 0.5]) * trace["width"]
    return corners_x.ravel(), np.outer(y, [0, 1, 1, 0]).ravel()


def _shape(trace: Trace, x: Floats, y: Floats) -> Shape:
    known = np.isfinite(x + y)
    places = [f"{left:.1f} {top:.1f}" for left, top in zip(x[known].tolist(), y[known].tolist(), strict=True)]
    joined = "M" + "L".join(places) if places else ""
    if trace["type"] == "bar":
        return Shape(joined, trace["marker"]["color"], trace["marker"]["line"]["color"])
    if trace["mode"] == "markers":
        marker = trace["marker"]
        # A stroke of no length, with round ends, is a dot.
        dots = "".join(f"M{place}h0" for place in places)
        return Shape(
            dots, stroke=marker["color"], width=0.75 * marker["size"], opacity=marker.get("opacity", 1)
        )
    line = trace["line"]
    return Shape(joined, trace.get("fillcolor", "none"), line["color"], line["width"], _DASHES[line["dash"]])
