"""With several predictors, the stage shows one term at a time."""

from ...explain.analysis import Analysis
from ...explain.equation import coefficient_texts
from ...stats.arrays import Floats
from ...stats.partial_regression import added_variable
from .marks import Mark


def added_variable_plot(analysis: Analysis) -> tuple[tuple[Floats, Floats], Mark, tuple[str, str], list[str]]:
    """The points, the line whose slope is the term's coefficient, the axis titles, and the terms on offer."""
    fit = analysis.fit
    names = [term.name for term in fit.design.terms[fit.design.intercept :]]
    shown = min(analysis.scene.view.term, len(names) - 1)
    term = shown + fit.design.intercept
    x, y = added_variable(fit, term)
    reach = float(abs(analysis.problem.used(x)).max())
    label = f"Slope {coefficient_texts(fit)[term]}: the coefficient of {names[shown]}"
    line = Mark("line", "fit", [0.0, reach], [0.0, reach * float(fit.coefficients[term])], label)
    rest = "the other terms" if len(names) > 1 else "its mean"
    return (x, y), line, (f"{names[shown]}, less {rest}", f"{analysis.y_name}, less {rest}"), names
