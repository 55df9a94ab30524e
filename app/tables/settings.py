"""The settings by which a file is read. One that is left out is guessed."""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, field

from ..stats.errors import InputError, listed

Line = Annotated[int, Meta(ge=1, le=2**31)]
Kind = Literal["number", "date", "time", "text"]

MOST_HEADER_ROWS = 10
SEPARATORS = {",": "Commas", ";": "Semicolons", "\t": "Tabs", "|": "Bars", " ": "Spaces"}
GUESSED_ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-8-sig": "Unicode (UTF-8 with BOM)",
    "utf-16": "Unicode (UTF-16)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "utf-32": "Unicode (UTF-32)",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "gb18030": "Chinese",
    "cp932": "Japanese",
    "cp949": "Korean",
}
# A few short names cannot tell these from the ones above, so they are used only if they are picked.
ENCODINGS = GUESSED_ENCODINGS | {
    "cp950": "Traditional Chinese",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "mac-roman": "Western European (old Mac)",
}
FORMATS: dict[Kind, dict[str, str]] = {
    "number": {
        "decimal-point": "1,234.5",
        "decimal-comma": "1.234,5",
        "decimal-either": "1.5 or 1,5",
        "season": "Season, 2003-04",
    },
    "date": {
        "year-first": "Year first",
        "day-first": "Day first",
        "month-first": "Month first",
        "month-year": "Month and year",
        "serial": "Count of days",
    },
    "time": {
        "minutes": "min:sec",
        "padded-minutes": "min:sec:00",
        "hours": "hours:min",
        "past-midnight": "Past midnight",
        "past-noon": "12-hour clock",
        "with-date": "Join to the date",
    },
    "text": {},
}


class ColumnSettings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    format: str | None = None
    missing: float | None = None  # a code that stands for a missing value, such as -999

    def __post_init__(self) -> None:
        _check_choice(f"the format of {self.kind}", self.format, FORMATS[self.kind])


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Lines are numbered from 1, as in an editor or a spreadsheet. The file's columns are numbered from 0."""

    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    transposed: bool | None = None  # each row of the file holds one variable
    header_rows: Annotated[list[Line], Meta(max_length=MOST_HEADER_ROWS)] | None = None
    data_rows: list[tuple[Line, Line]] | None = None  # the first and last line of each run
    rows: dict[int, Literal["data", "skipped"]] = field(default_factory=dict)  # exceptions to data_rows
    columns: dict[int, ColumnSettings] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _check_choice("the encoding", self.encoding, ENCODINGS)
        _check_choice("the separator", self.separator, SEPARATORS)

    def updated(self, changes: "Settings") -> "Settings":
        given = {name: value for name, value in msgspec.structs.asdict(changes).items() if value is not None}
        given["rows"] = self.rows | changes.rows
        given["columns"] = self.columns | changes.columns
        return msgspec.structs.replace(self, **given)


@dataclass
class Answer:
    label: str
    settings: Settings


@dataclass
class Doubt:
    """Two or more readings fit, and nothing in the file decides between them."""

    subject: str  # what could be read in these ways, as the start of a sentence
    answers: dict[str, Answer]
    chosen: str


def _check_choice(what: str, value: str | None, choices: dict[str, str]) -> None:
    if value is not None and value not in choices:
        raise InputError(f"{what} is one of {listed([*map(repr, choices), 'null'], most=20)}")
