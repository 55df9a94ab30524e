"""A question as the host asks it, and the part of it that phones may see."""

from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from ..explain.analysis import Analysis
from ..sandbox.draw_frame import frame_of
from ..sandbox.frame import Frame
from ..sandbox.stage.axes import StageAxes
from ..scene.lecture import Question, QuestionKind, check_question
from ..scene.problem import numbers
from ..scene.schema import DateColumn, NumberColumn, Pair, Prose, Scene
from ..scene.validate import check_in_use
from ..stats.errors import InputError
from .limits import MAX_POINTS, MAX_QUESTIONS

QuestionId = Annotated[int, Meta(ge=1, le=MAX_QUESTIONS)]
QuestionState = Literal["open", "closed", "revealed"]
Line = tuple[Pair, Pair]  # through two points

_PLAIN_PROMPTS = {
    "choice": "Choose an answer.",
    "line": "Where will the line be?",
    "point": "Add your point.",
}


class AskedQuestion(Question, kw_only=True):
    prompt: Prose = ""
    scene: Scene | None = None
    before: Line | None = None  # the frozen line, which the projector shows already
    again: QuestionId | None = None  # the earlier round of the same question


class PhoneAxis(Struct):
    title: str
    range: Pair
    dates: bool


class PhonePlot(Struct):
    """Only what is drawn, in the stage's coordinates. The scene itself is never stored."""

    x: PhoneAxis
    y: PhoneAxis
    points: list[Pair]
    excluded: list[Pair]
    before: Line | None


class PhoneQuestion(Struct):
    id: int
    kind: QuestionKind
    prompt: str
    choices: list[str]
    plot: PhonePlot | None
    again: int | None


class Solution(Struct, omit_defaults=True):
    right: int | None = None
    line: Line | None = None
    slope: str = ""


class StoredQuestion(Struct):
    public: PhoneQuestion
    solution: Solution


def prepared(asked: AskedQuestion) -> StoredQuestion:
    """The room gives it an id."""
    check_question(asked)
    prompt = asked.prompt or _PLAIN_PROMPTS[asked.kind]
    public = PhoneQuestion(0, asked.kind, prompt, asked.choices, None, asked.again)
    if asked.kind == "choice":
        return StoredQuestion(public, Solution(right=asked.right))
    analysis = _analysis(asked.scene)
    frame = frame_of(analysis)
    public.plot = _plot(analysis, frame, asked.before)
    if asked.kind == "line":
        return StoredQuestion(public, _true_line(analysis, frame))
    _check_takes_points(analysis)
    return StoredQuestion(public, Solution())


def _check_takes_points(analysis: Analysis) -> None:
    """A phone gives an x and a y, which must be all that a row needs to join the fit."""
    scene = analysis.scene
    if analysis.transformed and scene.view.axes == "transformed":
        raise InputError("Points are added on the original axes. Switch to those.")
    if scene.made_from:
        raise InputError("These points are made up to match summary numbers, so none can be added.")
    if scene.weighting:
        raise InputError("A phone's point has no error bar or weight. Turn those off under Model.")
    for column in (analysis.x_column, analysis.y_column):
        if isinstance(column, NumberColumn) and column.formula:
            raise InputError(f"“{column.name}” is computed, so a phone cannot place a point on it.")


def _analysis(scene: Scene | None) -> Analysis:
    if scene is None:
        raise InputError("This kind of question needs a `scene`.")
    if check_in_use(scene).row_count > MAX_POINTS:
        raise InputError(f"A question shows {MAX_POINTS:,} points at most.")
    analysis = Analysis(replace(scene, layers=[], selected=[], ghost=None, guess=None, tab=None))
    if not analysis.scatter:
        raise InputError("This question needs one numeric predictor, and no groups. Choose that under Model.")
    return analysis


def _plot(analysis: Analysis, frame: Frame, before: Line | None) -> PhonePlot:
    axes, scene = StageAxes(analysis), analysis.scene
    with np.errstate(all="ignore"):
        places = np.column_stack(
            [axes.x_of(numbers(analysis.x_column)), axes.y_of(numbers(analysis.y_column))]
        )
    drawn = np.isfinite(places).all(axis=1)
    excluded = np.isin(np.arange(scene.row_count), scene.excluded)

    def has_dates(column: int) -> bool:
        if scene.view.axes == "transformed":
            return analysis.fits_dates(column)
        return isinstance(scene.columns[column], DateColumn)

    x_title, y_title = frame.titles
    return PhonePlot(
        x=PhoneAxis(x_title, axes.x_range, has_dates(scene.x[0])),
        y=PhoneAxis(y_title, axes.y_range, has_dates(scene.y)),
        points=places[drawn & ~excluded].tolist(),
        excluded=places[drawn & excluded].tolist(),
        before=before,
    )


def _true_line(analysis: Analysis, frame: Frame) -> Solution:
    if analysis.scene.hides("line", "numbers"):
        raise InputError("This exercise hides its line or its numbers, so there is nothing to reveal.")
    if analysis.reason:
        raise InputError(f"There is no line to guess. {analysis.reason}")
    if not frame.curve or frame.curve.shape != "line":
        raise InputError("Place the line needs a fit that is a straight line on these axes. See Model.")
    left, right = ((float(x), float(y)) for x, y in zip(frame.curve.x, frame.curve.y, strict=True))
    return Solution(line=(left, right), slope=frame.readouts["slope"])
