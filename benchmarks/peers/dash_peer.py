"""The sandbox in Dash at its fastest: plain-dict figures, a production server, WebGL when large."""

import atexit
import os
from typing import Any

from dash import Dash, Input, Output, dcc, html
from flask import Flask
from granian import Granian

from .common import DRAG_JS, FAR_POINT, PORT, RANGE, N, fit, points

SEND = "const send = (at) => dash_clientside.set_props('outlier', {data: at});"
KIND = "scattergl" if N > 1000 else "scatter"

# Shiny installs asgiref, and Dash would then start a thread and an event loop for each request.
app = Dash(update_title=None, use_async=False)
app.index_string = app.index_string.replace("</body>", f"<script>{SEND}{DRAG_JS}</script></body>")
static = {"staticPlot": True}
app.layout = [
    html.Div(id="readout"),
    html.Div(dcc.Graph(id="scatter", config=static, style={"height": 420}), id="stage"),
    dcc.Graph(id="residuals", config=static, style={"height": 220}),
    dcc.Store(id="outlier", data=FAR_POINT),
]


@app.callback(
    Output("scatter", "figure"),
    Output("residuals", "figure"),
    Output("readout", "children"),
    Input("outlier", "data"),
)
def update(outlier: list[float]) -> tuple[dict[str, Any], dict[str, Any], str]:
    x, y = points(outlier=outlier)
    ends, residuals, text = fit(x, y)
    axis = {"range": RANGE}
    layout = {"xaxis": axis, "showlegend": False, "margin": {"l": 30, "r": 5, "t": 5, "b": 25}}
    dots = {"type": KIND, "mode": "markers", "x": x}
    line = {"type": KIND, "mode": "lines", "x": RANGE, "y": ends}
    return (
        {"data": [dots | {"y": y}, line], "layout": layout | {"yaxis": axis}},
        {"data": [dots | {"y": residuals}], "layout": layout},
        text,
    )


def worker_app() -> Flask:
    # As in app/serving/server.py: otherwise Granian's threads print a panic as the worker stops.
    atexit.register(os._exit, 0)
    return app.server


if __name__ == "__main__":
    options = {"interface": "wsgi", "workers": os.cpu_count(), "blocking_threads": 1, "log_enabled": False}
    Granian(
        "benchmarks.peers.dash_peer:worker_app", factory=True, address="127.0.0.1", port=PORT, **options
    ).serve()
