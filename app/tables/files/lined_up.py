"""Text whose columns are lined up, as R, pandas and old programs print them."""

import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from operator import itemgetter

from ..cells import is_value

LINES_TO_FIND_HEADER = 500
LONGEST_LINE = 2000

COMMENT_MARK = re.compile(r"^\s*[#%]+\s*")
SETTING_NAME = re.compile(r"[:=](?:\s+|$)")
# Fortran fills a field with stars when it has no number for it, and they can touch the cells beside them.
_STARS = re.compile(r"\*{3,}")
_WORD = re.compile(r"\*{3,}|(?:(?!\*{3})\S)+")
_NUMBER_START = re.compile(r"(?:^|\s)[-+$]?\.?\d")
_PHRASE = re.compile(r"\S+(?: \S+)*")


@dataclass(frozen=True)
class Span:
    start: int
    end: int

    def overlap(self, match: re.Match[str]) -> int:
        """In characters. If it is negative, that is the distance between the two."""
        return min(self.end, match.end()) - max(self.start, match.start())


class LinedUpColumns:
    def __init__(self, spans: list[Span]) -> None:
        self.spans = spans
        cuts = [span.end for span in spans[:-1]]
        self._cut = itemgetter(*(slice(start, end) for start, end in pairwise([0, *cuts, None])))
        self._blank_channels = re.compile(
            "".join(f".{{{end - start - 1}}} " for start, end in pairwise([-1, *cuts]))
        )

    def split(self, line: str) -> list[str] | None:
        """The line's cells by their positions. None if it does not follow the columns."""
        line = line.expandtabs()
        if len(line) > LONGEST_LINE:
            return None
        if mark := COMMENT_MARK.match(line):
            comment = " " * mark.end() + line[mark.end() :]
            is_prose = SETTING_NAME.search(comment) or any(map(is_value, _PHRASE.findall(comment)))
            return None if is_prose else self._place_names(comment)
        if not _NUMBER_START.search(line):
            return self._place_names(line)
        if "***" not in line and self._blank_channels.match(line):
            return list(self._cut(line))
        return self._place_values(line)

    def _nearest(self, match: re.Match[str]) -> int:
        overlaps = [span.overlap(match) for span in self.spans]
        return overlaps.index(max(overlaps))

    def _place_values(self, line: str) -> list[str] | None:
        cells = [""] * len(self.spans)
        for word in _WORD.finditer(line):
            under = [place for place, span in enumerate(self.spans) if span.overlap(word) > 0]
            if len(under) > 1 and not _STARS.match(word[0]):
                return None
            for place in under or [self._nearest(word)]:
                if is_value(cells[place]) and is_value(word[0]):
                    return None
                cells[place] = f"{cells[place]} {word[0]}".strip()
        return cells

    def _place_names(self, line: str) -> list[str] | None:
        phrases = list(_PHRASE.finditer(line))
        if len(phrases) == len(self.spans):
            return [phrase[0] for phrase in phrases]
        cells = [""] * len(self.spans)
        for phrase in phrases:
            under = [place for place, span in enumerate(self.spans) if span.overlap(phrase) > 0]
            for word in _WORD.finditer(line, *phrase.span()):
                place = self._nearest(word if len(under) > 1 else phrase)
                cells[place] = f"{cells[place]} {word[0]}".strip()
        if any(map(is_value, cells)):
            return None
        # Without a gap, or with a word for each column, the line was not typed to stand over the columns.
        is_loose = len(phrases) == 1 or (
            len(line.split()) == len(self.spans) and line[: self.spans[0].end].strip()
        )
        is_indented = not line[: self.spans[0].end].strip() and len(line.split()) < len(self.spans)
        return cells if not is_loose or is_indented else None


def find_columns(lines: list[str], sample: list[str]) -> LinedUpColumns | None:
    """By the blank channels that run down through the data. None if there are none."""
    counts = [_count_values(line) for line in sample]
    enough = max(1, (sorted(counts or [0])[len(counts) // 2] + 1) // 2)
    data = [line.expandtabs() for line, count in zip(sample, counts, strict=True) if count >= enough]
    top = [line.expandtabs() for line in lines[:LINES_TO_FIND_HEADER] if line.strip(" -=#")]
    header = next((a for a, b in pairwise(top) if not _count_values(a) and _count_values(b) >= enough), "")
    text = "".join([header, *data])
    if not data or "  " not in text or '"' in text or max(map(len, data)) > LONGEST_LINE:
        return None
    data = _without_stray_lines([_STARS.sub(lambda stars: " " * len(stars[0]), line) for line in data])
    spans = _inked_spans(data)
    if any(_holds_two_columns([line[span.start : span.end].split() for line in data]) for span in spans):
        return None
    spans = _join_labels(spans, data, header)
    return LinedUpColumns(spans) if len(spans) > 1 else None


def _count_values(line: str) -> int:
    return 0 if COMMENT_MARK.match(line) else sum(map(is_value, _WORD.findall(line[:LONGEST_LINE])))


def _without_stray_lines(data: list[str]) -> list[str]:
    """A title or a note may hold numbers too, but it stands at an end and writes across the channels."""
    if len(data) < 5:
        return data
    channels = len(_inked_spans(data[2:-2] if len(data) > 7 else data[1:-1]))
    for first, last in ((0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2)):
        kept = data[first : len(data) - last]
        dropped = [*data[:first], *data[len(data) - last :]]
        are_prose = all(2 * _count_values(line) <= len(line.split()) for line in dropped)
        if are_prose and len(_inked_spans(kept)) >= channels:
            return kept
    return data


def _inked_spans(data: list[str]) -> list[Span]:
    """The stretches in which any of the lines has a character."""
    ink = "".join(" " if set(place) == {" "} else "x" for place in zip_longest(*data, fillvalue=" "))
    return [Span(*match.span()) for match in re.finditer("x+", ink)]


def _join_labels(spans: list[Span], data: list[str], header: str) -> list[Span]:
    """The space in 'Runner A' and 'Runner B' is a channel too, but no name stands over what follows it."""
    joined = spans[:1]
    for span in spans[1:]:
        last = joined[-1]
        is_named = any(last.end <= word.start() < span.end for word in _WORD.finditer(header))
        left, right, both = (_holds_values(data, part) for part in (last, span, Span(last.start, span.end)))
        shares_a_name = header[last.start : last.end].strip() and (both or not left)
        if span.start - last.end == 1 and not is_named and (shares_a_name or not (left or right)):
            joined[-1] = Span(last.start, span.end)
        else:
            joined.append(span)
    return joined


def _holds_values(data: list[str], span: Span) -> bool:
    cells = [cell for line in data[:20] if (cell := line[span.start : span.end].strip())]
    return 2 * sum(map(is_value, cells)) > len(cells)


def _holds_two_columns(cells: list[list[str]]) -> bool:
    """Columns that are only roughly lined up run into each other."""
    split = [words for words in cells if len(words) > 1 and not is_value(" ".join(words))]
    with_values = sum(any(map(is_value, words)) for words in split)
    return any(all(map(is_value, words)) for words in split) or 2 * with_values > len(cells)
