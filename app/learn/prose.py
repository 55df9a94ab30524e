"""A lesson's text: paragraphs, with **emphasis**, [[terms]] and {measures}. Everything else is plain text."""

import re
from dataclasses import dataclass
from typing import Literal

from ..content.glossary import glossary
from ..stats.errors import InputError
from .measures import Gauge, describe

_MARKED = re.compile(r"\*\*(?P<strong>.+?)\*\*|\[\[(?P<term>.+?)\]\]|\{(?P<measure>.+?)\}")
_AT_END = "end."


@dataclass
class Run:
    kind: Literal["plain", "strong", "term"]
    text: str
    key: str = ""


def paragraphs(text: str, start: Gauge | None = None, end: Gauge | None = None) -> list[list[Run]]:
    """`{r}` is read from the scene at the start, and `{end.r}` from the one that did the task."""
    return [
        _runs(re.sub(r"[ \t\n]+", " ", block), start, end) for block in re.split(r"\n\s*\n", text.strip())
    ]


def _runs(text: str, start: Gauge | None, end: Gauge | None) -> list[Run]:
    runs, position = [], 0
    for match in _MARKED.finditer(text):
        runs.append(_plain(text[position : match.start()]))
        position = match.end()
        if match["strong"]:
            runs.append(Run("strong", match["strong"]))
        elif match["term"]:
            runs.append(_term(match["term"]))
        else:
            runs.append(_measure(match["measure"], start, end))
    return [*runs, _plain(text[position:])]


def _plain(text: str) -> Run:
    """A line does not break at an equals sign."""
    return Run("plain", text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}"))


def _term(marked: str) -> Run:
    key, _, words = marked.partition("|")
    if key not in glossary():
        raise InputError(f"[[{key}]] is not a term. The terms are {', '.join(sorted(glossary()))}.")
    return Run("term", words or glossary()[key].name, key)


def _measure(marked: str, start: Gauge | None, end: Gauge | None) -> Run:
    name = marked.removeprefix(_AT_END)
    describe(name)
    gauge = end if marked.startswith(_AT_END) else start
    if gauge is None:
        raise InputError(f"{{{marked}}} has no value yet where it is used.")
    return Run("plain", gauge.text(name))
