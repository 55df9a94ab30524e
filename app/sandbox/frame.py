"""All that follows a drag: the numbers, the sentence and the stage's layers, for one scene."""

from collections.abc import Callable

import msgspec
import numpy as np

from ..explain.analysis import Analysis
from ..explain.equation import equation
from ..explain.numbers import count, exponent
from ..explain.sentences import sentence
from ..explain.with_and_without import WithAndWithout
from ..scene.schema import DateColumn, Ghost, Guess, Layer
from ..stats.arrays import Floats
from ..stats.errors import InputError, UndefinedError
from ..stats.fit import Fit
from ..stats.residuals import fitted_and_residual
from .cards import beat_the_line, kept_model
from .cards.anscombe import is_anscombe, quartet
from .cards.noise import noise_columns, tally
from .cards.point import card
from .layers import flags
from .layers.deviations import split
from .layers.flags import Flagged
from .layers.groups import Groups, fit_groups, groups_of
from .readouts import blank_readouts, readouts
from .stage import intervals, lines
from .stage.added_variable import added_variable_plot
from .stage.axes import StageAxes
from .stage.marks import Mark

_MARK_LAYERS: dict[Layer, Callable[[StageAxes], list[Mark]]] = {
    "theil_sen": lines.theil_sen,
    "least_absolute": lines.least_absolute,
    "mean": lines.mean_point,
}
_SCATTER_ONLY = {*_MARK_LAYERS, "confidence", "prediction", "groups"}


class Frame(msgspec.Struct, omit_defaults=True):
    """Arrays have an entry for every row. `asides` maps a template's name to what it shows."""

    titles: tuple[str, str]
    readouts: dict[str, str]
    sentence: str
    equation: str = ""
    notes: list[str] = []
    curve: Mark | None = None
    solid: Floats | None = None  # the data's range, where the curve is dashed outside it
    marks: list[Mark] = []
    residuals: Floats | None = None
    points: tuple[Floats, Floats] | None = None  # only where they are not the data themselves
    terms: list[str] = []
    flags: list[Flagged] = []
    sizes: Floats | None = None
    size_label: str = ""
    groups: Groups | None = None
    probe: float | None = None
    guessing: bool = False
    asides: dict[str, object] = {}


def frame_of(analysis: Analysis) -> Frame:
    return _Builder(analysis).build()


