"""Plotly figures, as plain dictionaries: plotly.graph_objects takes longer to check one than a fit takes.

Colours are written as the stylesheet's variables, "var(--fit)", and resolved where the figure is drawn.
"""

import html
from typing import Any

import numpy as np

from ..stats.arrays import Floats, Indices

Figure = dict[str, Any]
Trace = dict[str, Any]

MOST_POINTS = 2000


def text(words: str) -> str:
    """Plotly reads labels as a kind of HTML, and leaves an escaped quote as it is."""
    return html.escape(words, quote=False)


def axis(title: str, **settings: object) -> dict[str, object]:
    return {
        "title": {"text": text(title), "standoff": 6},
        "gridcolor": "var(--grid)",
        "linecolor": "var(--axis)",
        "zeroline": False,
        "automargin": True,
        "fixedrange": True,
        "exponentformat": "e",
    } | settings


def figure(traces: list[Trace], x: dict[str, object], y: dict[str, object], **layout: object) -> Figure:
    return {
        "data": traces,
        "layout": {
            "xaxis": x,
            "yaxis": y,
            "margin": {"l": 44, "r": 10, "t": 8, "b": 38},
            "font": {"family": "var(--typeface)", "size": 12, "color": "var(--muted)"},
            "paper_bgcolor": "rgba(0,0,0,0)",
            "plot_bgcolor": "rgba(0,0,0,0)",
            "showlegend": False,
            "hovermode": "closest",
            "dragmode": False,
        }
        | layout,
    }


def line(x: object, y: object, colour: str, dash: str = "solid", width: float = 1.5) -> Trace:
    style = {"color": f"var(--{colour})", "dash": dash, "width": width}
    return {"type": "scatter", "mode": "lines", "x": x, "y": y, "line": style, "hoverinfo": "skip"}


def dots(x: object, y: object, colour: str, size: float, **marker: object) -> Trace:
    style = {"color": f"var(--{colour})", "size": size} | marker
    return {"type": "scatter", "mode": "markers", "x": x, "y": y, "marker": style, "hoverinfo": "skip"}


def area(x: Floats, lower: Floats, upper: Floats, colour: str) -> Trace:
    outline = line(np.concatenate([x, x[::-1]]), np.concatenate([lower, upper[::-1]]), colour, width=0)
    return outline | {"fill": "toself", "fillcolor": f"var(--{colour})"}


def thinned(*coordinates: Floats) -> Indices:
    """At most MOST_POINTS of the positions: the extremes of each coordinate, and an even share of the rest."""
    total = len(coordinates[0])
    if total <= MOST_POINTS:
        return np.arange(total)
    tail = MOST_POINTS // (8 * len(coordinates))
    orders = [np.argpartition(np.nan_to_num(values), [tail, total - tail]) for values in coordinates]
    sample = np.random.default_rng(0).choice(total, MOST_POINTS * 3 // 4, replace=False)
    return np.unique(np.concatenate([sample, *(o[:tail] for o in orders), *(o[-tail:] for o in orders)]))


def row_points(x: Floats, y: Floats, rows: Indices) -> Trace:
    """Points that stand for rows. The page links any trace with `customdata` to the stage's selection."""
    shown = thinned(x, y)
    size, opacity = (7, 0.85) if len(shown) <= 200 else (4, 0.5)
    return {
        "type": "scatter",
        "mode": "markers",
        "x": x[shown],
        "y": y[shown],
        "customdata": rows[shown] + 1,
        "marker": {"color": "var(--point)", "size": size, "opacity": opacity},
        "hovertemplate": "Row %{customdata}<extra></extra>",
    }
