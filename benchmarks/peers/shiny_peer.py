"""The sandbox in Shiny, drawn on the server as most teaching applets are."""

from matplotlib.figure import Figure
from shiny import App, Inputs, reactive, render, run_app, ui

from .common import DRAG_JS, PORT, RANGE, Floats, Result, fit, points

SEND = "const send = (at) => Shiny.setInputValue('outlier', at);"

page = ui.page_fluid(
    ui.output_text("readout"),
    ui.div(ui.output_plot("scatter", height="420px"), id="stage", style="user-select: none"),
    ui.output_plot("residuals", height="220px"),
    ui.tags.style("img {pointer-events: none}"),
    ui.tags.script(ui.HTML(SEND + DRAG_JS)),
)


def server(input: Inputs) -> None:
    @reactive.calc
    def data() -> tuple[Floats, Floats]:
        return points(outlier=input.outlier()) if "outlier" in input else points()

    @reactive.calc
    def result() -> Result:
        return fit(*data())

    @render.text
    def readout() -> str:
        return result().text

    @render.plot
    def scatter() -> Figure:
        figure = Figure()
        figure.add_subplot(xlim=RANGE, ylim=RANGE).plot(*data(), "o", RANGE, result().ends, "-")
        return figure

    @render.plot
    def residuals() -> Figure:
        x, _ = data()
        figure = Figure()
        figure.add_subplot(xlim=RANGE).plot(x, result().residuals, "o")
        return figure


run_app(App(page, server), host="127.0.0.1", port=PORT, log_level="warning")
