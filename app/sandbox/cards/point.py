"""The selected point's card: what the point does to the fit, in a sentence and as the slope both ways."""

import math

from ...explain import statistics
from ...explain.analysis import Analysis, with_unit
from ...explain.numbers import DASH
from ...stats.fit import Fit
from ...stats.residuals import fitted_and_residual
from ..drawing import Drawing
from ..frame import PointSummary
from ..layers.flags import fit_word
from ..layers.leverage import leverage_words
from ..with_and_without import WithAndWithout
from .point_rules import rules_of

# By (high leverage, outlier, influential). A rule that is not met is no evidence of the opposite.
_MEANINGS = {
    (False, False, False): "No check finds this point unusual.",
    (True, False, False): "{far}, so it could pull hard. That is no fault, and alone it is not influential.",
    (False, True, False): "Far off the trend, but it has too little pull to be influential.",
    (True, True, False): "{far} and off the trend, yet alone it is not influential.",
    (False, False, True): "It pulls the {fit}: leaving it out would change the result a lot.",
    (True, False, True): "{far}, it pulls the {fit}: leaving it out would change the result a lot.",
    (False, True, True): "It is so far off the trend that it pulls the {fit} toward itself.",
    (True, True, True): "{far} and off the trend, so it pulls the {fit} toward itself.",
}  # fmt: skip


def draw(drawing: Drawing) -> None:
    """The card, and the line without the selected points. If they are excluded, it is the line with them."""
    analysis, selected = drawing.analysis, drawing.scene.selected
    if not selected or drawing.scene.made_from:
        return
    sides = WithAndWithout(analysis)
    drawing.frame.point = summary = PointSummary(analysis.reason)
    if analysis.straight:
        summary.slope_with, summary.slope_without = _slope(sides.with_them), _slope(sides.without)
    if analysis.reason:
        return
    if len(selected) == 1:
        _describe_row(drawing, selected[0], summary)
    elif analysis.straight and isinstance(sides.without, str):
        summary.meaning = "Without these points there is no line."
    other, word = (sides.with_them, "With") if sides.all_excluded else (sides.without, "Without")
    if drawing.shows_data and isinstance(other, Fit):
        label = f"{word} the selected {'points' if len(selected) > 1 else 'point'}"
        drawing.frame.marks.append(drawing.data_axes.curve("without", other, label))


def _slope(side: Fit | str) -> str:
    return statistics.of_fit(side, "slope") if isinstance(side, Fit) else DASH


def _describe_row(drawing: Drawing, row: int, summary: PointSummary) -> None:
    analysis, fit = drawing.analysis, drawing.analysis.fit
    index = int(analysis.problem.rows.searchsorted(row))
    in_fit = index < fit.n and analysis.problem.rows[index] == row
    residual = float(fit.residuals[index] if in_fit else fitted_and_residual(fit)[1][row])
    summary.residual = with_unit(statistics.of_point(residual, "residual", fit), analysis.y_unit)
    if in_fit:
        summary.meaning, summary.has_rules = _meaning(analysis, index), True
        if drawing.scene.options.rules:
            drawing.add_card("rules", rules_of(analysis.influence, index))
    elif math.isnan(residual):
        summary.meaning = "This row misses a value that the model needs, so it is not in the fit."
    else:
        summary.meaning = f"Excluded: it stays on the stage, but has no pull on the {fit_word(analysis)}."


def _meaning(analysis: Analysis, index: int) -> str:
    influence = analysis.influence
    outlier, reason = influence.outlier[index], influence.reason(index)
    if reason and not outlier:
        return reason
    raised = (influence.high_leverage[index], outlier, influence.influential[index])
    return _MEANINGS[raised].format(fit=fit_word(analysis), far=leverage_words(analysis).capitalize())
