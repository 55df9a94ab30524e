"""Text files: the separator, and the split into cells."""

import csv
import re
from collections.abc import Iterator
from statistics import mode

from ...stats.errors import InputError
from ..cells import is_value, quoted
from ..grid import DITTO, MAX_SHEET_COLUMNS, TOO_MANY_COLUMNS, TOO_MANY_ROWS, Grid, NumberedRow, build_grid
from ..shapes import JOINER
from .spaced import NUMBERS_RUN_TOGETHER, split_at_spaces
from .typed_lists import as_tab_separated

# Excel can write a line of bare separators for every row of its sheet.
MAX_LINES = 2**20 + 1
MAX_LINE_LENGTH = 100_000
SAMPLE_LINES = 200
SAMPLE_CHARACTERS = 100_000

_DIGIT = re.compile(r"\d")
_LONE_QUOTE = re.compile(r'(?:^|(?<=[,;\t| ]))"(?= *(?:[,;\t|]|$)|  )', re.M)
_SINGLE_QUOTED = re.compile(r"(?<![^,;\t\n ])'((?:[^'\n]|\b'\b)*+)'(?![^,;\t\n ])")


def split_text(text: str, separator: str | None, notes: list[str]) -> Grid:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for invisible in (JOINER, "\x1a", "\ufeff", "\u200b"):
        text = text.replace(invisible, "")
    if text.count("\n") > MAX_LINES:
        raise InputError(TOO_MANY_ROWS)
    if separator in (None, "\t") and (rewritten := as_tab_separated(text)):
        text, separator = rewritten, "\t"
    text = _with_ditto_marks(_with_double_quotes(text))
    lines = text.split("\n")
    if max(map(len, lines)) > MAX_LINE_LENGTH:
        raise InputError(
            f"The file has a line of more than {MAX_LINE_LENGTH:,} characters, so it is no table."
        )
    sample = _sample(lines)
    separator = separator or _guess_separator(sample)
    rows = split_at_spaces(lines, sample) if separator == " " else _split_delimited(lines, separator, sample)
    grid = build_grid(rows, separator, '"' in text)
    if DITTO in text:
        grid = grid.with_dittos_filled()
        notes.append("Ditto marks were read as the cell above them.")
    return grid


def _with_double_quotes(text: str) -> str:
    """Some programs quote names and text with apostrophes. The first line shows it."""
    names = text.partition("\n")[0]
    if '"' in text or "'" not in names or _SINGLE_QUOTED.sub("", names).strip(",;\t "):
        return text
    return _SINGLE_QUOTED.sub(r'"\1"', text)


def _with_ditto_marks(text: str) -> str:
    """A quotation mark alone in a cell is a ditto mark, unless it is one end of a quoted cell."""
    if '"' not in text or not _LONE_QUOTE.search(text):
        return text
    marked = _LONE_QUOTE.sub(DITTO, text)
    return text if any(line.count('"') % 2 for line in marked.split("\n")) else marked


def _sample(lines: list[str]) -> list[str]:
    """Lines from the whole length of the file, so that a long preamble cannot outvote the data."""
    filled = [line for line in lines if line.strip(" \t,;")]
    count = min(SAMPLE_LINES, 2 + SAMPLE_CHARACTERS // max(map(len, filled), default=1))
    return filled[:: len(filled) // count + 1]


def _fields(line: str, separator: str) -> list[str]:
    line = line.replace("\t", " ").strip() if separator == " " else line
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _guess_separator(sample: list[str]) -> str:
    """csv.Sniffer takes decimal commas for separators, and gives up on titles and ragged rows."""
    data = [line for line in sample if _DIGIT.search(line) and not line.startswith("#")] or sample
    digits = {separator: _digits_in_values(data, separator) for separator in "\t;|, "}
    # Commas and spaces also occur inside cells, so the others win even when they free fewer digits.
    for separator in "\t;|":
        if digits[separator] > 0.3 * max(digits[","], digits[" "]):
            return " " if separator == "\t" and _tabs_are_padding(sample, data) else separator
    if _is_one_column(sample):
        return "\t"
    if digits[","] and (digits[","] >= 0.7 * digits[" "] or _commas_line_up(sample)):
        return ","
    return " " if digits[" "] else "\t"


def _commas_line_up(sample: list[str]) -> bool:
    """Whether a header has as many commas as the data, as 'name,x' has over 'Plot 1,5'."""
    lines = [line for line in sample if not NUMBERS_RUN_TOGETHER.search(line.replace(",", " x "))]
    rows = [_fields(line.rstrip(", "), ",") for line in lines]
    width = mode(map(len, rows)) if 2 * len(rows) > len(sample) else 0
    return any(len(row) == width > 1 and not any(map(is_value, row)) for row in rows)


def _digits_in_values(lines: list[str], separator: str) -> int:
    rows = (row for line in lines if len(row := _fields(line, separator)) > 1)
    return sum(len(_DIGIT.findall(cell)) for row in rows for cell in row if is_value(cell))


def _tabs_are_padding(sample: list[str], data: list[str]) -> bool:
    """Typed by hand: tabs and spaces in any number between cells, and no cell left empty."""
    # Programs write the same number of tabs on every line, give or take those at its end.
    if any(len({line.count("\t") for line in lines}) == 1 for lines in (data, map(str.rstrip, data))):
        return False
    counts = {len(line.split()) for line in data}
    most_cells = max(sum(map(bool, line.split("\t"))) for line in sample)
    return len(counts) == 1 and most_cells <= min(counts)


def _is_one_column(sample: list[str]) -> bool:
    """1,5 on every line is a pair, unless a lone name or a lone number shows that there is one column."""
    body = sample[1:]
    has_lone_cell = any("," not in line for line in sample)
    return has_lone_cell and all(is_value(line) and " " not in line.strip() for line in body)


def _split_delimited(lines: list[str], separator: str, sample: list[str]) -> Iterator[NumberedRow]:
    width = mode([len(_fields(line, separator)) for line in sample] or [1])
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            swallowed = lines[start : reader.line_num]
            if swallowed and any(_is_data(line, separator, width) for line in swallowed):
                raise _open_quote(lines, start)
            if len(row) > MAX_SHEET_COLUMNS:
                if any(row[MAX_SHEET_COLUMNS:]):
                    raise InputError(TOO_MANY_COLUMNS)
                del row[MAX_SHEET_COLUMNS:]
            yield start, row
            start = reader.line_num + 1
    except csv.Error:
        raise _open_quote(lines, start) from None


def _is_data(line: str, separator: str, width: int) -> bool:
    """Whether a line inside a quoted cell is really a row that a stray quotation mark swallowed."""
    cells = line.partition('"')[0].split(separator)
    return len(cells) >= width and any(map(is_value, filter(_DIGIT.search, cells)))


def _open_quote(lines: list[str], line: int) -> InputError:
    return InputError(
        f"Line {line} ({quoted(lines[line - 1])}) opens a quotation mark that it does not close, "
        "which hides the rows below it. Remove or close the mark."
    )
