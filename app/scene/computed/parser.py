"""From a formula's tokens to its tree. A token is a column's index, or a number, word or sign as text."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...limits import LARGEST_VALUE, MAX_FORMULA_DEPTH, MAX_FORMULA_TOKENS
from ...stats.errors import InputError
from .operations import CONSTANTS, FUNCTIONS, NEGATIVE, OPERATORS

Token = int | str
NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")


class FormulaError(InputError):
    """`at` is the index of the token to point at. Past the last token, it points at the end."""

    def __init__(self, message: str, at: int) -> None:
        super().__init__(message)
        self.at = at


@dataclass(frozen=True)
class Reference:
    column: int


@dataclass(frozen=True)
class Constant:
    value: float


@dataclass(frozen=True)
class Call:
    operation: str  # a key of OPERATIONS
    arguments: tuple["Node", ...]


Node = Reference | Constant | Call


def parse(tokens: Sequence[Token]) -> Node:
    if len(tokens) > MAX_FORMULA_TOKENS:
        raise FormulaError(
            f"A formula holds {MAX_FORMULA_TOKENS} numbers, names and signs at most. Split it into two columns.",
            MAX_FORMULA_TOKENS,
        )
    return _Parser(tokens).whole()


class _Parser:
    """Each method reads one level of precedence. As in mathematics, -x^2 is -(x^2), and 2^3^2 is 2^(3^2)."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self._tokens, self._at, self._depth = tokens, 0, 0

    def whole(self) -> Node:
        tree = self._sum()
        if self._next == ")":
            raise FormulaError("This bracket closes nothing.", self._at)
        self._refuse_more()
        return tree

    @property
    def _next(self) -> Token | None:
        return self._tokens[self._at] if self._at < len(self._tokens) else None

    def _take(self, *signs: str) -> str:
        """Moves past the next token if it is one of these."""
        token = self._next
        if token not in signs:
            return ""
        self._at += 1
        return str(token)

    def _refuse_more(self) -> None:
        if self._next is not None:
            raise FormulaError("A sign is missing before this. To multiply, write *.", self._at)

    def _nested(self, read: Callable[[], Node]) -> Node:
        self._depth += 1
        if self._depth > MAX_FORMULA_DEPTH:
            raise FormulaError(
                f"A formula can be {MAX_FORMULA_DEPTH} levels deep at most. Split it into two columns.",
                self._at - 1,
            )
        node = read()
        self._depth -= 1
        return node

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._take("+", "-"):
            node = Call(sign, (node, self._product()))
        return node

    def _product(self) -> Node:
        node = self._signed()
        while sign := self._take("*", "/"):
            node = Call(sign, (node, self._signed()))
        return node

    def _signed(self) -> Node:
        if self._take("-"):
            return Call(NEGATIVE, (self._nested(self._signed),))
        base = self._value()
        return Call("^", (base, self._nested(self._signed))) if self._take("^") else base

    def _value(self) -> Node:
        token, at = self._next, self._at
        if token == "(":
            return self._bracketed()
        if token is None:
            raise FormulaError("The formula ends too soon. It needs a number or a column here.", at)
        if token in (*OPERATORS, ")"):
            raise FormulaError("A number or a column is missing before this.", at)
        self._at += 1
        if isinstance(token, int):
            return Reference(token)
        if token in FUNCTIONS:
            if self._next != "(":
                raise FormulaError(f"{token} needs brackets after it, as in {token}(x).", at)
            return Call(token, (self._bracketed(),))
        if token in CONSTANTS:
            return Constant(CONSTANTS[token])
        if not NUMBER.fullmatch(token):
            raise FormulaError(f"“{token}” is not a number, a function or a sign.", at)
        if float(token) > LARGEST_VALUE:
            raise FormulaError(f"This number is too large: the limit is {LARGEST_VALUE:g}.", at)
        return Constant(float(token))

    def _bracketed(self) -> Node:
        opening = self._at
        self._at += 1
        inside = self._nested(self._sum)
        if not self._take(")"):
            self._refuse_more()
            raise FormulaError("This bracket is never closed.", opening)
        return inside
