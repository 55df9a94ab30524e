"""Text whose columns are lined up under a header, as R, pandas and old programs print them."""

import re
from itertools import pairwise

from .cells import is_value

LINES_TO_FIND_HEADER = 500
LONGEST_LINE = 2000


def find_cuts(lines: list[str], sample: list[str]) -> list[int]:
    """Where each column starts, by the blank channels that run down the page. Empty if there are none."""
    counts = [_count_values(line) for line in sample]
    enough = max(1, (sorted(counts or [0])[len(counts) // 2] + 1) // 2)
    top = [line for line in lines[:LINES_TO_FIND_HEADER] if line.strip(" -=")]
    header = next((a for a, b in pairwise(top) if not _count_values(a) and _count_values(b) >= enough), "")
    data = [line for line, count in zip(sample, counts, strict=True) if count >= enough]
    text = "".join([header, *data])
    if not 0 < len(header) <= LONGEST_LINE or "  " not in text or "\t" in text or '"' in text:
        return []
    inked = _inked(data)
    cuts: list[int] = []
    for match in re.finditer(r"\S+", _inked([header, inked])):
        start, end = match.span()
        # The last word of a name may hang past its column's cells.
        overhangs = not inked[start:end].strip() and header[max(0, start - 2) : start].strip()
        if not (cuts and overhangs):
            cuts.append(start)
    for left, right in pairwise([*cuts, None]):
        if _holds_two_columns(header[left:right], [line[left:right] for line in data]):
            return []
    return cuts if len(cuts) > 1 else []


def cut(line: str, cuts: list[int]) -> list[str] | None:
    """The line's cells, unless a word or a number lies across two columns."""
    places = [0]
    for place in cuts[1:]:
        if line[place : place + 1].strip():
            # A cell that is set to the right may be longer than any in the sample.
            start = line.rfind(" ", 0, place) + 1
            if start < place and not line[places[-1] : start].strip():
                return None
            places.append(start)
        else:
            places.append(place)
    return [line[start:end] for start, end in pairwise([*places, None])]


def _count_values(line: str) -> int:
    return sum(map(is_value, line[:LONGEST_LINE].split()))


def _inked(lines: list[str]) -> str:
    """A mark wherever any of the lines has one."""
    width = max(map(len, lines), default=0)
    places = zip(*(line.ljust(width) for line in lines), strict=True)
    return "".join(" " if set(place) == {" "} else "x" for place in places)


def _holds_two_columns(name: str, cells: list[str]) -> bool:
    """Columns that are only roughly lined up run into each other."""
    split = [words for cell in cells if len(words := cell.split()) > 1 and not is_value(cell)]
    if any(all(map(is_value, words)) for words in split):
        return True
    with_values = sum(any(map(is_value, words)) for words in split)
    return len(name.split()) > 1 and 2 * with_values > len(cells)
