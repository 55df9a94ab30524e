"""With several predictors, the stage shows one term at a time. The line's slope is that term's coefficient."""

from ...explain.equation import coefficient_texts
from ...stats.partial_regression import added_variable
from ..drawing import Drawing
from .marks import Mark


def draw(drawing: Drawing) -> None:
    analysis, frame, fit = drawing.analysis, drawing.frame, drawing.analysis.fit
    names = frame.terms
    shown = min(drawing.scene.view.term, len(names) - 1)
    term = shown + fit.design.intercept
    frame.points = added_variable(fit, term)
    reach = float(abs(analysis.problem.used(frame.points[0])).max())
    label = f"Slope {coefficient_texts(fit)[term]}: the coefficient of {names[shown]}"
    frame.curve = Mark("line", "fit", [0.0, reach], [0.0, reach * float(fit.coefficients[term])], label)
    rest = ", less the other terms" if len(names) > 1 else ", less its mean" if fit.design.intercept else ""
    frame.titles = names[shown] + rest, analysis.y_name + rest
