"""Data as a textbook prints them, rewritten as lines of cells that are separated by tabs."""

import re

from ..shapes import plain

LONGEST_TEXT = 2_000_000

_NUMBER = r"[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?:[eE][-+]?\d+)?"
_COMMA_NUMBER = r"[-+]?\d+(?:[.,]\d+)*"
_POINT = re.compile(rf"\( *({_NUMBER}(?: *, *{_NUMBER})+|{_COMMA_NUMBER}(?: *; *{_COMMA_NUMBER})+) *\)")
_NAMES = re.compile(r"\( *([^\W\d][^(),;]{0,40}(?:[,;] *[^\W\d][^(),;]{0,40})+)\)")
_NAMED_LIST = re.compile(r"([^\W\d][^:=\t,;]{0,60}?) *(?::|=|<-) *c?[\[({]? *([-+.\d][-+.\deE,; ]*)[\])}]?;?")


def as_tab_separated(text: str) -> str | None:
    """None unless the text is points such as '(1, 4); (2, 7)', or lists such as 'x = 1, 2' and 'y = 4, 7'."""
    if len(text) > LONGEST_TEXT or not any(sign in text for sign in "(:=<"):
        return None
    text = plain(text).strip()
    return _from_lists(text) or _from_points(text)


def _from_points(text: str) -> str | None:
    points = _POINT.findall(text)
    around = _POINT.sub("", text)
    # A table may have such a point in each row, but then it has as many numbers around them.
    if len(points) < 2 or len(re.findall(r"\d+(?:\.\d+)?", around)) >= len(points) or '"' in around:
        return None
    names = _NAMES.findall(text[: text.index(points[0])])[-1:]
    return "\n".join("\t".join(_split(point)) for point in [*names, *points])


def _from_lists(text: str) -> str | None:
    lines = [line.strip() for line in text.split("\n", 8) if line.strip()]
    matches = [match for line in lines if (match := _NAMED_LIST.fullmatch(line))]
    lists = [[match[1], *_split(match[2].rstrip(" .;"))] for match in matches]
    if len(matches) < max(2, len(lines)) or len({len(cells) for cells in lists}) > 1 or len(lists[0]) < 4:
        return None
    return "\n".join(map("\t".join, zip(*lists, strict=True)))


def _split(cells: str) -> list[str]:
    separator = next((mark for mark in (";", ",") if mark in cells), None)
    return [cell.strip() for cell in cells.split(separator)]
