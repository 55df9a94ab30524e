"""Between a formula as people type it, with columns' names, and its tokens, with columns' indices."""

import difflib
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass

from ...limits import MAX_FORMULA_TOKENS, MAX_NUMERAL
from ...stats.errors import InputError
from .operations import CONSTANTS, FUNCTIONS, OPERATORS
from .parser import NUMBER, Token

# Python counts ² and ³ as letters, but here they are powers.
_WORD = r"[^\W\d²³][^\W²³]*"
_WORDS = re.compile(rf"{_WORD}(?:[ .]+[^\W²³]+)*")
_BRACKETED = re.compile(r"\[((?:[^\]]|\]\])*+)\]")
_SIGNS: dict[str, list[str]] = {
    "**": ["^"],
    **{sign: [sign] for sign in (*OPERATORS, "(", ")")},
    **{sign: ["-"] for sign in "−–"},
    **{sign: ["*"] for sign in "×·⋅"},
    "÷": ["/"],
    "²": ["^", "2"],
    "³": ["^", "3"],
    "√": ["sqrt"],
}
# Comparing longer names for likeness is slow.
_LONGEST_SUGGESTION = 40
_UNREADABLE = {
    ",": "A formula has no commas. Write decimals with a point, as in 2.5.",
    "[": "This square bracket is never closed.",
}


class TypingError(InputError):
    """The mistake is in the characters from `start` up to `end`."""

    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message)
        self.start, self.end = start, end


@dataclass(frozen=True)
class Typed:
    token: Token
    start: int
    end: int


def read_tokens(text: str, names: Sequence[str]) -> list[Typed]:
    """It stops just past the limit on tokens, for the parser to refuse."""
    typed: list[Typed] = []
    # The field opens with an equals sign, and people type their own after it.
    at = len(text) - len(text.lstrip(f"={string.whitespace}"))
    while at < len(text) and len(typed) <= MAX_FORMULA_TOKENS:
        if text[at].isspace():
            at += 1
            continue
        typed += _tokens_at(text, at, names)
        at = typed[-1].end
    return typed


def _tokens_at(text: str, at: int, names: Sequence[str]) -> list[Typed]:
    if sign := next((sign for sign in _SIGNS if text.startswith(sign, at)), None):
        return [Typed(token, at, at + len(sign)) for token in _SIGNS[sign]]
    if number := NUMBER.match(text, at):
        if len(number[0]) > MAX_NUMERAL:
            raise TypingError(f"A number has {MAX_NUMERAL} characters at most.", *number.span())
        return [Typed(number[0], *number.span())]
    if bracketed := _BRACKETED.match(text, at):
        name = bracketed[1].replace("]]", "]")
        column = _column_named(name, names, *bracketed.span())
        if column is None:
            raise TypingError(_no_such_column(name, names), *bracketed.span())
        return [Typed(column, *bracketed.span())]
    if words := _WORDS.match(text, at):
        return [_longest_name(text, words, names)]
    usual = f"“{text[at]}” has no meaning in a formula. If it is in a column's name, put the name in square brackets."
    raise TypingError(_UNREADABLE.get(text[at], usual), at, at + 1)


def _longest_name(text: str, words: re.Match[str], names: Sequence[str]) -> Typed:
    """A column's name may be several words, as in body mass/2."""
    start = words.start()
    ends = [start + word.end() for word in re.finditer(r"[^ .]+", words[0])]
    first = text[start : ends[0]]
    is_called = text[ends[0] :].lstrip().startswith("(")
    if is_called and first.lower() in FUNCTIONS:
        return Typed(first.lower(), start, ends[0])
    lengths = {len(name) for name in names}
    for end in (end for end in reversed(ends) if end - start in lengths):
        # A column named E must not take the place of the constant e.
        if text[start:end] in CONSTANTS and text[start:end] not in names:
            break
        if (column := _column_named(text[start:end], names, start, end)) is not None:
            return Typed(column, start, end)
    word = "pi" if first == "π" else first.lower()
    if word in FUNCTIONS or word == "pi" or first == "e":
        return Typed(word, start, ends[0])
    if word == "log":
        raise TypingError("Say which logarithm: ln for the natural one, or log10.", start, ends[0])
    if is_called and not any(name.startswith(first) for name in names):
        raise TypingError(f"There is no function {first}. There are {', '.join(FUNCTIONS)}.", start, ends[0])
    raise TypingError(_no_such_column(words[0], names), *words.span())


def _column_named(name: str, names: Sequence[str], start: int, end: int) -> int | None:
    """Capitals matter only where they tell two columns apart, as with t and T."""
    alike = [
        index
        for index, other in enumerate(names)
        if len(other) == len(name) and other.lower() == name.lower()
    ]
    found = [index for index in alike if names[index] == name] or alike
    if len(found) > 1:
        raise TypingError(f"More than one column is named “{name}”. Rename one of them.", start, end)
    return found[0] if found else None


def _no_such_column(name: str, names: Sequence[str]) -> str:
    short = [other for other in names if len(other) <= _LONGEST_SUGGESTION]
    close = [other for other in names if other.startswith(name)] or difflib.get_close_matches(name, short, 1)
    hint = f" Did you mean {written_name(close[0])}?" if close else ""
    return f"No column is named “{name}”.{hint}"


def written_name(name: str) -> str:
    """As a formula must have it."""
    is_plain = _WORDS.fullmatch(name) and name not in (*CONSTANTS, *FUNCTIONS)
    return name if is_plain else f"[{name.replace(']', ']]')}]"


def written(tokens: Sequence[Token], names: Sequence[str]) -> str:
    """The formula with today's names, which reads back as the same calculation."""
    # A column can be given a constant's name after the formula was typed.
    hidden = {"e": "exp(1)", "pi": "π"}
    parts = []
    for before, token in zip(["(", *tokens], tokens, strict=False):
        if isinstance(token, int):
            parts.append(written_name(names[token]))
        elif token in ("+", "-") and before not in (*OPERATORS, "("):
            parts.append(f" {token} ")
        else:
            parts.append(hidden.get(token, token) if token in names else token)
    return "".join(parts)
