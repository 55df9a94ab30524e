"""What an import returns."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass
class Column:
    name: str
    kind: Literal["number", "date", "text"]
    values: list[float | None] | list[str | None]
    unit: str = ""
    short_name: str = ""  # the name without its unit, where it ends in one


@dataclass
class Option:
    key: str
    label: str


@dataclass
class Question:
    """Two or more readings fit a column. Its values follow the one named by `chosen`."""

    column: int
    message: str
    options: list[Option]
    chosen: str


@dataclass
class Table:
    columns: list[Column]
    x: int
    y: int
    notes: list[str]
    questions: list[Question]
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
