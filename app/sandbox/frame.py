"""The frame: all that follows a drag. It holds the numbers, the sentence and the stage's layers, for one scene."""

import msgspec

from ..stats.arrays import Floats, Indices
from .stage.marks import Mark


class Flagged(msgspec.Struct):
    role: str
    rows: Indices  # the strongest first
    label: str  # for the key
    callout: str  # plain words to put beside a point


class PointSummary(msgspec.Struct):
    """The selected points' card. It is plain text, since it changes in every frame of a drag. What is empty is not shown."""

    meaning: str
    slope_with: str = ""
    slope_without: str = ""
    residual: str = ""
    has_rules: bool = False


class Groups(msgspec.Struct):
    codes: Indices  # for each row; -1 where it has no value
    names: list[str]


class Frame(msgspec.Struct, omit_defaults=True):
    """Arrays have an entry for every row."""

    titles: tuple[str, str]
    readouts: dict[str, str]
    sentence: str
    equation: str = ""
    notes: list[str] = []
    curve: Mark | None = None
    curves: list[Mark] = []  # in place of `curve` where the stage shows groups: one for each
    solid: tuple[float, float] | None = None  # the data's range, where the curve is dashed outside it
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
    point: PointSummary | None = None
    asides: dict[str, str] = {}  # the HTML of each card, by its name
