"""Draws a scene's frame: the fit first, then its layers and cards."""

from ..explain.analysis import Analysis
from ..explain.equation import equation
from ..explain.log_form import log_form
from ..explain.numbers import count, exponent
from ..explain.sentences import sentence
from ..scene.computed.values import gap_notes
from ..scene.made_up import NEEDS_REAL_POINTS
from ..scene.schema import DateColumn, TextColumn
from ..stats.arrays import Floats
from ..stats.fit import Fit
from ..stats.residuals import fitted_and_residual
from .cards import anscombe, beat_the_line, group_fits, kept_model, noise, point, weights
from .drawing import Drawing
from .exercise import withhold
from .frame import Frame, Groups
from .layers import LAYERS
from .layers.groups import groups_of
from .readouts import blank_readouts, readouts
from .stage import added_variable, sizes
from .tabs import TABS

# These have no switch. Each looks at the scene to see whether it is wanted.
_WITH_A_FIT = (sizes.draw, group_fits.draw, weights.draw, noise.draw, kept_model.draw)
_WITH_OR_WITHOUT_A_FIT = (anscombe.draw, point.draw)


def frame_of(analysis: Analysis) -> Frame:
    scene, frame = analysis.scene, Frame(_titles(analysis), blank_readouts(analysis), sentence(analysis))
    drawing = Drawing(analysis, frame)
    if analysis.missing:
        drawing.add_note(f"{count(analysis.missing, 'row')} left out for a missing value.")
    frame.notes += gap_notes(scene)
    if scene.excluded:
        drawing.add_note(f"{count(len(set(scene.excluded)), 'row')} excluded from the fit.")
    groups = analysis.groups_on_stage
    if groups and groups.number is not None:
        frame.groups = Groups(groups.codes, groups.names)
        if scene.colour not in (None, groups.column):
            drawing.add_note(f"Colours show {scene.columns[groups.column].name}, since the lines follow it.")
    elif scene.colour is not None:
        frame.groups = groups_of(scene.columns[scene.colour])
    if not analysis.reason:
        drawing.attempt(beat_the_line.draw)
        if frame.guessing and scene.guess and not scene.guess.revealed:
            return frame
        _draw_fit(drawing)
        layers = [layer.draw for name, layer in LAYERS.items() if name in scene.layers]
        for draw in filter(None, [*layers, scene.tab and TABS[scene.tab].draw, *_WITH_A_FIT]):
            drawing.attempt(draw)
    for draw in _WITH_OR_WITHOUT_A_FIT:
        drawing.attempt(draw)
    return withhold(frame, scene)


def _draw_fit(drawing: Drawing) -> None:
    analysis, scene, frame = drawing.analysis, drawing.scene, drawing.frame
    fit, shown = analysis.fit, readouts(analysis)
    frame.readouts, frame.equation = shown.values, equation(fit, in_words=True)
    # With all y equal the sentence gives the reason already.
    frame.notes += [] if fit.flat else shown.reasons
    in_equation = [scene.y] if analysis.constant else [*scene.x, scene.y]
    has_dates = any(isinstance(scene.columns[index], DateColumn) for index in in_equation)
    if has_dates and not scene.hides("numbers"):
        drawing.add_note("The equation and its coefficients count dates in days since 1970-01-01.")
    # The sentence may speak of months or seconds, so the slope's readout names its own unit.
    if analysis.fits_dates(scene.x[0]) or analysis.fits_dates(scene.y):
        frame.asides["slope_unit"] = "per day" if analysis.fits_dates(scene.x[0]) else "in days"
    if written := log_form(analysis, in_words=True):
        drawing.add_card("log_form", written)
    if scene.made_from:
        drawing.add_note(NEEDS_REAL_POINTS)
    else:
        frame.residuals = _rounded(fitted_and_residual(fit)[1], fit)
    if analysis.scatter:
        frame.curve = drawing.axes.curve("fit", fit)
        return
    frame.terms = [term.name for term in fit.design.terms[fit.design.intercept :]]
    if not drawing.group_axes:
        added_variable.draw(drawing)
        return
    frame.curves = drawing.group_axes.curves(fit)
    if drawing.group_axes.strips:
        frame.curves[0].label = (
            "Group mean" if analysis.y_transform.name == "none" else f"Group mean of {analysis.y_name}"
        )


def _rounded(residuals: Floats, fit: Fit) -> Floats:
    """Rounded far below a pixel, which more than halves a large reply."""
    decimals = 4 - exponent(fit.typical_residual) if fit.sse else 99
    return residuals.round(decimals) if 0 <= decimals <= 15 else residuals


def _titles(analysis: Analysis) -> tuple[str, str]:
    x, y = analysis.x_column.label, analysis.y_column.label
    if analysis.scene.view.axes == "original":
        return x, y
    across = x if isinstance(analysis.x_column, TextColumn) else analysis.x_transform.label.format(x)
    return across, analysis.y_transform.label.format(y)
