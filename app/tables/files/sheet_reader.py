"""The program that workbook.py runs to turn one sheet into text. To start quickly it imports none of the app.

It takes the workbook's path as its argument and a JSON request on standard input. It writes the reply in
MessagePack, with each column's cells joined into one string.
"""

import gc
import io
import json
import re
import sys
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any, NamedTuple
from xml.etree import ElementTree

import msgspec
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

ROWS_TO_JUDGE_A_SHEET = 200
LONGEST_CELL = 2000
MAX_TEXT_BYTES = 64 * 2**20
BATCH = 200
JOINER = "\0"

_TYPED_NUMBER = re.compile(r"\W{0,2}\d[\d.,:/' -]*\S{0,4}")
# The end of a number from 1.000 to 999.999. The comma comes first, since a pattern is quick to search for by its start.
_LIKE_THOUSANDS = re.compile(r",(?<=\.\d{3},)(?<!\d{4}\.\d{3},)(?<![-,]0\.\d{3},)")
# Excel stores 30 hours as 1.25 days, which its calendar calls 6:00 on 1 January 1900.
_DAY_ZERO, _END_OF_DURATIONS = datetime(1899, 12, 31), datetime(1900, 3, 1)
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)
_MERGE_TAG = b"mergeCell"
_ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_MERGE = re.compile(rb'number-rows-spanned="(?!1")')


class RefusedError(Exception):
    """The message is a key of workbook.py's problems."""


class Merge(NamedTuple):
    """A cell that is merged with those under it. All are counted from 0."""

    column: int
    first_row: int
    last_row: int


def _numbers_as_text(numbers: list[float]) -> str:
    """Joined. JSON writes them several times faster than repr."""
    text = f",{msgspec.json.encode(numbers)[1:-1].decode()},"
    # A stored 1.234 is no guess. The extra zero keeps it from looking like a group of thousands.
    return _LIKE_THOUSANDS.sub("0,", text).replace(".0,", ",")[1:-1].replace(",", JOINER)


def _column_as_text(cells: Sequence[object]) -> str:
    numbers = [cell for cell in cells if type(cell) is float]
    joined = _numbers_as_text(numbers)
    if len(numbers) == len(cells):
        return joined
    texts = iter(joined.split(JOINER))
    return JOINER.join([next(texts) if type(cell) is float else _as_text(cell) for cell in cells])


def _as_text(cell: object) -> str:
    if isinstance(cell, timedelta):
        minutes, milliseconds = divmod(round(cell.total_seconds() * 1000), 60_000)
        return f"{minutes // 60}:{minutes % 60:02}:{milliseconds / 1000:06.3f}".removesuffix(".000")
    return cell.value if isinstance(cell, CellError) else str(cell)[:LONGEST_CELL].replace(JOINER, "").strip()


def _as_duration(cell: object) -> object:
    if not isinstance(cell, date):
        return cell
    moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time.min)
    return moment - _DAY_ZERO if moment < _END_OF_DURATIONS else cell


def _duration_columns(sheet: CalamineSheet) -> list[int]:
    """Those that have clock times, and no date but the ones that a duration of over 24 hours turns into."""
    columns = zip(*islice(sheet.iter_rows(), ROWS_TO_JUDGE_A_SHEET), strict=True)
    return [
        place
        for place, cells in enumerate(columns)
        if any(isinstance(cell, time | datetime) for cell in cells)
        and not any(isinstance(_as_duration(cell), date) for cell in cells)
    ]


def _is_number(cell: object) -> bool:
    return bool(_TYPED_NUMBER.fullmatch(cell)) if isinstance(cell, str) else not isinstance(cell, bool)


def choose_sheet(workbook: CalamineWorkbook, names: list[str], reports_merges: bool) -> CalamineSheet:
    """The first with a table, which passes over covers, notes and contents; or else the fullest."""
    best, most = None, -1
    for name in names:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=reports_merges)
        rows = [[cell for cell in row if cell != ""] for row in sheet.to_python(nrows=ROWS_TO_JUDGE_A_SHEET)]
        numbers = [list(filter(_is_number, row)) for row in rows]
        # Empty rows do not break a table, but words do.
        marks = "".join(
            "n" if len(found) >= 2 else "-" for row, found in zip(rows, numbers, strict=True) if row
        )
        if "nnn" in marks and not _lists_contents(rows, numbers):
            return sheet
        if (count := sum(map(len, numbers))) > most:
            best, most = sheet, count
    if best is None:
        raise RefusedError("no sheet")
    return best


def _lists_contents(rows: Sequence[Sequence[object]], numbers: Sequence[Sequence[Any]]) -> bool:
    """Titles beside nothing but years and the numbers of the entries, or beside those numbers and pages."""
    if any(len(found) == len(row) > 1 for row, found in zip(rows, numbers, strict=True)):
        return False
    entries = [stored for found in numbers if (stored := [one for one in found if not isinstance(one, str)])]
    ordinary = {*range(len(rows) + 1), *range(1900, 2100)}
    if all(cell in ordinary for entry in entries for cell in entry):
        return bool(entries)
    pages = [entry[1] for count, entry in enumerate(entries, 1) if len(entry) == 2 and entry[0] == count]
    return (
        len(pages) == len(entries) and all(page in range(1000) for page in pages) and pages == sorted(pages)
    )


