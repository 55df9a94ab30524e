"""The scene's format. docs/scene-format.md describes it.

Stored scenes must open in every later release: add fields only with defaults, and never reuse a name.
"""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, field

from ..limits import (
    LARGEST_VALUE,
    MAX_CELL,
    MAX_COLUMNS,
    MAX_DEGREE,
    MAX_FORMULA_TOKENS,
    MAX_NAME,
    MAX_NUMERAL,
    MAX_PREDICTORS,
    MAX_PROSE,
    MAX_ROWS,
    MAX_TERMS,
)
from ..stats.coefficient_test import Alternative
from ..stats.problem import Model
from ..stats.transforms import TransformName
from ..stats.weighting import WeightingKind

Number = Annotated[float, Meta(ge=-LARGEST_VALUE, le=LARGEST_VALUE)]
Positive = Annotated[float, Meta(gt=0, le=LARGEST_VALUE)]
Replicates = Annotated[int, Meta(ge=1, le=MAX_ROWS)]
Numbers = Annotated[list[Number | None], Meta(max_length=MAX_ROWS)]
Row = Annotated[int, Meta(ge=0, lt=MAX_ROWS)]
Rows = Annotated[list[Row], Meta(max_length=MAX_ROWS)]
ColumnIndex = Annotated[int, Meta(ge=0, lt=MAX_COLUMNS)]
Predictors = Annotated[list[ColumnIndex], Meta(min_length=1, max_length=MAX_PREDICTORS)]
Interactions = Annotated[list[tuple[ColumnIndex, ColumnIndex]], Meta(max_length=MAX_TERMS)]
Name = Annotated[str, Meta(max_length=MAX_NAME)]
Prose = Annotated[str, Meta(max_length=MAX_PROSE)]
Text = Annotated[str, Meta(max_length=MAX_CELL)]
Cell = Number | Text | None
Cells = Annotated[list[Cell], Meta(max_length=MAX_COLUMNS)]
# A column's index, or a number, function or sign as text. app/scene/computed reads them.
Token = ColumnIndex | Annotated[str, Meta(max_length=MAX_NUMERAL)]
Pair = tuple[Number, Number]

# The one list of layers, and of tabs, in the order shown. Each name has a module in app/sandbox.
LayerName = Literal[
    "residuals", "flags", "mean", "deviations", "confidence", "prediction", "two_sd", "groups",
    "leverage", "influence_map", "theil_sen", "least_absolute",
]  # fmt: skip
TabName = Literal["data", "influence", "inference", "diagnostics", "predict", "working"]

HiddenPart = Literal["line", "numbers", "sentence", "residuals", "tabs"]


class Strict(msgspec.Struct, forbid_unknown_fields=True, kw_only=True):
    """A misspelt key is an error, never a silent default."""


class _Column(Strict, tag_field="kind", kw_only=True):
    name: Name
    unit: Name = ""
    own: bool = False  # added by the user, and so no part of measured data

    @property
    def label(self) -> str:
        return f"{self.name} ({self.unit})" if self.unit else self.name


class NumberColumn(_Column, tag="number", kw_only=True):
    values: Numbers
    noise: bool = False  # made by "Add a column of noise"
    formula: Annotated[list[Token], Meta(max_length=MAX_FORMULA_TOKENS)] = []  # empty unless it is computed


class DateColumn(_Column, tag="date", kw_only=True):
    values: Numbers  # days since 1970-01-01


class TextColumn(_Column, tag="text", kw_only=True):
    values: Annotated[list[Text | None], Meta(max_length=MAX_ROWS)]
    baseline: Text | None = None  # the first in alphabetical order unless named


Column = NumberColumn | DateColumn | TextColumn


class ModelOptions(Strict, kw_only=True):
    degree: Annotated[int, Meta(ge=0, le=MAX_DEGREE)] = 1
    through_origin: bool = False
    level: Annotated[float, Meta(gt=0, lt=1)] = 0.95
    x_transform: TransformName = "none"
    y_transform: TransformName = "none"

    def to_model(self, interactions: tuple[tuple[int, int], ...] = ()) -> Model:
        return Model(
            self.degree, self.through_origin, self.level, self.x_transform, self.y_transform, interactions
        )


class View(Strict, kw_only=True):
    """Ranges are in the units of the axes shown. Without them the page fits the view to the data."""

    x: Pair | None = None
    y: Pair | None = None
    axes: Literal["original", "transformed"] = "original"
    term: Annotated[int, Meta(ge=0)] = 0  # which term, after the intercept, the added-variable plot shows
    added_variable: bool | None = None  # shown in place of groups. The scene fills in None.


class Options(Strict, kw_only=True):
    snap: bool = False
    map: Literal["slope", "r", "cooks_distance"] = "slope"
    size: Literal["same", "leverage", "cooks_distance"] = "same"
    time_order: bool = False
    rules: bool = False  # the point's card shows its details


