"""A lesson's text as HTML: paragraphs, with **emphasis**, [[glossary entries]] and {measures}. The rest is plain text."""

import re

from markupsafe import Markup

from ..content.glossary import glossary
from ..explain.markup import define
from ..stats.errors import InputError
from .measures import MeasuredScene, find_measure

_TERM = r"\[\[.+?\]\]"
_MARKED = re.compile(rf"(\*\*.+?\*\*|{_TERM}|\{{.+?\}})")
_ALL_EMPHASIS = re.compile(r"\*\*(?:(?!\*\*).)+\*\*")
_AT_END = "end."


def paragraphs(text: str, start: MeasuredScene | None = None, end: MeasuredScene | None = None) -> Markup:
    """A paragraph that is all emphasis is set apart, as a formula."""
    html = Markup()
    for block in re.split(r"\n\s*\n", text.strip()):
        block = _on_one_line(block)
        tags = '<p class="formula">{}</p>' if _ALL_EMPHASIS.fullmatch(block) else "<p>{}</p>"
        html += Markup(tags).format(inline(block, start, end))
    return html


def inline(text: str, start: MeasuredScene | None = None, end: MeasuredScene | None = None) -> Markup:
    """`{r}` is read from the scene at the start, and `{end.r}` from the one that did the task."""
    # The split puts plain text at the even positions, and marked text at the odd ones.
    pieces = enumerate(_MARKED.split(_on_one_line(text)))
    return Markup().join(_marked(piece, start, end) if i % 2 else _plain(piece) for i, piece in pieces)


def with_plain_terms(text: str) -> str:
    """Each [[glossary entry]] becomes its words alone."""
    return re.sub(_TERM, lambda found: _key_and_words(found[0])[1], text)


def _key_and_words(term: str) -> tuple[str, str]:
    key, _, words = term[2:-2].partition("|")
    if key not in glossary():
        raise InputError(f"[[{key}]] is not a term. The terms are {', '.join(sorted(glossary()))}.")
    return key, words or glossary()[key].name


def _on_one_line(text: str) -> str:
    return re.sub(r"[ \t\n]+", " ", text.strip())


def _plain(text: str) -> str:
    """A line does not break at an equals sign."""
    return text.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}")


def _marked(piece: str, start: MeasuredScene | None, end: MeasuredScene | None) -> str:
    if piece.startswith("**"):
        return Markup("<strong>{}</strong>").format(piece[2:-2])
    if piece.startswith("[["):
        return define(*_key_and_words(piece))
    name = piece[1:-1].removeprefix(_AT_END)
    find_measure(name)
    scene = end if piece[1:].startswith(_AT_END) else start
    if scene is None:
        raise InputError(f"{piece} has no value yet where it is used.")
    return scene.text(name)
