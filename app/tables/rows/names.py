"""Names and units for the columns, from the header rows."""

import re
from collections import Counter
from dataclasses import dataclass

from ...limits import MAX_NAME
from ...stats.arrays import Indices
from ..cells import EMPTY, NUMBER
from ..grid import Grid
from ..units import bare_unit, is_units_row

ROW_NAMES = "Row name"

_COMMENT_MARK = re.compile(r"^#+ ?(?!of\b)(?=\S)")


@dataclass
class Header:
    names: list[str]  # one for each of the grid's columns; empty where the file has none
    units: list[str]
    width: int = 0  # how many cells a data row should have
    units_row: int | None = None


def read_header(grid: Grid, header_rows: list[int], data_rows: Indices) -> Header:
    """Several rows are joined from the top down. One under the first may hold the units."""
    blank = [""] * grid.kinds.shape[1]
    if not header_rows:
        return Header(blank, blank)
    cells = {row: grid.words(row) for row in header_rows}
    units_row = next((row for row in header_rows[:0:-1] if is_units_row(cells[row])), None)
    units = blank if units_row is None else [bare_unit(cell)[:MAX_NAME] for cell in cells[units_row]]
    names = blank
    for row in reversed([row for row in header_rows if row != units_row]):
        upper = [_COMMENT_MARK.sub("", cells[row][0]), *cells[row][1:]]
        names = _join(_spread(upper, names if any(names) else units, is_units=not any(names)), names)
    header = Header(names, units, int(grid.widths[header_rows].max()), units_row)
    return _with_row_names(header, grid, data_rows) if len(data_rows) else header


def _spread(upper: list[str], lower: list[str], is_units: bool) -> list[str]:
    """A name that stands over several columns is written in the first only: 'Run 1' over 't, v'."""
    repeated = {name for name, count in Counter(lower).items() if count > 1}
    spread = list(upper)
    has_groups = bool(upper[0]) and lower[0] in ("", upper[0])  # 'Load, Stretch' over ', Trial 1, Trial 2'
    for place in range(1, len(upper)):
        is_grouped = (
            is_units or lower[place] in repeated or (has_groups and lower[place - 1] not in ("", upper[0]))
        )
        if lower[place] and not upper[place] and is_grouped:
            spread[place] = spread[place - 1]
    return spread


def _join(upper: list[str], lower: list[str]) -> list[str]:
    return [
        top if top == bottom else f"{top} {bottom}".strip() for top, bottom in zip(upper, lower, strict=True)
    ]


def _with_row_names(header: Header, grid: Grid, rows: Indices) -> Header:
    """R and pandas write row names under an empty header cell, or under none at all."""
    is_short = bool((grid.widths[rows] == header.width + 1).all())
    if header.names[0] and not is_short:
        return header
    labels = grid.cells.column(rows, 0)
    are_words = bool((grid.kinds[rows, 0] != NUMBER).all())
    if len(set(labels)) < len(labels) or not (are_words or all(map(str.isdigit, labels))):
        return header
    if not is_short:
        return Header([ROW_NAMES, *header.names[1:]], header.units, header.width, header.units_row)
    # Unquoted, '1,2,5' under 'x,y' may as well hold a decimal comma; '1,2,' only ends in a separator.
    is_doubtful = grid.separator == "," and not (are_words or grid.has_quotes)
    if is_doubtful or (grid.kinds[rows, header.width] == EMPTY).all():
        return header
    return Header(
        [ROW_NAMES, *header.names[:-1]], ["", *header.units[:-1]], header.width + 1, header.units_row
    )


def unique_names(names: list[str]) -> list[str]:
    """Within a scene's limit on length, with a name for the nameless and a number for repeats."""
    names = [name[: MAX_NAME - 10] or f"Column {index + 1}" for index, name in enumerate(names)]
    taken: list[str] = []
    for name in names:
        candidate, count = name, 1
        while candidate in taken or (count > 1 and candidate in names):
            count += 1
            candidate = f"{name} {count}"
        taken.append(candidate)
    return taken
