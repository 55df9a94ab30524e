"""Plotly figures, as plain dictionaries: plotly.graph_objects takes longer to check one than a fit takes.

Colours are written as the stylesheet's variables, "var(--fit)", and resolved where the figure is drawn.
"""

import html
from typing import Any

import numpy as np

from ..stats.arrays import Floats, Indices
from .date_ticks import date_ticks
from .ranges import Span, padded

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
    } | settings


def date_labels(span: Span) -> dict[str, object]:
    """Settings that label an axis of days since 1970 with dates. Plotly's own would read numbers in local time."""
    ticks = date_ticks(span)
    return {"range": span, "tickvals": list(ticks), "ticktext": list(ticks.values())} if ticks else {}


def number_labels(size: float) -> dict[str, object]:
    """Settings for an axis whose values reach `size`: plain digits, unless they would be hard to count."""
    hard_to_count = size >= 1e9 or 0 < size < 1e-4
    return {"exponentformat": "power" if hard_to_count else "none", "separatethousands": bool(size >= 1e4)}


def _with_number_labels(settings: dict[str, Any], traces: list[Trace], coordinate: str) -> dict[str, object]:
    span = settings.get("range") or padded(
        np.concatenate([[], *(np.ravel(trace[coordinate]) for trace in traces)]), 0
    )
    size = max(map(abs, span))
    # A margin that cannot grow has room for 200k, but not for 200,000.
    short = {"exponentformat": "B"} if not settings["automargin"] and 1e4 <= size < 1e9 else {}
    return number_labels(size) | short | settings


def figure(traces: list[Trace], x: dict[str, object], y: dict[str, object], **layout: object) -> Figure:
    return {
        "data": traces,
        "layout": {
            "xaxis": _with_number_labels(x, traces, "x"),
            "yaxis": _with_number_labels(y, traces, "y"),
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
