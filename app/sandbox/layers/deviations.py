"""How SST splits into SSR and SSE. The page draws the deviations from the baseline that this gives it."""

from ...stats.errors import UndefinedError
from ..drawing import Drawing, Layer
from ..stage.marks import Mark


def draw(drawing: Drawing) -> None:
    analysis, fit = drawing.analysis, drawing.analysis.fit
    if fit.flat:
        raise UndefinedError(analysis.summary.undefined["r_squared"])
    drawing.add_card("deviations", analysis)
    if drawing.shows_data:
        _, y = drawing.data_axes.centre(fit)
        label = "ȳ" if fit.design.intercept else "y = 0"
        drawing.frame.marks.append(Mark("line", "baseline", list(drawing.data_axes.x_range), [y, y], label))


LAYER = Layer("See R²", "r_squared", draw, card=True)
