"""Text whose cells are separated by spaces, where a space may also be part of a label or a name."""

import re
from collections import Counter
from collections.abc import Iterator

from ..cells import is_value
from ..grid import NumberedRow
from .lined_up import COMMENT_MARK, SETTING_NAME, find_columns

_QUOTED = r'"[^"]*"'
_WORD = r"[^\W\d]\S*"
_BY_GAPS = re.compile(rf"{_QUOTED}|[^ \t]+(?: [^ \t]+)*")
_BY_SPACES = re.compile(rf"{_QUOTED}|[^ \t]+")
_KEEPING_UNITS = re.compile(rf"{_QUOTED}|[^ \t]+(?: (?:\([^()]*\)|\[[^\[\]]*\]|(?:/|in) [^ \t]+))?")
_KEEPING_LABELS = re.compile(rf"{_QUOTED}|{_WORD}(?: (?!NA\b){_WORD})*|[^ \t]+")
NUMBERS_RUN_TOGETHER = re.compile(r"(?:^|\s)[-+.,\d]*\d [-+.]?\d[-+.,\deE]*(?:\s|$)")
_ONLY_NUMBERS = re.compile(r"[-+.,\deE\s]*")


def split_at_spaces(lines: list[str], sample: list[str]) -> Iterator[NumberedRow]:
    """By position where the columns are lined up, and otherwise word by word."""
    # A spreadsheet that has saved such text as CSV ends each line with its separator.
    lines, sample = ([line.rstrip(" ,;") for line in some] for some in (lines, sample))
    data = [line for line in sample if any(map(is_value, line.split()))] or sample or [""]
    pattern, width = _choose_pattern(data)
    columns = find_columns(lines, sample)
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        cells = columns.split(line) if columns else None
        yield number, cells or _split_words(line, pattern, len(columns.spans) if columns else width)


def _choose_pattern(data: list[str]) -> tuple[re.Pattern[str], int]:
    """The way of splitting on which most lines agree, and the number of cells in a full line."""
    patterns = [_BY_SPACES, _KEEPING_LABELS]
    has_gaps = sum(len(_BY_GAPS.findall(line)) > 1 for line in data) > 0.8 * len(data)
    if has_gaps and not any(NUMBERS_RUN_TOGETHER.search(line) for line in data[len(data) // 2 :]):
        patterns.insert(0, _BY_GAPS)
    tallies = {pattern: Counter(len(pattern.findall(line)) for line in data) for pattern in patterns}
    best = max(patterns, key=lambda pattern: max(tallies[pattern].values()))
    common = max(tallies[best].values())
    return best, max(width for width, count in tallies[best].items() if 2 * count > common)


def _split_words(line: str, pattern: re.Pattern[str], width: int) -> list[str]:
    cells: list[str] = pattern.findall(line)
    if cells and (len(cells) != width or cells[0][0] in "#%"):
        cells = line.split() if _ONLY_NUMBERS.fullmatch(line) else _split_odd_line(line, cells, width)
    return [cell.strip('"') for cell in cells] if '"' in line else cells


def _split_odd_line(line: str, cells: list[str], width: int) -> list[str]:
    """A header, a note, or a row with a longer label."""
    if COMMENT_MARK.match(line) and (colon := SETTING_NAME.search(line)):
        names = line[colon.end() :].split(", " if ", " in line else None)  # '# Columns: time, speed'
        return names if len(names) == width and not any(map(is_value, names)) else [line]
    has_values = any(map(is_value, COMMENT_MARK.sub("", line).split()[: width + 8]))
    if has_values and COMMENT_MARK.match(line) and not _is_header(line, width):
        return [line]
    for text in dict.fromkeys([COMMENT_MARK.sub("", line), line]):
        for pattern in (_BY_GAPS, _BY_SPACES, _KEEPING_UNITS, _KEEPING_LABELS):
            found: list[str] = pattern.findall(text)
            if len(found) == width and not (pattern is _BY_GAPS and NUMBERS_RUN_TOGETHER.search(text)):
                return found
    # R writes a header with no cell above the row names.
    return cells if has_values or len(cells) < width else [line]


def _is_header(line: str, width: int) -> bool:
    cells = _BY_GAPS.findall(COMMENT_MARK.sub("", line))
    return len(cells) in (width - 1, width) and len(cells) > 1 and not any(map(is_value, cells))
