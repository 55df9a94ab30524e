"""Sentences on what an import skipped and assumed."""

import re
from collections import defaultdict

import numpy as np

from ..stats.arrays import Indices
from ..stats.errors import listed
from .cells import MISSING, quoted
from .columns.values import ReadColumn
from .grid import Grid
from .rows.layout import Layout
from .rows.names import Header

LINES_TO_FIND_CREDIT = 100
LONGEST_CREDIT = 300

_CREDIT = re.compile(
    r"\W*(?:data )?(?:sources?|credit|quelle|fuente|fonte|bron|источник) ?[:\t]\s*(\S.*)", re.I
)


def skipped_rows(grid: Grid, layout: Layout) -> Indices:
    """Those that hold anything but marks such as a rule of dashes."""
    is_skipped = grid.kinds.max(axis=1) > MISSING
    is_skipped[layout.rows] = False
    is_skipped[layout.header_rows] = False
    return np.flatnonzero(is_skipped)


def find_credit(grid: Grid, layout: Layout) -> str:
    """What a line such as 'Source: Met Office' above or below the table names."""
    skipped = skipped_rows(grid, layout)
    for row in [*skipped[:LINES_TO_FIND_CREDIT], *skipped[-LINES_TO_FIND_CREDIT:]]:
        first, *rest = (" ".join(cell.split()) for cell in grid.texts(row))
        joiner = ", " if grid.separator == "," else " "
        # With no colon, several cells after the word are a row of data or the header of another table.
        line = f"{first}\t{rest[0]}" if len(rest) == 1 and ":" not in first else joiner.join([first, *rest])
        if match := _CREDIT.match(line):
            return match[1].lstrip(", ")[:LONGEST_CREDIT]
    return ""


def describe_layout(grid: Grid, layout: Layout, header: Header) -> list[str]:
    rows = layout.rows
    skipped = np.setdiff1d(skipped_rows(grid, layout), layout.shifted)
    places = {
        "above the data": skipped[skipped < rows[0]],
        "among the data": skipped[(skipped > rows[0]) & (skipped < rows[-1])],
        "below the data": skipped[skipped > rows[-1]],
    }
    notes = [f"Skipped {grid.name_rows(some)} {place}." for place, some in places.items() if len(some)]
    if not layout.header_rows:
        notes.append("No header was found, so the columns are numbered.")
    if header.units_row is not None:
        notes.append(f"Took the units from {grid.name_rows([header.units_row])}.")
    if len(short := short_rows(grid, rows)):
        notes.append(f"Too few cells in {grid.name_rows(short)}: filled from the left.")
    if layout.shifted:
        notes.append(f"{describe_shifted(grid, layout)}, unlike the rest: skipped.")
    return notes


def short_rows(grid: Grid, rows: Indices) -> Indices:
    """Where spaces are the separator, nothing shows which cell of a short row is the missing one."""
    if grid.separator != " " or not len(rows):
        return rows[:0]
    widths = grid.widths[rows]
    return rows[widths < np.bincount(widths).argmax()]


def describe_shifted(grid: Grid, layout: Layout) -> str:
    return f"There are more than {layout.width} cells in {grid.name_rows(layout.shifted)}"


def describe_columns(columns: list[ReadColumn]) -> list[str]:
    names_by_convention = defaultdict(list)
    for read in columns:
        for convention in read.conventions:
            names_by_convention[convention].append(quoted(read.column.name))
    notes = [
        f"In {listed(names, most=4)}, {convention}." for convention, names in names_by_convention.items()
    ]
    marks = [
        read.cells.text(row) for read in columns for row in np.flatnonzero(read.is_marked_missing).tolist()
    ]
    if marks:
        examples = listed([quoted(mark) for mark in dict.fromkeys(marks)], most=4)
        notes.append(f"Read {examples} as missing ({len(marks):,} {'cell' if len(marks) == 1 else 'cells'}).")
    return notes


def name_unread(read: ReadColumn, grid: Grid, rows: Indices) -> str:
    """'“ill” in line 3 and “away” in line 9'."""
    unread = np.flatnonzero(read.is_unread)
    examples = [
        f"{quoted(read.cells.text(row))} in {grid.row_noun} {grid.lines[rows[row]]}" for row in unread[:3]
    ]
    return listed([*examples, f"{len(unread) - 3:,} more"] if len(unread) > 3 else examples)
