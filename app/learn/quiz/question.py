"""What every kind of question is made of."""

import math
import tomllib
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np

from ...explain.analysis import Analysis
from ...explain.anova import AnovaRow
from ...explain.figures import Figure
from ...explain.numbers import printed_value
from ...paths import PACKAGE
from ...scene.schema import NumberColumn, Scene
from ...stats.arrays import Floats
from .tolerance import Band, bands

# Rounding to two digits moves a number by 5% at most, so answers this far apart cannot be confused.
APART = 0.12
FEEDBACK = tomllib.loads((PACKAGE / "content" / "misconceptions.toml").read_text(encoding="utf-8"))


class Unclear(Exception):
    """With these data a second answer could be defended, so other data must be drawn."""


def require(clear: object) -> None:
    if not clear:
        raise Unclear


@dataclass
class Choice:
    text: str  # with a figure, it describes the figure
    misconception: str = ""  # empty for the right choice
    feedback: str = ""
    figure: Figure | None = None


@dataclass
class WrongNumber:
    """The number that a misconception leads to."""

    value: float
    misconception: str
    feedback: str


@dataclass
class Blank:
    """An answer to be typed. Raises Unclear if a wrong number is too near another, or the right one."""

    label: str
    value: float
    text: str
    wrong_numbers: list[WrongNumber]
    unit: str = ""
    share: bool = False  # so that it may be given as a percentage
    signed: bool = False  # it could be negative, and a phone's number pad has no minus
    worked: list[float] = field(default_factory=list)  # what the printed, rounded figures give
    scale: float = 0.0  # what its digits are counted on, if not the value itself

    def __post_init__(self) -> None:
        values = [self.value, *(wrong.value for wrong in self.wrong_numbers)]
        require(not any(math.isclose(a, b, rel_tol=APART) for a, b in combinations(values, 2)))

    def right_bands(self) -> list[Band]:
        return bands(self.value, self.worked, self.scale)

    def wrong_bands(self, wrong: WrongNumber) -> list[Band]:
        return bands(wrong.value, scale=self.scale)


@dataclass
class Table:
    """Printed output. The first cell of each row names it."""

    headings: list[str]
    rows: list[list[str]]


@dataclass
class Question:
    """`setup`, `prompt` and `explanation` are in the lessons' markup. It has either choices or a blank."""

    analysis: Analysis
    setup: str
    prompt: str
    explanation: str
    choices: list[Choice] = field(default_factory=list)
    blank: Blank | None = None
    figure: Figure | None = None
    equation: str = ""
    anova: list[AnovaRow] = field(default_factory=list)
    table: Table | None = None


def as_printed(text: str) -> float:
    """The number that a student reads from the page."""
    return float(printed_value(text))


def wrong_choice(text: str, misconception: str, figure: Figure | None = None, **details: str) -> Choice:
    return Choice(text, misconception, FEEDBACK[misconception].format(**details), figure)


def wrong_number(value: float, misconception: str, **details: str) -> WrongNumber:
    return WrongNumber(value, misconception, FEEDBACK[misconception].format(**details))


def analyse(
    x: Floats, y: Floats, names: tuple[str, str] = ("x", "y"), units: tuple[str, str] = ("", "")
) -> Analysis:
    """Rounded as measurements would be, which also hides last-digit differences between machines."""
    columns = [
        NumberColumn(name=name, unit=unit, values=(np.round(values, 1) + 0.0).tolist())
        for name, unit, values in zip(names, units, (x, y), strict=True)
    ]
    return Analysis(Scene(version=1, title="Quiz question (simulated)", columns=[*columns]))


def points_of(analysis: Analysis) -> tuple[Floats, Floats]:
    return analysis.problem.u[0], analysis.problem.v
