"""A computed column's formula as Python or R. It is written from the tokens, so no typed text but digits enters it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..scene.computed.operations import CONSTANTS, FUNCTIONS
from ..scene.computed.parser import NUMBER, Token
from .column_text import exact_numbers
from .languages import PYTHON, Language

# Both languages give these signs the precedence that a formula does.
_SIGNS = {"+": " + ", "-": " - ", "*": " * ", "/": " / ", "(": "(", ")": ")"}
_IN_R = _SIGNS | {name: name for name in FUNCTIONS} | {"ln": "log", "^": "^", "pi": "pi", "e": "exp(1)"}
_IN_PYTHON = (
    _SIGNS
    | {name: f"np.{name}" for name in (*FUNCTIONS, *CONSTANTS)}
    | {"ln": "np.log", "asin": "np.arcsin", "acos": "np.arccos", "atan": "np.arctan", "^": " ** "}
)


@dataclass
class ScriptFormula:
    name: str
    code: str
    gaps: str  # the rows where it has no value, if any


def formula_code(tokens: Sequence[Token], names: Mapping[int, str], language: Language) -> str:
    """`names` has the script's name for each input."""
    words = _IN_PYTHON if language is PYTHON else _IN_R
    parts = []
    for before, token in zip(["(", *tokens], tokens, strict=False):
        if isinstance(token, int):
            parts.append(language.data_column.format(names[token]))
        elif NUMBER.fullmatch(token):
            parts.append(exact_numbers([float(token)], whole=language.whole)[0])
        elif token == "-" and before in ("(", "+", "-", "*", "/", "^"):
            parts.append("-")
        else:
            parts.append(words[token])
    return "".join(parts)
