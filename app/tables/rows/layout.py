"""Which rows are the header and which are data: as the settings say, and otherwise as guessed."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ...stats.arrays import Indices
from ..cells import TEXT
from ..grid import Grid
from ..settings import Answer, Doubt, Settings
from ..units import is_units_row
from .guess_header import header_above, judge_first_row, numbers_the_columns
from .guess_rows import (
    MARGIN,
    count_notes_below,
    find_shifted,
    find_tables,
    find_unmeasured,
    find_value_columns,
    is_setting,
    largest_table,
)
from .names import read_header
from .summaries import find_summaries


@dataclass
class Layout:
    """Rows are indices into the grid."""

    header_rows: list[int]
    rows: Indices
    reasons: dict[int, str] = field(default_factory=dict)  # why a row was skipped, where there is more to say
    doubts: list[Doubt] = field(default_factory=list)
    shifted: list[int] = field(default_factory=list)  # skipped for having more cells than `width`
    width: int = 0


def find_layout(grid: Grid, settings: Settings) -> Layout:
    given = settings.header_rows
    header_rows = None if given is None else np.flatnonzero(np.isin(grid.lines, given)).tolist()
    layout = _guess(grid, header_rows)
    is_data = np.zeros(len(grid.lines), dtype=bool)
    if settings.data_rows is None:
        is_data[layout.rows] = True
    else:
        for start, end in np.searchsorted(
            grid.lines, np.reshape(settings.data_rows, (-1, 2)) + np.array([0, 1])
        ):
            is_data[start:end] = True
    for role in ("data", "skipped"):
        lines = [
            line for line, chosen in settings.rows.items() if chosen == role and 0 < line <= grid.lines[-1]
        ]
        is_data[np.isin(grid.lines, lines)] = role == "data"
    if given is None:
        layout.header_rows = [row for row in layout.header_rows if not is_data[row]]
    is_data[layout.header_rows] = False
    layout.rows = np.flatnonzero(is_data)
    layout.shifted = [row for row in layout.shifted if not is_data[row]]
    layout.doubts = [doubt for doubt in layout.doubts if _update_choice(doubt, grid, layout)]
    return layout


def line_ranges(grid: Grid, rows: Indices) -> list[tuple[int, int]]:
    """The first and last line of each run of rows."""
    breaks = np.diff(rows) > 1
    firsts, lasts = rows[np.append(True, breaks)[: len(rows)]], rows[np.append(breaks, True)[: len(rows)]]
    return list(zip(grid.lines[firsts].tolist(), grid.lines[lasts].tolist(), strict=True))


def _guess(grid: Grid, header_rows: list[int] | None) -> Layout:
    tables = find_tables(grid)
    if header_rows:
        tables = [rows for rows in tables if rows[-1] > header_rows[-1]][:1]
    if not tables:
        return Layout(header_rows or [], np.arange(0))
    table = largest_table(grid, tables)
    value_columns = find_value_columns(grid, table)
    layout = _guess_top(grid, table, value_columns)
    if header_rows is not None and header_rows != layout.header_rows:
        layout.header_rows = header_rows
        layout.rows = table[table > max(header_rows, default=-1)]
    _guess_body(grid, layout, value_columns)
    return layout


def _guess_top(grid: Grid, rows: Indices, value_columns: Indices) -> Layout:
    """Finds the header. The first rows that hold values may still be settings, units or names."""
    for _ in range(min(MARGIN, len(rows) - 1)):
        first = int(rows[0])
        above = header_above(grid, rows, value_columns)
        if above and is_units_row(grid.words(first)) and grid.kinds[first, value_columns[0]] == TEXT:
            return Layout([*above, first], rows[1:])
        if above and numbers_the_columns(grid, rows):
            return Layout(above, rows[1:], {first: "The numbers of the columns"})
        names = set(grid.cells[above[-1], value_columns].tolist()) - {""} if above else set()
        if len(names) == len(value_columns):  # each column has its name already
            break
        may_be_setting = is_setting(grid, rows, value_columns)
        is_narrow = len(grid.texts(first)) < len(grid.texts(rows[len(rows) // 2]))
        if not (may_be_setting and is_narrow):
            verdict = judge_first_row(grid, rows, value_columns)
            with_first = header_above(grid, rows[1:], value_columns, lowest=first)
            doubts = [] if verdict.is_certain or above else [_header_doubt(grid, first, with_first)]
            if verdict.is_header and (verdict.is_certain or not above):
                return Layout(with_first, rows[1:], doubts=doubts)
            if not may_be_setting:
                return Layout(above, rows, doubts=doubts)
        if first - 1 in above and len(grid.texts(first - 1)) > 2:  # a header, and no setting of two cells
            break
        rows = rows[1:]
    return Layout(header_above(grid, rows, value_columns), rows)


def _guess_body(grid: Grid, layout: Layout, value_columns: Indices) -> None:
    """Takes out notes, summaries and broken rows, and adds the rows that have only a label."""
    rows = layout.rows[: len(layout.rows) - count_notes_below(grid, layout.rows, value_columns)]
    shifted, layout.width = find_shifted(grid, rows, read_header(grid, layout.header_rows, rows).width)
    layout.shifted = shifted.tolist()
    rows = np.setdiff1d(rows, shifted, assume_unique=True)
    summaries = find_summaries(grid, rows, value_columns)
    layout.reasons = summaries.reasons | dict.fromkeys(layout.shifted, f"More than {layout.width} cells")
    if summaries.doubtful:
        layout.doubts.append(_summary_doubt(grid, summaries.doubtful))
    rows = rows[~np.isin(rows, list(summaries.reasons))]
    if len(rows):
        rows = np.sort(np.append(rows, find_unmeasured(grid, rows, value_columns, layout.header_rows)))
    layout.rows = rows


def _header_doubt(grid: Grid, row: int, with_row: list[int]) -> Doubt:
    answers = {
        "header": Answer("the header", Settings(header_rows=grid.lines[with_row].tolist())),
        "no-header": Answer("data", Settings(header_rows=[])),
    }
    return Doubt(_as_subject(grid, [row]), answers, chosen="")


def _summary_doubt(grid: Grid, rows: list[int]) -> Doubt:
    def marking(role: Literal["data", "skipped"]) -> Settings:
        return Settings(rows=dict.fromkeys(grid.lines[rows].tolist(), role))

    answers = {
        "summary": Answer("a summary of the others", marking("skipped")),
        "data": Answer("data", marking("data")),
    }
    return Doubt(_as_subject(grid, rows), answers, chosen="")


def _as_subject(grid: Grid, rows: list[int]) -> str:
    name = grid.name_rows(rows)
    return name[0].upper() + name[1:]


def _update_choice(doubt: Doubt, grid: Grid, layout: Layout) -> bool:
    """Marks the answer that the layout follows. False if it follows none of them."""
    header_lines, data_lines = grid.lines[layout.header_rows].tolist(), grid.lines[layout.rows]
    for key, answer in doubt.answers.items():
        rows_agree = all(
            (line in data_lines) == (role == "data") for line, role in answer.settings.rows.items()
        )
        if rows_agree and answer.settings.header_rows in (None, header_lines):
            doubt.chosen = key
    return bool(doubt.chosen)
