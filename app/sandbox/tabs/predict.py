"""The Predict tab: y at a chosen x with both intervals, and the x behind a reading."""

import math
from dataclasses import dataclass, field

from ...explain.analysis import Analysis, date_text, quantity, with_unit
from ...explain.numbers import DASH, level, number, typed
from ...explain.query import asked_cells, positions
from ...scene.computed.new_case import determined_predictors
from ...scene.made_up import RANGE_UNKNOWN
from ...scene.schema import Cell, Column, DateColumn, TextColumn
from ...stats.calibration import STRAIGHT_ONLY, calibrate
from ...stats.errors import InputError, listed
from ...stats.prediction import bar_or_weight_at, outside_each_range, predict
from . import predict_marks
from .tab import Tab


@dataclass
class Field:
    label: str
    text: str
    choices: list[str]
    follows: bool = False  # it is computed from the other predictors
    keypad: str = "decimal"  # the `inputmode`; a date needs the whole keyboard

    @property
    def size(self) -> int:
        """Its width in characters. A date with a time needs more than the usual."""
        return max(9, len(self.text))


@dataclass
class Answer:
    value: str = DASH
    intervals: list[str] = field(default_factory=list)
    extrapolation: str = ""
    notes: list[str] = field(default_factory=list)
    std_error: str = DASH


class Predict:
    def __init__(self, analysis: Analysis) -> None:
        scene, cells, reading = analysis.scene, asked_cells(analysis), analysis.scene.query.reading
        self.level = level(scene.model.level)
        self.x_name, self.y_name = analysis.x_column.name, analysis.y_column.name
        self.typical = "average" if analysis.y_transform.name == "none" else "median"
        self.fields = [_field(analysis, index, cell) for index, cell in zip(scene.x, cells, strict=True)]
        self.prediction = _prediction(analysis, cells)
        self.reading = _field(analysis, scene.y, reading) if analysis.straight else None
        self.replicates, self.new_point = scene.query.replicates, _new_point_field(analysis, cells)
        self.calibration = None if analysis.straight else Answer(notes=[STRAIGHT_ONLY])
        if analysis.straight and reading is not None:
            self.calibration = _calibration(analysis, reading)


def _field(analysis: Analysis, index: int, cell: Cell) -> Field:
    column = analysis.scene.columns[index]
    if isinstance(column, TextColumn):
        return Field(column.label, str(cell), analysis.levels[index])
    if isinstance(column, DateColumn):
        return Field(column.label, date_text(cell) if isinstance(cell, float) else "", [], keypad="text")
    return Field(
        column.label,
        typed(cell) if isinstance(cell, float) else "",
        [],
        index in determined_predictors(analysis.scene),
    )


def _new_point_field(analysis: Analysis, cells: list[Cell]) -> Field | None:
    """In a weighted fit, a new observation needs an error bar or a weight of its own."""
    weighting = analysis.problem.weighting
    if not weighting:
        return None
    unit = f" ({analysis.y_column.unit})" if weighting.bars and analysis.y_column.unit else ""
    value = bar_or_weight_at(analysis.fit, positions(analysis, cells))
    text = "" if math.isnan(value) else typed(value, 4) if weighting.formula else typed(value)
    return Field(f"A new reading's {weighting.noun}{unit}", text, [], follows=bool(weighting.formula))


def _range_text(lower: float, upper: float, column: Column, spread: float) -> str:
    if not (math.isfinite(lower) or math.isfinite(upper)):
        return DASH
    if not math.isfinite(upper - lower):
        end, words = (lower, "or more") if math.isfinite(lower) else (upper, "or less")
        return f"{quantity(end, column, spread)} {words}"
    if isinstance(column, DateColumn):
        return f"{quantity(lower, column, spread)} to {quantity(upper, column, spread)}"
    return with_unit(f"{number(lower, spread)} to {number(upper, spread)}", column.unit)


def _prediction(analysis: Analysis, cells: list[Cell]) -> Answer:
    fit, at, column = analysis.fit, positions(analysis, cells), analysis.y_column
    if any(math.isnan(value[0]) for value in at):
        return Answer(intervals=[DASH, DASH], notes=["A computed predictor has no value here."])
    try:
        result = predict(fit, at)
    except InputError as reason:
        return Answer(intervals=[DASH, DASH], notes=[str(reason)])
    mean = float(result.ci_lower[0]), float(result.ci_upper[0])
    single = float(result.pi_lower[0]), float(result.pi_upper[0])
    # A wide interval must not round away a small lower end.
    spread = min(mean[1] - mean[0], abs(float(result.fitted[0])) or math.inf)
    answer = Answer(
        quantity(float(result.fitted[0]), column, spread),
        [_range_text(*ends, column, spread) for ends in (mean, single)],
        notes=[*dict.fromkeys(result.undefined.values()), *result.notes],
    )
    beyond = outside_each_range(fit, fit.problem.to_fitted_scale(at))
    names = [predictor.name for predictor, out in zip(fit.problem.predictors, beyond, strict=True) if out[0]]
    if analysis.scene.made_from:
        answer.notes.append(RANGE_UNKNOWN)
    elif names:
        answer.extrapolation = (
            f"The data never reach this {listed(names)}, so nothing checks that the model holds here."
        )
    elif result.extrapolated[0]:
        answer.extrapolation = (
            "Each value is within its own range, but no row comes near this combination, "
            "so nothing checks that the model holds here."
        )
    return answer


def _calibration(analysis: Analysis, reading: float) -> Answer:
    try:
        found = calibrate(analysis.problem, reading, analysis.scene.query.replicates)
    except InputError as reason:
        return Answer(intervals=[DASH], notes=[str(reason)])
    column, spread = analysis.x_column, min(found.upper - found.estimate, found.estimate - found.lower)
    unknown = [RANGE_UNKNOWN] if analysis.scene.made_from else []
    return Answer(
        quantity(found.estimate, column, spread),
        [_range_text(found.lower, found.upper, column, spread)],
        f"This lies outside the {column.name} that the line was fitted on."
        if found.extrapolated and not unknown
        else "",
        [*dict.fromkeys(found.undefined.values()), *unknown],
        _std_error_text(found.std_error, column),
    )


def _std_error_text(std_error: float, column: Column) -> str:
    unit = "days" if isinstance(column, DateColumn) else column.unit
    return with_unit(number(std_error), unit) if math.isfinite(std_error) else DASH


TAB = Tab(
    "Predict",
    lambda analysis, _: Predict(analysis),
    predict_marks.draw,
    live=True,
    purpose="Find y at a new x",
)
