"""What a cell looks like, before its column decides what it means.

A cell's shape is its text with every digit turned to 9. A column of 100,000 numbers has only a few shapes, so
the patterns here run a few times, not 100,000.
"""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Kinds = NDArray[np.int8]
EMPTY, MISSING, TEXT, NUMBER, DATE, CLOCK = range(6)  # from NUMBER up, a cell is a value

# Joins a column into one string, for operations on all its cells at once. No cell contains it.
JOINT = "\0"
LONGEST_VALUE = 80

_NINES = bytes.maketrans(b"012345678", b"999999999")
_LOOKALIKES = {
    **dict(zip("０１２３４５６７８９．，＋％", "0123456789.,+%", strict=True)),
    **dict.fromkeys("−–—‐‑－", "-"),
    **dict.fromkeys("\u00a0\u2009\u202f", " "),
    "’": "'",
}

_CURRENCY = (
    r"(?:[A-Z]{0,2}\$|[€£¥₹₩₽₺₪₫₱฿]|USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|SEK|NOK|DKK|PLN|kr\.?|zł|Kč|Rs\.?)"
)
_SYMBOL = (
    r"(?:[pnµμumcdhkMG]?(?:mol|Hz|Pa|bar|eV|Wh|Ohm|ohm|cal|rad|sec|Bq|[gmsAVWJNKLlTFHCMΩΩ])|[°º] ?[CF]?|%|‰"
    r"|deg(?:ree)?s?(?: ?[CF])?|min(?:ute)?s?|h|hrs?|hours?|seconds?|days?|weeks?|months?|y(?:ea)?rs?"
    r"|in|inch(?:es)?|ft|feet|yd|mi|miles?|lbs?|pounds?|oz|mph|kph|mpg|psi|atm|mmHg|rpm|bpm|pp[mb]|dB|lu?x"
    r"|(?:kilo|centi|milli)?(?:met(?:er|re)|gram|lit(?:er|re))s?|volts?|amps?|dollars?|percent|counts?)"
    r"(?:[²³]|\^-?\d)?"
)
UNIT = re.compile(rf"{_CURRENCY}|{_SYMBOL}(?:[/·*]{_SYMBOL}){{0,3}}")
NUMBER_SHAPE = re.compile(
    rf"(?P<bracket>(?:{_CURRENCY} *)?\()?(?P<sign>[-+] ?)?(?:(?P<before>{_CURRENCY}) *(?P<late_sign>-)?)?"
    r"(?P<figure>(?P<digits>9+(?:[ ']999(?!9))*(?:[.,]9+)*\.?|[.,]9+)(?:[eE][-+]?9+)?)"
    rf"(?P<last_sign>-)? *(?P<after>{UNIT.pattern})?(?(bracket)\))"
)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"99?(?:st|nd|rd|th)?\.?"
_CLOCK = r"9{1,4}:99(?::99)?(?:[.,]9+)?(?: ?[ap]m)?"
_DATE = (
    r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?"
    r"(?:(?:99?|9999)(?P<mark>[-/]|\. ?)99?(?P=mark)(?:99?|9999)|9999[-/]99|99?/9999"
    rf"|(?:{_DAY}[-/ ]?)?{_MONTH}[-/, ]{{0,2}}99(?:99)?|{_MONTH}[-/ ]{_DAY}[-/, ]{{1,2}}99(?:99)?"
    rf"|9999[-/ ]{_MONTH}(?:[-/ ]99?)?)(?:(?:T|,? +){_CLOCK} ?(?:Z|UTC|[-+]99(?::?99)?)?)?"
)
_MISSING = (
    r"[-*?._=:/]+|-[-+ ]+|#?n[./]?[ad]\.?|<na>|-?nan|nat|null|none|nil|missing|no data|k\.a\.|\\n"
    r"|[-+]?(?:inf|infinity|∞)|#+|#[a-z/9]+[!?]|#nv|err:999"
)
_KIND = re.compile(
    rf"(?P<missing>(?i:{_MISSING}))|(?P<date>(?i:{_DATE}))|(?P<clock>(?i:{_CLOCK}))"
    rf"|(?P<number>{NUMBER_SHAPE.pattern})"
)
_KIND_OF_GROUP: dict[str | None, int] = {"missing": MISSING, "date": DATE, "clock": CLOCK, "number": NUMBER}


def plain(text: str) -> str:
    """Typographic digits, signs and spaces as their ASCII twins. NFKC would also turn 10² into 102."""
    if not text.isascii():
        for lookalike, twin in _LOOKALIKES.items():
            text = text.replace(lookalike, twin)
    return text


def shapes_of(cells: Iterable[str]) -> list[str]:
    return plain(JOINT.join(cells)).encode().translate(_NINES).decode().split(JOINT)


def kind_of(shape: str) -> int:
    if not shape:
        return EMPTY
    match = _KIND.fullmatch(shape) if len(shape) <= LONGEST_VALUE else None
    return _KIND_OF_GROUP[match.lastgroup] if match else TEXT


def kinds_of(cells: list[str]) -> Kinds:
    shapes = shapes_of(cells)
    known = {shape: kind_of(shape) for shape in set(shapes)}
    return np.frombuffer(bytes(map(known.__getitem__, shapes)), dtype=np.int8)[: len(cells)]


def is_value(cell: str) -> bool:
    return kind_of(shapes_of([cell.strip()])[0]) >= NUMBER


def quoted(text: str) -> str:
    """Users' text as a note shows it: on one line, and short."""
    line = " ".join(text[:200].split())
    return f"“{line[:39]}…”" if len(line) > 40 else f"“{line}”"
