"""What an import returns."""

from dataclasses import dataclass
from typing import Literal

from .settings import Settings

Role = Literal["header", "data", "skipped"]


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
    """Two or more readings fit. The table follows the one named by `chosen`."""

    column: int  # 0 for a question about rows
    message: str
    options: list[Option]
    chosen: str
    settings: dict[str, Settings]  # for each option's key, the settings that choose it


@dataclass
class PreviewRow:
    line: int
    role: Role
    reason: str  # why it is skipped
    cells: list[str]  # one for each of the preview's columns
    unread: list[int]  # the cells that do not fit their column's format
    hidden_before: int  # how many rows above it the preview leaves out


@dataclass
class PreviewColumn:
    place: int  # in the file, from 0
    column: int | None  # in the table, unless it has no values


@dataclass
class Preview:
    """The file's own cells, with what was made of them."""

    rows: list[PreviewRow]
    columns: list[PreviewColumn]
    needs_review: bool  # rows that look like data were skipped, or the reading is in doubt
    problem: str | None  # why nothing can be plotted; the table then has no x and y
    separators: list[Option]
    encodings: list[Option]
    formats: dict[str, list[Option]]


@dataclass
class Table:
    columns: list[Column]
    x: int
    y: int
    error_bars: int | None  # the column of the numbers after ± in y, if each y has one
    notes: list[str]
    questions: list[Question]
    sheets: list[str]
    sheet: str | None
    settings: Settings  # as used, with every guess filled in
    lines: list[int]  # each row's line in the file
    source: str  # whom the file credits for its data
    preview: Preview | None = None
