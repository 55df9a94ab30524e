"""Writes rows of a table as CSV. The page sends a large table in pieces, and joins the replies."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, field

from ..limits import MAX_ROWS
from ..scene.schema import Strict
from .column_text import exact_numbers

# Text that a spreadsheet would run as a formula. East Asian versions take the full-width signs too.
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
# Without it, Excel reads UTF-8 as the computer's own code page.
_BYTE_ORDER_MARK = "\ufeff"
# The days of the years 1 to 9999, which is as far as ISO dates go.
_FIRST_DAY, _LAST_DAY = -719_162, 2_932_896
_DAY_MS = 86_400_000
# A table's 200 columns, their original values, and the results.
_MOST_COLUMNS = 450


class CsvColumn(Strict):
    kind: Literal["number", "text", "date", "date_and_time"]
    numbers: Annotated[list[float | None], Meta(max_length=MAX_ROWS)] = field(default_factory=list)
    texts: Annotated[list[str | None], Meta(max_length=MAX_ROWS)] = field(default_factory=list)


class CsvPiece(Strict, kw_only=True):
    starts_the_file: bool = False
    columns: Annotated[list[CsvColumn], Meta(max_length=_MOST_COLUMNS)]


def csv_text(piece: CsvPiece) -> str:
    file = io.StringIO()
    file.write(_BYTE_ORDER_MARK if piece.starts_the_file else "")
    plain, quoted = csv.writer(file), csv.writer(file, quoting=csv.QUOTE_ALL)
    for row in zip(*map(_fields, piece.columns), strict=False):
        # A spreadsheet may also split at a semicolon or a tab, and would then run a formula that follows it.
        text = "".join(row)
        (quoted if ";" in text or "\t" in text else plain).writerow(row)
    return file.getvalue()


def _fields(column: CsvColumn) -> Iterable[str]:
    if column.kind == "text":
        return (f"'{text}" if _FORMULA.match(text or "") else text or "" for text in column.texts)
    numbers = exact_numbers(column.numbers)
    if column.kind == "number":
        return numbers
    days = np.array(column.numbers, dtype=np.float64)
    on_calendar = (days >= _FIRST_DAY) & (days <= _LAST_DAY)
    moments = (np.where(on_calendar, days, 0) * _DAY_MS).round().astype(np.int64)
    unit: Literal["D", "s", "ms"] = "D" if column.kind == "date" else "ms" if (moments % 1000).any() else "s"
    dates = np.datetime_as_string(moments.astype("datetime64[ms]"), unit).tolist()
    # Spreadsheets read a blank between the date and the time, but not a T.
    return (
        date.replace("T", " ") if on else number
        for date, on, number in zip(dates, on_calendar, numbers, strict=True)
    )
