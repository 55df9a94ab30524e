"""Text whose cells are separated by spaces, where a space may also be part of a label or a name."""

import re
from collections import Counter
from collections.abc import Iterator

from .cells import is_value
from .fixed_width import cut, find_cuts
from .grid import NumberedRow

Span = tuple[int, int]

_QUOTED = r'"[^"]*"'
_WORD = r"[^\W\d]\S*"
_BY_GAPS = re.compile(rf"{_QUOTED}|[^ \t]+(?: [^ \t]+)*")
_BY_SPACES = re.compile(rf"{_QUOTED}|[^ \t]+")
_KEEPING_UNITS = re.compile(rf"{_QUOTED}|[^ \t]+(?: (?:\([^()]*\)|\[[^\[\]]*\]|(?:/|in) [^ \t]+))?")
_KEEPING_LABELS = re.compile(rf"{_QUOTED}|{_WORD}(?: (?!NA\b){_WORD})*|[^ \t]+")
NUMBERS_RUN_TOGETHER = re.compile(r"(?:^|\s)[-+.,\d]*\d [-+.]?\d[-+.,\deE]*(?:\s|$)")
_ONLY_NUMBERS = re.compile(r"[-+.,\deE\s]*")
_COMMENT_MARK = re.compile(r"^\s*[#%]+\s*")


def split_aligned(lines: list[str], sample: list[str]) -> Iterator[NumberedRow]:
    data = [line for line in sample if any(map(is_value, line.split()))] or sample
    pattern, width = _choose_pattern(data)
    spans = _column_spans(data, pattern, width)
    cuts = find_cuts(lines, sample)
    width = len(cuts) or width
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        if cuts and not _COMMENT_MARK.match(line) and (cells := cut(line, cuts)):
            yield number, cells
            continue
        cells = pattern.findall(line)
        if cells and (len(cells) != width or cells[0][0] in "#%"):
            cells = line.split() if _ONLY_NUMBERS.fullmatch(line) else _split_odd_line(line, cells, width)
        if 0 < len(cells) < width and "  " in line.expandtabs() and any(map(is_value, cells)):
            cells = _place(line, pattern, spans) or cells
        yield number, [cell.strip('"') for cell in cells] if '"' in line else cells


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


def _column_spans(data: list[str], pattern: re.Pattern[str], width: int) -> list[Span]:
    """The characters that each column covers, or nothing if the columns are not lined up."""
    rows = [[match.span() for match in pattern.finditer(line.expandtabs())] for line in data]
    columns = zip(*(row for row in rows if len(row) == width), strict=True)
    spans = [(min(start for start, _ in column), max(end for _, end in column)) for column in columns]
    return spans if all(spans[index][1] < spans[index + 1][0] for index in range(len(spans) - 1)) else []


def _split_odd_line(line: str, cells: list[str], width: int) -> list[str]:
    """A header, a note, or a row with a longer label."""
    has_values = any(map(is_value, line.split()[: width + 8]))
    if has_values and _COMMENT_MARK.match(line) and not _is_header(line, width):
        return [line]
    for text in dict.fromkeys([_COMMENT_MARK.sub("", line), line]):
        for pattern in (_BY_GAPS, _BY_SPACES, _KEEPING_UNITS, _KEEPING_LABELS):
            found: list[str] = pattern.findall(text)
            if len(found) == width and not (pattern is _BY_GAPS and NUMBERS_RUN_TOGETHER.search(text)):
                return found
    # R writes a header with no cell above the row names.
    return cells if has_values or len(cells) < width else [line]


def _is_header(line: str, width: int) -> bool:
    cells = _BY_GAPS.findall(_COMMENT_MARK.sub("", line))
    return len(cells) in (width - 1, width) and len(cells) > 1 and not any(map(is_value, cells))


def _place(line: str, pattern: re.Pattern[str], spans: list[Span]) -> list[str] | None:
    """Each cell in the column that it stands under, if it stands under exactly one."""
    cells = [""] * len(spans)
    index = 0
    for match in pattern.finditer(line.expandtabs()):
        while index < len(spans) and spans[index][1] <= match.start():
            index += 1
        if sum(start < match.end() for start, _ in spans[index : index + 2]) != 1:
            return None
        cells[index] = match.group()
        index += 1
    return cells
