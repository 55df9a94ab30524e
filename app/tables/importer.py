"""The steps of an import, in order."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ..limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS
from ..stats.arrays import Indices
from ..stats.errors import InputError, listed
from .cells import EMPTY, MISSING, NUMBER, TEXT, quoted
from .columns import ColumnReader, Habits
from .delimited import decode, split_text
from .grid import TOO_MANY_COLUMNS, TOO_MANY_ROWS, Grid
from .header import Header, find_header, split_unit, unique_names
from .layout import Body, find_body, runs_across
from .numerals import Numerals
from .result import Column, Table
from .roles import choose_axes
from .workbook import SIGNATURES, read_workbook

ROWS_TO_JUDGE_HABITS = 200


def import_table(data: bytes, sheet: str | None = None, choices: Mapping[int, str] | None = None) -> Table:
    """`choices` answers the questions of an earlier import of the same sheet, by column."""
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 2**20} MB, which is the limit.")
    if not data.startswith(SIGNATURES):
        notes: list[str] = []
        return _read_grid(split_text(decode(data, notes)), choices or {}, notes)
    sheets, sheet, grid = read_workbook(data, sheet)
    notes = [f"Read the sheet {quoted(sheet)}, one of {len(sheets)}."] if len(sheets) > 1 else []
    return replace(_read_grid(grid, choices or {}, notes), sheets=sheets, sheet=sheet)


def _read_grid(grid: Grid, choices: Mapping[int, str], notes: list[str]) -> Table:
    if _holds_whole_lines(grid):
        grid = split_text("\n".join(grid.cells[:, 0].tolist()))
    if runs_across(grid):
        grid = grid.transposed()
        notes.append("Each row of the file holds one variable, so rows were turned into columns.")
    body = find_body(grid)
    if len(body.rows) > MAX_ROWS:
        raise InputError(TOO_MANY_ROWS)
    header = find_header(grid, body)
    notes += _describe_layout(grid, body.rows, header)
    rows = _sound_rows(grid, body, header, notes)
    readers = _readers(grid, rows, header, choices, notes)
    columns = [reader.read() for reader in readers]
    notes += _describe_columns(readers)
    _take_units_from_names(columns)
    x, y = choose_axes(columns, notes)
    return Table(columns, x, y, notes, [reader.question for reader in readers if reader.question])


def _holds_whole_lines(grid: Grid) -> bool:
    """A spreadsheet that expects another separator puts each whole line in one cell."""
    if grid.cells.shape[1] > 1 or grid.kinds[0, 0] != TEXT:
        return False
    return bool((grid.kinds == TEXT).mean() > 0.9 or (np.strings.find(grid.cells, ",") >= 0).all())


def _describe_layout(grid: Grid, rows: Indices, header: Header) -> list[str]:
    is_skipped = grid.kinds.max(axis=1) > MISSING
    is_skipped[rows] = is_skipped[header.rows] = False
    skipped = np.flatnonzero(is_skipped)
    places = {
        "above the data": skipped[skipped < rows[0]],
        "among the data": skipped[(skipped > rows[0]) & (skipped < rows[-1])],
        "below the data": skipped[skipped > rows[-1]],
    }
    notes = [f"Skipped {grid.name_rows(some)} {place}." for place, some in places.items() if len(some)]
    if not header.rows:
        notes.append("No header was found, so the columns are numbered.")
    if any(header.units):
        notes.append(f"Took the units from {grid.name_rows(header.rows[1:2])}.")
    return notes


def _sound_rows(grid: Grid, body: Body, header: Header, notes: list[str]) -> Indices:
    """Leaves out rows in which a comma or a space inside a cell has pushed numbers into the wrong columns."""
    rows = body.rows
    if grid.separator not in (",", " "):
        return rows
    widths = grid.widths[rows]
    usual = int(np.bincount(widths).argmax())
    if grid.separator == " " and (widths < usual).any():
        notes.append(f"Too few cells in {grid.name_rows(rows[widths < usual])}: filled from the left.")
    width = header.width if grid.separator == "," and header.rows else max(usual, header.width)
    is_value = grid.kinds[rows] >= NUMBER
    is_label = (grid.kinds[rows[widths <= width]] == TEXT).sum(axis=0) > (widths <= width).sum() / 2
    is_label[width:] = True
    shifted = (
        (widths > width) & (grid.kinds[rows, width:] != EMPTY).any(axis=1) & is_value[:, is_label].any(axis=1)
    )
    if not shifted.any():
        return rows
    problem = f"There are more than {width} cells in {grid.name_rows(rows[shifted])}"
    if shifted.mean() > 0.1:
        raise InputError(
            f"{problem}, so it is unclear which number belongs to which column. Name every column, and "
            f"put quotation marks round cells that have {'commas' if grid.separator == ',' else 'spaces'}."
        )
    notes.append(f"{problem}, unlike the rest: skipped.")
    sound: Indices = rows[~shifted]
    return sound


def _readers(
    grid: Grid, rows: Indices, header: Header, choices: Mapping[int, str], notes: list[str]
) -> list[ColumnReader]:
    kinds = grid.kinds[rows]
    is_used = kinds.max(axis=0) > MISSING
    used = np.flatnonzero(is_used).tolist()
    if len(used) > MAX_COLUMNS:
        raise InputError(TOO_MANY_COLUMNS)
    if empty := [
        quoted(name) for name, has_data in zip(header.names, is_used, strict=True) if name and not has_data
    ]:
        notes.append(f"Skipped for having no values: {listed(empty)}.")
    habits = Habits(grid.separator, _decimal_marks(grid, rows[:ROWS_TO_JUDGE_HABITS], used))
    names = unique_names([header.names[place] for place in used])
    # A run of rows is a view, which spares a copy of every cell.
    span = slice(rows[0], rows[-1] + 1) if rows[-1] - rows[0] < len(rows) else rows
    lines = grid.lines[rows]
    return [
        ColumnReader(
            index,
            name,
            header.units[place],
            grid.cells[span, place],
            kinds[:, place],
            lines,
            habits,
            choices.get(index),
        )
        for index, (place, name) in enumerate(zip(used, names, strict=True))
    ]


def _decimal_marks(grid: Grid, rows: Indices, places: list[int]) -> set[str]:
    columns = (grid.cells[rows[grid.kinds[rows, place] == NUMBER], place].tolist() for place in places)
    return {mark for cells in columns if cells for mark in Numerals(cells).decimal_mark() or ""}


def _take_units_from_names(columns: list[Column]) -> None:
    """Unless the brackets tell columns apart, as in 'T (min)' and 'T (max)', or the cells have another unit."""
    parts = [split_unit(column.name) for column in columns]
    uses = Counter(name for name, _ in parts)
    for column, (name, unit) in zip(columns, parts, strict=True):
        if unit and column.kind == "number" and uses[name] == 1 and column.unit in ("", unit):
            column.short_name, column.unit = name, unit


def _describe_columns(readers: list[ColumnReader]) -> list[str]:
    names_by_convention = defaultdict(list)
    for reader in readers:
        for convention in reader.conventions:
            names_by_convention[convention].append(quoted(reader.name))
    notes = [
        f"In {listed(names, most=4)}, {convention}." for convention, names in names_by_convention.items()
    ]
    marks = [mark for reader in readers for mark in reader.cells[reader.kinds == MISSING].tolist()]
    if marks:
        examples = listed([quoted(mark) for mark in dict.fromkeys(marks)], most=4)
        notes.append(f"Read {examples} as missing ({len(marks):,} {'cell' if len(marks) == 1 else 'cells'}).")
    return notes + [note for reader in readers for note in reader.notes]
