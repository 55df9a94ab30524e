"""The figures of the quiz."""

import numpy as np

from ...explain.analysis import Analysis
from ...explain.figures import Figure, axis, dots, figure, line
from ...explain.ranges import padded
from ...stats.arrays import Floats
from .question import points_of


def scatter(analysis: Analysis, with_line: bool = True, lettered: dict[str, int] | None = None) -> Figure:
    x, y = points_of(analysis)
    ends = np.array([x.min(), x.max()])
    traces = [line(ends, analysis.fit.at([ends]), "fit", width=2.5)] if with_line else []
    traces.append(dots(x, y, "point", 8))
    columns = analysis.x_column, analysis.y_column
    x_axis, y_axis = (axis(column.label, showline=True, mirror=True) for column in columns)
    if lettered:
        rows = list(lettered.values())
        rings = dots(x[rows], y[rows], "point", 13, line={"color": "var(--selected)", "width": 3})
        rings.update(mode="markers+text", text=list(lettered), textposition="top center", cliponaxis=False)
        traces.append(rings | {"textfont": {"size": 16, "color": "var(--ink)", "weight": 700}})
        # There is more room above, because the highest point may carry a letter.
        heights = np.concatenate([y, analysis.fit.at([ends])])
        y_axis["range"] = [padded(heights, 0.08)[0], padded(heights, 0.2)[1]]
    return figure(traces, x_axis, y_axis, plot_bgcolor="var(--paper)")


def thumbnail(x: Floats, residuals: Floats) -> Figure:
    reach = 1.2 * float(np.abs(residuals).max())
    y_axis = axis("", range=[-reach, reach], zeroline=True, zerolinecolor="var(--fit)", zerolinewidth=1.5)
    y_axis.update(showticklabels=False, showgrid=False, showline=False, automargin=False)
    margin = {"l": 2, "r": 2, "t": 2, "b": 2}
    return figure([dots(x, residuals, "point", 5)], axis("", visible=False), y_axis, margin=margin)
