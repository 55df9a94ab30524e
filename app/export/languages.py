"""How Python and R write the few things that a script is made of. Users' text enters a script only through here."""

import keyword
import re
import textwrap
import unicodedata
from dataclasses import dataclass

from ..limits import MAX_ROWS
from ..stats.transforms import TransformName

WIDTH = 88
LONGEST_NAME = 24
RESERVED = (*keyword.kwlist, "function", "next", "repeat")
_NOT_PLAIN = re.compile(r'["\\]|[^ -~]')
_PLAIN_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}


@dataclass(frozen=True)
class Language:
    """The strings with braces are formats."""

    template: str
    missing: str
    whole: str  # what follows a whole number
    opening: str
    closing: str
    indent: str
    column: str  # of the table that `with_terms` is given
    data_column: str
    power: str
    exp: str
    indicator: str
    transforms: dict[TransformName, str]
    ascii_only: bool
    most_in_a_statement: int

    def literal(self, text: str) -> str:
        return '"' + _NOT_PLAIN.sub(lambda match: self._escaped(match[0]), text) + '"'

    def vector(self, items: list[str], depth: int = 1) -> str:
        """On one line if it is short, else in rows of equal count. `depth` is that of the line it starts on."""
        if sum(map(len, items)) + 2 * len(items) < WIDTH - LONGEST_NAME:
            return self.opening + ", ".join(items) + self.closing
        outer, inner = self.indent * depth, self.indent * (depth + 1)
        step = max(1, (WIDTH - len(inner)) // (max(map(len, items)) + 2))
        rows = ",\n".join(
            inner + ", ".join(items[start : start + step]) for start in range(0, len(items), step)
        )
        return f"{self.opening}\n{rows}\n{outer}{self.closing}"

    def _escaped(self, character: str) -> str:
        if character in _PLAIN_ESCAPES:
            return _PLAIN_ESCAPES[character]
        if character.isprintable() and not self.ascii_only:
            return character
        # R has no way to hold a NUL, so it gets the sign for one.
        point = ord(character) or 0x2400
        return f"\\u{point:04x}" if point <= 0xFFFF else f"\\U{point:08x}"


PYTHON = Language(
    template="export/python.jinja",
    missing="None",
    # Powers of integers overflow silently in numpy.
    whole=".0",
    opening="[",
    closing="]",
    indent="    ",
    column='table["{}"]',
    data_column='data["{}"]',
    power="{} ** {}",
    exp="np.exp({})",
    indicator="({} == {}).astype(float)",
    transforms={"log": "np.log({})", "log10": "np.log10({})", "sqrt": "np.sqrt({})", "reciprocal": "1 / {}"},
    ascii_only=False,
    most_in_a_statement=MAX_ROWS,
)
R = Language(
    template="export/r.jinja",
    missing="NA",
    whole="",
    opening="c(",
    closing=")",
    indent="  ",
    column="table${}",
    data_column="data${}",
    power="{}^{}",
    exp="exp({})",
    indicator="as.numeric({} == {})",
    transforms={"log": "log({})", "log10": "log10({})", "sqrt": "sqrt({})", "reciprocal": "1 / {}"},
    # R reads a file in the computer's own encoding.
    ascii_only=True,
    # R parses a statement afresh at each of its lines, so a long one takes time that grows with its square.
    most_in_a_statement=500,
)
LANGUAGES = {"python": PYTHON, "r": R}


def identifier(text: str, otherwise: str) -> str:
    """A name that both languages take without quotes: 'Load (kN)' gives load_kn."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    name = "_".join(re.findall("[a-z0-9]+", letters))[:LONGEST_NAME].rstrip("_")
    return name if name[:1].isalpha() and name not in RESERVED else f"{otherwise}_{name}".rstrip("_")


def comment(text: str) -> str:
    """Lines that all begin with #, whatever the text holds."""
    shown = "".join(character if character.isprintable() else " " for character in text)
    return textwrap.fill(" ".join(shown.split()), WIDTH, initial_indent="# ", subsequent_indent="# ")
