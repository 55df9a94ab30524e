"""From a file's bytes to a grid of cells."""

from dataclasses import dataclass

from ...limits import MAX_BYTES
from ...stats.errors import InputError
from ..cells import TEXT, quoted
from ..grid import Grid
from ..settings import ENCODINGS, Settings
from ..shapes import JOINER
from .delimited import split_text
from .file_types import decode
from .workbook import SIGNATURES, read_workbook


@dataclass
class Source:
    grid: Grid
    settings: Settings  # those that made the grid
    sheets: list[str]
    notes: list[str]


def open_source(data: bytes, settings: Settings) -> Source:
    if len(data) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 2**20} MB, which is the limit.")
    notes = []
    sheets: list[str] = []
    sheet = encoding = None
    if data.startswith(SIGNATURES):
        sheets, sheet, grid = read_workbook(data, settings.sheet)
        if len(sheets) > 1:
            notes.append(f"Read the sheet {quoted(sheet)}, one of {len(sheets)}.")
    else:
        text, encoding = decode(data, settings.encoding)
        if not (encoding.startswith("utf") or data.isascii()):
            notes.append(f"Read the letters as {ENCODINGS[encoding]}.")
        grid = split_text(text, settings.separator, notes)
    if _holds_whole_lines(grid):
        inner = split_text("\n".join(grid.cells.columns[0].split(JOINER)), settings.separator, notes)
        grid = inner if inner.kinds.shape[1] > 1 else grid
    separator = grid.separator or None
    transposed = _runs_across(grid) if settings.transposed is None else settings.transposed
    if transposed:
        grid = grid.transposed()
        notes.append("Each row of the file holds one variable, so rows were turned into columns.")
    used = Settings(sheet=sheet, encoding=encoding, separator=separator, transposed=transposed)
    return Source(grid, used, sheets, notes)


def _holds_whole_lines(grid: Grid) -> bool:
    """A spreadsheet that expects another separator puts each whole line in one cell."""
    if grid.kinds.shape[1] > 1 or grid.kinds[0, 0] != TEXT:
        return False
    return bool(
        (grid.kinds == TEXT).mean() > 0.9 or all("," in cell for cell in grid.cells.columns[0].split(JOINER))
    )


def _runs_across(grid: Grid) -> bool:
    """A variable in each row, as in 'x 1 2 3 4' over 'y 2 4 5 9'."""
    height, width = grid.kinds.shape
    labelled = (grid.kinds[:, 0] == TEXT).all() and not (grid.kinds[:, 1:] == TEXT).any()
    return bool(labelled) and 2 <= height <= 4 and width > height + 1
