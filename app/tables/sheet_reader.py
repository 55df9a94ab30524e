"""The program that workbook.py runs to turn one sheet into text. To start quickly it imports none of the app.

It takes the workbook's path as its argument and a JSON request on standard input. It writes a line of JSON,
then CSV whose first field is the row's number.
"""

import csv
import io
import json
import re
import sys
from datetime import timedelta
from typing import TextIO

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

ROWS_TO_JUDGE_A_SHEET = 200
LONGEST_CELL = 2000
MAX_TEXT_BYTES = 64 * 2**20

_STARTS_AS_NUMBER = re.compile(r"\W{0,2}\d")


class RefusedError(Exception):
    """The message is a key of workbook.py's problems."""


def as_text(cell: object) -> str:
    if isinstance(cell, float):
        text = repr(cell)
        # A stored 1.234 is no guess. The extra zero keeps it from looking like a group of thousands.
        return text + "0" if text[-4:-3] == "." and "e" not in text else text.removesuffix(".0")
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(cell.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"
    return str(cell)[:LONGEST_CELL].replace("\0", "")


def choose_sheet(workbook: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    """The first sheet with three rows of two numbers, which passes over covers; or else the fullest."""
    best, most = None, -1
    for name in names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
        rows = sheet.to_python(nrows=ROWS_TO_JUDGE_A_SHEET)
        counts = [sum(bool(_STARTS_AS_NUMBER.match(str(cell))) for cell in row if cell != "") for row in rows]
        if sum(count >= 2 for count in counts) >= 3:
            return sheet
        if sum(counts) > most:
            best, most = sheet, sum(counts)
    if best is None:
        raise RefusedError("no sheet")
    return best


def convert(path: str, wanted: str | None, max_cells: int, max_columns: int, output: TextIO) -> None:
    workbook = CalamineWorkbook.from_path(path)
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    sheet = choose_sheet(workbook, [name for name in names if wanted in (None, name)])
    if sheet.height * sheet.width > max_cells or sheet.width > max_columns:
        raise RefusedError("too large")
    print(json.dumps({"sheets": names, "sheet": sheet.name}), file=output)
    writer = csv.writer(output)
    written = 0
    for number, row in enumerate(sheet.iter_rows() if sheet.height else (), start=1):
        if row.count("") < len(row):
            written += writer.writerow([number, *map(as_text, row)])
        if written > MAX_TEXT_BYTES:
            raise RefusedError("too large")


def main() -> None:
    request = json.load(sys.stdin)
    if sys.platform == "linux":  # Windows has no such limit, and macOS does not enforce it
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        limit = request["memory"] if ceiling == resource.RLIM_INFINITY else min(request["memory"], ceiling)
        resource.setrlimit(resource.RLIMIT_AS, (limit, ceiling))
    output = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="")
    try:
        convert(sys.argv[1], request["sheet"], request["cells"], request["columns"], output)
    except RefusedError as error:
        problem = str(error)
    except PasswordError:
        problem = "password"
    except CalamineError as error:
        problem = "too large" if "Cell limit" in str(error) else "damaged"
    else:
        sys.stdout.buffer.write(output.detach().getvalue())
        return
    print(json.dumps({"problem": problem}))


if __name__ == "__main__":
    main()