class _Builder:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.scene = analysis, analysis.scene
        self.frame = Frame(_titles(analysis), blank_readouts(analysis), sentence(analysis))
        self.axes = StageAxes(analysis) if analysis.scatter else None

    def build(self) -> Frame:
        analysis, scene, frame = self.analysis, self.scene, self.frame
        if analysis.missing:
            frame.notes.append(f"{count(analysis.missing, 'row')} left out for a missing value.")
        if scene.excluded:
            frame.notes.append(f"{count(len(set(scene.excluded)), 'row')} excluded from the fit.")
        if scene.colour is not None:
            frame.groups = groups_of(scene.columns[scene.colour])
        if scene.guess and not analysis.reason:
            self._attempt(self._add_guess, scene.guess)
            if frame.guessing and not scene.guess.revealed:
                frame.equation = "ŷ = ?"
                frame.sentence = (
                    "The fit is hidden. Move the two handles to make the squares' total area small."
                )
                return frame
        if not analysis.reason:
            self._add_fit()
            self._add_layers()
        if is_anscombe(scene):
            frame.asides["quartet"] = quartet()
        if scene.selected:
            self._add_selection()
        frame.notes = list(dict.fromkeys(frame.notes))
        return frame

    def _attempt(self, step: Callable[..., None], *arguments: object) -> None:
        """A layer that has no answer says why, and the rest of the frame stands."""
        try:
            step(*arguments)
        except (UndefinedError, InputError) as reason:
            self.frame.notes.append(str(reason))

    def _add_fit(self) -> None:
        analysis, frame = self.analysis, self.frame
        shown = readouts(analysis)
        frame.readouts, frame.equation = shown.values, equation(analysis.fit)
        # With all y equal the sentence gives the reason already.
        frame.notes += [] if analysis.fit.flat else shown.reasons
        if any(isinstance(self.scene.columns[index], DateColumn) for index in (*self.scene.x, self.scene.y)):
            frame.notes.append("The equation counts dates in days since 1970-01-01.")
        frame.residuals = _for_drawing(fitted_and_residual(analysis.fit)[1], analysis.fit)
        if self.axes:
            frame.curve = self.axes.curve("fit", analysis.fit)
        else:
            frame.points, frame.curve, frame.titles, frame.terms = added_variable_plot(analysis)

    def _add_layers(self) -> None:
        analysis, scene, frame = self.analysis, self.scene, self.frame
        if self.axes:
            self._add_scatter_layers(self.axes)
        elif _SCATTER_ONLY.intersection(scene.layers):
            frame.notes.append(
                "Bands, the mean point and other lines are drawn for one numeric predictor only."
            )
        if "deviations" in scene.layers:
            self._attempt(self._add_split)
        if "flags" in scene.layers:
            frame.flags = flags.flags(analysis)
        if scene.options.size != "same":
            self._attempt(self._add_sizes)
        if noise_columns(scene):
            self._attempt(lambda: frame.asides.update(noise=tally(analysis)))
        if scene.ghost:
            self._attempt(self._add_ghost, scene.ghost)

    def _add_scatter_layers(self, axes: StageAxes) -> None:
        scene, frame = self.scene, self.frame
        predicting = scene.tab == "predict"
        wanted = [band for band in ("confidence", "prediction") if predicting or band in scene.layers]
        if wanted:
            fit = self.analysis.fit
            own = axes.x_of(fit.problem.used(fit.problem.predictors[0].values))
            frame.solid = np.array([own.min(), own.max()])
            self._attempt(lambda: frame.marks.extend(intervals.bands(axes, wanted)))
        if "groups" in scene.layers:
            self._attempt(self._add_group_fits, axes)
        drawers = [draw for layer, draw in _MARK_LAYERS.items() if layer in scene.layers]
        if predicting:
            frame.probe = intervals.probe_position(axes)
            drawers += [intervals.calibration_marks, intervals.prediction_marks]
        for draw in drawers:
            self._attempt(lambda draw: frame.marks.extend(draw(axes)), draw)

    def _add_split(self) -> None:
        self.frame.asides["split"] = split(self.analysis)
        if self.axes:
            self.frame.marks.append(lines.baseline(self.axes))

    def _add_sizes(self) -> None:
        self.frame.sizes = flags.sizes(self.analysis)
        self.frame.size_label = flags.SIZE_LABELS[self.scene.options.size]

    def _add_group_fits(self, axes: StageAxes) -> None:
        if self.frame.groups is None:
            raise UndefinedError("For a line per group, choose a column to colour by in the Data tab.")
        marks, self.frame.asides["groups"] = fit_groups(axes, self.frame.groups)
        self.frame.marks += marks

    def _add_ghost(self, ghost: Ghost) -> None:
        kept = kept_model.kept_fit(self.scene, ghost)
        self.frame.asides["comparison"] = kept_model.compare(self.analysis, ghost, kept)
        if self.axes and ghost.x == self.scene.x:
            self.frame.marks.append(kept_model.ghost_mark(self.axes, kept))

    def _add_guess(self, guess: Guess) -> None:
        score, self.frame.residuals = beat_the_line.score(self.analysis, guess)
        self.frame.asides["score"] = score
        if not guess.revealed:
            self.frame.readouts = {"sse": score.sse, "least_squares": score.best}
        self.frame.guessing = True

    def _add_selection(self) -> None:
        sides = WithAndWithout(self.analysis)
        self.frame.asides["card"] = card(self.analysis, sides)
        if not self.axes or self.analysis.reason:
            return
        other, word = (sides.with_them, "With") if sides.all_excluded else (sides.without, "Without")
        if isinstance(other, Fit):
            label = f"{word} the selected point{'s' * (len(self.scene.selected) > 1)}"
            self.frame.marks.append(self.axes.curve("without", other, label))


def _for_drawing(residuals: Floats, fit: Fit) -> Floats:
    """Rounded far below a pixel, which more than halves a large reply."""
    decimals = 4 - exponent(fit.residual_sd) if fit.sse else 99
    return residuals.round(decimals) if 0 <= decimals <= 15 else residuals


def _titles(analysis: Analysis) -> tuple[str, str]:
    x, y = analysis.x_column.label, analysis.y_column.label
    if analysis.scene.view.axes == "original":
        return x, y
    return analysis.x_transform.label.format(x), analysis.y_transform.label.format(y)
