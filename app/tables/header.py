"""Names and units for the columns, from the rows above the data."""

import re
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ..limits import MAX_NAME
from .cells import EMPTY, MISSING, NUMBER, TEXT, UNIT
from .grid import Grid
from .layout import Body

ROW_NAMES = "Row name"
# Header, units and group names may be followed by a remark or two.
ROWS_TO_SEARCH = 5

_BRACKETED = re.compile(r"\((.*)\)|\[(.*)\]|in (.+)")
_COMPOUND_UNIT = re.compile(r"[^\s/]{1,5}/[^\s/]{1,6}|units?:?", re.I)
_ENDS_BRACKETED = re.compile(r"(.*\S) ?[(\[]([^()\[\]]+)[)\]]")
_BARE_POWER = re.compile(r"(?<=[ms])[23]\b")  # as in m/s2
_COMMENT_MARK = re.compile(r"^#+ ?(?!of\b)(?=\S)")


@dataclass
class Header:
    names: list[str]  # one for each of the grid's columns; empty where the file has none
    units: list[str]
    rows: list[int] = field(default_factory=list)
    width: int = 0  # how many cells a data row should have


def find_header(grid: Grid, body: Body) -> Header:
    blank = [""] * grid.cells.shape[1]
    above = np.flatnonzero((grid.kinds[: body.rows[0]] > MISSING).any(axis=1))[::-1][:ROWS_TO_SEARCH].tolist()
    fitting = [row for row in above if _covers(grid, row, body)]
    if not fitting:
        return Header(blank, blank)
    row = fitting[0]
    if row - 1 in above and grid.lines[row] - grid.lines[row - 1] == 1 and _is_name_row_over(grid, row, body):
        row -= 1
    header = Header(_cells(grid, row), blank, [row], int(grid.widths[row]))
    header.names[0] = _COMMENT_MARK.sub("", header.names[0])
    below = [other for other in above if other > row and _are_units(_cells(grid, other))]
    if below:
        header.units = [_unit(cell) for cell in _cells(grid, below[-1])]
        header.rows.append(below[-1])
        _spread_over_units(header)
    if row - 1 in above:
        _add_group_names(header, grid, row - 1)
    _name_row_names(header, grid, body)
    return header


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


def split_unit(name: str) -> tuple[str, str]:
    """'Force (N)' as 'Force' and 'N'. A remark, as in 'Force (peak)', is dropped and gives no unit."""
    if not (match := _ENDS_BRACKETED.fullmatch(name)):
        return name, ""
    return match[1], match[2] if UNIT.fullmatch(_BARE_POWER.sub("", match[2])) else ""


def _cells(grid: Grid, row: int) -> list[str]:
    return [" ".join(cell.split()) for cell in grid.cells[row].tolist()]


def _covers(grid: Grid, row: int, body: Body) -> bool:
    """Whether the row could name the columns, as a title could not."""
    filled = grid.kinds[row] != EMPTY
    used = (grid.kinds[body.rows[:100]] != EMPTY).any(axis=0)
    if filled.sum() == 1:
        # One name will do for one column, or for one beside row names.
        return bool(used.sum() == 1 or (used.sum() == 2 and not filled[0] and filled[body.core].any()))
    kinds = grid.kinds[row, filled]
    is_setting = len(kinds) == 2 and kinds[0] == TEXT and kinds[1] >= NUMBER
    return not is_setting and 2 * (filled & used).sum() >= len(body.core) and bool((filled & used).any())


def _is_name_row_over(grid: Grid, row: int, body: Body) -> bool:
    upper = grid.kinds[row - 1, body.core]
    are_names = (upper == TEXT).any() and not (upper >= NUMBER).any()
    return bool(are_names) and _covers(grid, row - 1, body) and _are_units(_cells(grid, row))


def _are_units(cells: list[str]) -> bool:
    cells = [cell for cell in cells if cell.strip("-")]
    patterns = (_BRACKETED, UNIT, _COMPOUND_UNIT)
    known = sum(any(pattern.fullmatch(cell) for pattern in patterns) for cell in cells)
    return known > 0 and 2 * known >= len(cells)


def _unit(cell: str) -> str:
    match = _BRACKETED.fullmatch(cell)
    unit = "".join(filter(None, match.groups())) if match else cell
    return unit[:MAX_NAME] if unit.strip("-") else ""


def _spread_over_units(header: Header) -> None:
    """A name merged over several columns, each with its own unit, is stored in the first only."""
    for index in range(1, len(header.names)):
        if header.units[index] and not header.names[index]:
            header.names[index] = header.names[index - 1]


def _add_group_names(header: Header, grid: Grid, row: int) -> None:
    """'Run 1' and 'Run 2' above 't, v, t, v' tell the repeated names apart."""
    groups = _cells(grid, row)
    repeated = {name for name, count in Counter(header.names).items() if count > 1 and name}
    if not repeated or sum(map(bool, groups)) < 2 or (grid.kinds[row] >= NUMBER).any():
        return
    group = ""
    for index, name in enumerate(header.names):
        group = groups[index] or group
        if name in repeated:
            header.names[index] = f"{group} {name}".strip()
    header.rows.append(row)


def _name_row_names(header: Header, grid: Grid, body: Body) -> None:
    """R and pandas write row names under an empty header cell, or under none at all."""
    is_short = bool((grid.widths[body.rows] == header.width + 1).all())
    if not (is_short or not header.names[0]):
        return
    labels = grid.cells[body.rows, 0].tolist()
    are_words = bool((grid.kinds[body.rows, 0] != NUMBER).all())
    if len(set(labels)) < len(labels) or not (are_words or all(map(str.isdigit, labels))):
        return
    if is_short:
        # Unquoted, '1,2,5' under 'x,y' may as well hold a decimal comma; '1,2,' only ends in a separator.
        is_doubtful = grid.separator == "," and not (are_words or grid.has_quotes)
        if is_doubtful or (grid.kinds[body.rows, header.width] == EMPTY).all():
            return
        header.names, header.units = ["", *header.names[:-1]], ["", *header.units[:-1]]
        header.width += 1
    header.names[0] = ROW_NAMES
