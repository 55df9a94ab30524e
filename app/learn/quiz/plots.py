"""The figures of the quiz."""

import numpy as np

from ...explain.analysis import Analysis
from ...explain.figures import Figure, Trace, axis, figure, line
from ...stats.arrays import Floats
from .question import points_of


def _dots(x: Floats, y: Floats, size: int = 8) -> Trace:
    marker = {"color": "var(--point)", "size": size}
    return {"type": "scatter", "mode": "markers", "x": x, "y": y, "marker": marker, "hoverinfo": "skip"}


def scatter(analysis: Analysis, with_line: bool = True, lettered: dict[str, int] | None = None) -> Figure:
    x, y = points_of(analysis)
    ends = np.array([x.min(), x.max()])
    traces = [line(ends, analysis.fit.at([ends]), "fit", width=2.5)] if with_line else []
    traces.append(_dots(x, y))
    if lettered:
        rows = list(lettered.values())
        ring = {"color": "var(--point)", "size": 13, "line": {"color": "var(--selected)", "width": 3}}
        letters = {
            "mode": "markers+text",
            "text": list(lettered),
            "textposition": "top center",
            "cliponaxis": False,
        }
        font = {"size": 16, "color": "var(--ink)", "weight": 700}
        traces.append(_dots(x[rows], y[rows]) | letters | {"marker": ring, "textfont": font})
    frame = {"showline": True, "mirror": True}
    # The highest point may carry a letter.
    heights = np.concatenate([y, analysis.fit.at([ends])])
    span = [heights.min() - 0.08 * np.ptp(heights), heights.max() + 0.2 * np.ptp(heights)]
    return figure(
        traces,
        axis(analysis.x_column.label, **frame),
        axis(analysis.y_column.label, range=span if lettered else None, **frame),
        plot_bgcolor="var(--paper)",
    )


def thumbnail(x: Floats, residuals: Floats) -> Figure:
    reach = 1.2 * float(np.abs(residuals).max())
    zero = {"zeroline": True, "zerolinecolor": "var(--fit)", "zerolinewidth": 1.5}
    return figure(
        [_dots(x, residuals, size=5)],
        axis("", visible=False),
        axis(
            "",
            range=[-reach, reach],
            showticklabels=False,
            showgrid=False,
            showline=False,
            automargin=False,
            **zero,
        ),
        margin={"l": 2, "r": 2, "t": 2, "b": 2},
    )