def _reports_merges(path: str) -> bool:
    """Whether to ask calamine for merged cells. In an xlsx that takes a second pass, which a quick search can spare."""
    if not path.endswith(".xlsx") or not zipfile.is_zipfile(path):
        return not path.endswith(".ods")
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            with archive.open(name) as part:
                text = b""
                while block := part.read(2**18):
                    text = text[-len(_MERGE_TAG) :] + block  # the tag may lie across two blocks
                    if _MERGE_TAG in text:
                        return True
    return False


def _ods_merges(path: str, name: str) -> Iterator[Merge]:
    """calamine does not report these for ods."""
    with zipfile.ZipFile(path) as archive:
        content = archive.read("content.xml")
    if not _ODS_MERGE.search(content):
        return
    row, is_wanted = 0, False
    for event, element in ElementTree.iterparse(io.BytesIO(content), ("start", "end")):
        if event == "start" and element.tag == f"{_ODS}table":
            is_wanted = element.get(f"{_ODS}name") == name
        elif event == "end" and element.tag == f"{_ODS}table-row":
            column = 0
            for cell in element if is_wanted else ():
                if (height := int(cell.get(f"{_ODS}number-rows-spanned", 1))) > 1:
                    yield Merge(column, row, row + height - 1)
                column += int(cell.get(f"{_ODS}number-columns-repeated", 1))
            row += int(element.get(f"{_ODS}number-rows-repeated", 1)) if is_wanted else 0
            element.clear()


def _rows(sheet: CalamineSheet, merges: list[Merge]) -> Iterator[list[Any]]:
    """A merged cell is repeated in every row that it covers."""
    if sheet.start is None:
        return
    _, left = sheet.start
    starting = defaultdict(list)
    for merge in merges:
        if 0 <= merge.column - left < sheet.width:
            starting[merge.first_row].append(merge)
    durations = _duration_columns(sheet)
    open_merges: dict[int, Merge] = {}
    above: list[Any] = []
    rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
    for number, row in enumerate(rows):
        for place in durations:
            row[place] = _as_duration(row[place])
        for place, merge in open_merges.items():
            if number <= merge.last_row:
                row[place] = above[place]
        for merge in starting.get(number, ()):
            open_merges[merge.column - left] = merge
        above = row
        yield row


def convert(path: str, request: dict[str, Any]) -> dict[str, object]:
    workbook = CalamineWorkbook.from_path(path)
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    reports_merges = _reports_merges(path)
    sheet = choose_sheet(
        workbook, [name for name in names if request["sheet"] in (None, name)], reports_merges
    )
    if sheet.height * sheet.width > request["cells"] or sheet.width > request["columns"]:
        raise RefusedError("too large")
    if reports_merges:
        merges = [Merge(column, first, last) for (first, column), (last, _) in sheet.merged_cell_ranges]
    else:
        merges = list(_ods_merges(path, sheet.name)) if path.endswith(".ods") else []
    blank = [""] * sheet.width
    filled = ((line, row) for line, row in enumerate(_rows(sheet, merges), start=1) if row != blank)
    lines: list[int] = []
    pieces: list[list[str]] = [[] for _ in blank]  # of each column
    size = 0
    while batch := list(islice(filled, BATCH)):
        lines += [line for line, _ in batch]
        for column_pieces, cells in zip(pieces, zip(*(row for _, row in batch), strict=True), strict=True):
            column_pieces.append(_column_as_text(cells))
            size += len(column_pieces[-1])
            if size > MAX_TEXT_BYTES:
                raise RefusedError("too large")
    return {"sheets": names, "sheet": sheet.name, "lines": lines, "columns": list(map(JOINER.join, pieces))}


def read_sheet(path: str, request: dict[str, Any]) -> bytes:
    try:
        return msgspec.msgpack.encode(convert(path, request))
    except RefusedError as error:
        problem = str(error)
    except PasswordError:
        problem = "password"
    except (CalamineError, ElementTree.ParseError, *_ZIP_ERRORS) as error:
        problem = "too large" if "Cell limit" in str(error) else "damaged"
    return msgspec.msgpack.encode({"problem": problem})


def main() -> None:
    gc.disable()  # the process is short, and makes no cycles
    request = json.load(sys.stdin)
    if sys.platform == "linux":  # Windows has no such limit, and macOS does not enforce it
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        limit = request["memory"] if ceiling == resource.RLIM_INFINITY else min(request["memory"], ceiling)
        resource.setrlimit(resource.RLIMIT_AS, (limit, ceiling))
    sys.stdout.buffer.write(read_sheet(sys.argv[1], request))


if __name__ == "__main__":
    main()
