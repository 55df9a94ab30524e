"""The sandbox on a Bokeh server: canvas plots over a WebSocket, refitted on every pan event."""

from collections.abc import Sequence

from bokeh.document import Document
from bokeh.events import Pan
from bokeh.layouts import column
from bokeh.models import ColumnDataSource, Div
from bokeh.plotting import figure
from bokeh.server.server import Server

from .common import FAR_POINT, PORT, RANGE, fit, points


def build(document: Document) -> None:
    dots, line = ColumnDataSource(), ColumnDataSource()
    readout = Div(html_id="readout")

    def update(outlier: Sequence[float]) -> None:
        x, y = points(outlier=outlier)
        ends, residuals, text = fit(x, y)
        document.hold("combine")
        dots.data = {"x": x, "y": y, "e": residuals}
        line.data = {"x": list(RANGE), "y": ends}
        readout.text = text
        document.unhold()

    update(FAR_POINT)
    bare = {"tools": "", "toolbar_location": None, "width": 900, "x_range": RANGE}
    scatter = figure(y_range=RANGE, height=420, html_id="stage", **bare)
    scatter.scatter("x", "y", source=dots, size=8)
    scatter.line("x", "y", source=line)
    scatter.on_event(Pan, lambda event: update((event.x, event.y)))
    residuals = figure(height=220, **bare)
    residuals.scatter("x", "e", source=dots, size=8)
    document.add_root(column(readout, scatter, residuals))


server = Server(build, address="127.0.0.1", port=PORT, allow_websocket_origin=[f"127.0.0.1:{PORT}"])
server.start()
server.io_loop.start()