class Query(Strict, kw_only=True):
    """What the Predict tab asks. `at` has a cell for each predictor; null stands for a typical value."""

    at: Annotated[list[Cell], Meta(max_length=MAX_PREDICTORS)] = []
    reading: Number | None = None
    replicates: Replicates = 1  # the reading is the mean of this many


class Hypothesis(Strict, kw_only=True):
    """What the Inference tab tests."""

    term: Annotated[int, Meta(ge=0, le=MAX_TERMS)] | None = (
        None  # β's subscript; null for the term on the stage
    )
    null: Number = 0.0
    alternative: Alternative = "two_sided"

    @property
    def is_usual(self) -> bool:
        """Whether it is the test that a table of coefficients gives."""
        return self.null == 0 and self.alternative == "two_sided"


class SummaryNumbers(Strict, kw_only=True):
    """What a textbook gives in place of data. x is the first column and y the second."""

    n: Number
    x_mean: Number
    x_sd: Number
    y_mean: Number
    y_sd: Number
    r: Number


class WeightColumn(Strict, kw_only=True):
    """The column that holds each y's error bar, or its weight."""

    column: ColumnIndex
    kind: WeightingKind = "sigma"
    new: Positive | None = None  # the same for a new observation, in Predict


class KeptModel(Strict, kw_only=True):
    """A model kept for comparison. It is refitted to the present data."""

    x: Predictors
    model: ModelOptions
    interactions: Interactions = []


class Guess(Strict, kw_only=True):
    """The user's own line, through two handles on the stage. The fit is hidden until it is revealed."""

    handles: tuple[Pair, Pair]
    revealed: bool = False


class Exercise(Strict, kw_only=True):
    """An instructor's question, and the results that a student is not shown."""

    question: Prose = ""
    hidden: Annotated[list[HiddenPart], Meta(max_length=16)] = []
    id: Name = ""  # stays through a student's edits, so that the browser finds their answers again


class Former(Strict, kw_only=True):
    row: Row
    was: Cells


class Changes(Strict, kw_only=True):
    """How measured data differ from the original. A deleted row has the index it had when it went."""

    edited: Annotated[list[Former], Meta(max_length=MAX_ROWS)] = []
    added: Rows = []
    deleted: Annotated[list[Former], Meta(max_length=MAX_ROWS)] = []


class Scene(Strict, kw_only=True):
    version: Literal[1]
    title: Name = ""
    note: Prose = ""  # what to try
    source: Prose = ""  # credit and licence
    measured: bool = False
    made_from: SummaryNumbers | None = None  # the points were made up to have these
    columns: Annotated[list[Column], Meta(min_length=2, max_length=MAX_COLUMNS)]
    x: Predictors = field(default_factory=lambda: [0])
    y: ColumnIndex = 1
    interactions: Interactions = []
    colour: ColumnIndex | None = None
    weighting: WeightColumn | None = None
    excluded: Rows = []
    selected: Rows = []
    changes: Changes = field(default_factory=Changes)
    model: ModelOptions = field(default_factory=ModelOptions)
    view: View = field(default_factory=View)
    layers: Annotated[list[LayerName], Meta(max_length=32)] = []
    options: Options = field(default_factory=Options)
    query: Query = field(default_factory=Query)
    test: Hypothesis = field(default_factory=Hypothesis)
    ghost: KeptModel | None = None  # the kept model, under the name that links and files store it by
    guess: Guess | None = None
    tab: TabName | None = None
    exercise: Exercise | None = None

    def __post_init__(self) -> None:
        if self.view.added_variable is None:
            self.view.added_variable = self.implies_added_variable

    def hides(self, *parts: HiddenPart) -> bool:
        """Whether its exercise hides any of these. The sentence and the tabs quote the numbers, so they go with them."""
        hidden = self.exercise.hidden if self.exercise else []
        return any(part in hidden or (part in ("sentence", "tabs") and "numbers" in hidden) for part in parts)

    @property
    def implies_added_variable(self) -> bool:
        """Where a stored scene does not name its plot, its ranges and its term are those of an added-variable plot."""
        return bool(self.text_predictors and (self.view.x or self.view.y or self.view.term))

    @property
    def text_predictors(self) -> list[int]:
        """In the table's order."""
        return [i for i, column in enumerate(self.columns) if isinstance(column, TextColumn) and i in self.x]

    @property
    def columns_in_use(self) -> list[int]:
        """Those that have a role."""
        colour = [] if self.colour is None else [self.colour]
        weights = [self.weighting.column] if self.weighting else []
        return [*self.x, self.y, *weights, *(self.ghost.x if self.ghost else ()), *colour]

    @property
    def present_model(self) -> KeptModel:
        return KeptModel(x=self.x, model=self.model, interactions=self.interactions)

    @property
    def row_count(self) -> int:
        return len(self.columns[self.y].values)
