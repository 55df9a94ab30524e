"""The part of a file that the page shows, with what was made of each row."""

import numpy as np

from ..stats.arrays import Indices
from .cells import EMPTY, NUMBER
from .grid import Grid
from .notes import short_rows, skipped_rows
from .reading import Reading
from .result import Option, Preview, PreviewColumn, PreviewRow, Role
from .rows.layout import Layout
from .settings import ENCODINGS, FORMATS, SEPARATORS

MOST_ROWS = 200
MOST_CELLS = 6000
FIRST_ROWS, LAST_ROWS = 20, 10
LONGEST_CELL = 120


def build_preview(reading: Reading, problem: str | None) -> Preview:
    grid, layout = reading.grid, reading.layout
    places = np.flatnonzero((grid.kinds != EMPTY).any(axis=0))
    is_unread = np.zeros(grid.kinds.shape, dtype=bool)
    for read in reading.read_columns:
        is_unread[layout.rows, read.cells.place] = read.is_unread
    roles = np.full(len(grid.lines), "skipped", dtype=object)
    roles[layout.rows] = "data"
    roles[layout.header_rows] = "header"
    shown = _rows_to_show(
        roles,
        np.flatnonzero(is_unread.any(axis=1)),
        min(MOST_ROWS, max(40, MOST_CELLS // max(len(places), 1))),
    )
    rows = []
    for row, hidden_before in zip(shown.tolist(), (np.diff(shown, prepend=-1) - 1).tolist(), strict=True):
        role: Role = roles[row]
        rows.append(
            PreviewRow(
                line=int(grid.lines[row]),
                role=role,
                reason=layout.reasons.get(row, "") if role == "skipped" else "",
                cells=[cell[:LONGEST_CELL] for cell in grid.cells[row, places].tolist()],
                unread=np.flatnonzero(is_unread[row, places]).tolist(),
                hidden_before=hidden_before,
            )
        )
    in_doubt = bool(reading.questions or is_unread.any() or len(short_rows(grid, layout.rows)))
    return Preview(
        rows=rows,
        columns=[PreviewColumn(place, reading.index_of_place.get(place)) for place in places.tolist()],
        needs_review=in_doubt or reading.has_unread_column or _skips_data(grid, layout),
        problem=problem,
        separators=_options(SEPARATORS),
        encodings=_options(ENCODINGS),
        formats={kind: _options(formats) for kind, formats in FORMATS.items()},
    )


def _rows_to_show(roles: np.ndarray, unread_rows: Indices, most: int) -> Indices:
    """All of a short file. Of a long one: its ends, each change of role, and the cells that were not read."""
    count = len(roles)
    if count <= most:
        return np.arange(count)
    changes = np.flatnonzero(roles[1:] != roles[:-1])
    notable = np.concatenate([np.flatnonzero(roles == "header"), changes, unread_rows])
    around = np.clip(notable[:, None] + np.arange(-2, 4), 0, count - 1).ravel()
    wanted = [*range(FIRST_ROWS), *range(count - LAST_ROWS, count), *around[: 10 * most].tolist()]
    return np.sort(list(dict.fromkeys(wanted))[:most])


def _skips_data(grid: Grid, layout: Layout) -> bool:
    """Titles, and settings above the table that have one value each, are no reason to interrupt."""
    skipped = skipped_rows(grid, layout)
    values = (grid.kinds[skipped] >= NUMBER).sum(axis=1)
    is_above = skipped < layout.rows.min(initial=len(grid.lines))
    if (values >= np.where(is_above, 2, 1)).any():
        return True
    # Words where the values should be, as in 'spilled, redo', unless they only repeat the header.
    among = skipped[~is_above & (skipped < layout.rows.max(initial=0))][:MOST_ROWS]
    headers = [grid.texts(row) for row in layout.header_rows]
    return any(len(words) > 1 and words not in headers for words in map(grid.texts, among.tolist()))


def _options(labels: dict[str, str]) -> list[Option]:
    return [Option(key, label) for key, label in labels.items()]
