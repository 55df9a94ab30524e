"""What kind of thing a cell looks like, before its column decides what it means. Patterns match its shape."""

import re
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .shapes import Shapes, shape_of
from .units import CURRENCY, UNIT

Kinds = NDArray[np.int8]
EMPTY, MISSING, TEXT, NUMBER, DATE, TIME = range(6)  # from NUMBER up, a cell is a value

LONGEST_VALUE = 80

_WITH_UNCERTAINTY = re.compile(r"\(?(.+?) ?± ?([\d.,]+(?:[eE][-+]?\d+)?)\)?(.*)")

# The power of ten that each stands for, as in $1.5M.
MULTIPLIERS = {
    **dict.fromkeys(["k", "K", "thousand"], 3),
    **dict.fromkeys(["m", "M", "MM", "mn", "Mio", "Mio.", "million", "Million"], 6),
    **dict.fromkeys(["B", "bn", "Bn", "Mrd", "Mrd.", "billion", "Billion"], 9),
    **dict.fromkeys(["T", "tn", "trillion", "Trillion"], 12),
}
NUMBER_SHAPE = re.compile(
    rf"(?P<bracket>(?:(?P<outside>{CURRENCY}) *)?\()?(?P<sign>[-+] ?)?"
    rf"(?:(?P<before>{CURRENCY}) *(?P<late_sign>-)?)?"
    r"(?P<figure>(?P<digits>9+(?:[ ']999(?!9))*(?:[.,]9+)*\.?|[.,]9+)(?:[eE][-+]?9+)?)(?P<last_sign>-)? *"
    rf"(?:(?P<multiplier>{'|'.join(map(re.escape, MULTIPLIERS))})(?: ?(?P<last_currency>{CURRENCY}))?"
    rf"|(?P<after>{UNIT}))?(?(bracket)\))"
)

MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?"
)
CLOCK = (
    r"(?P<first>9{0,4}):(?P<second>99)(?::(?P<third>99))?(?:[.,](?P<fraction>9{1,9}))?"
    r"(?: ?(?P<half>[ap])\.?m\.?)?"
)
TIME_SHAPE = re.compile(rf"(?:(?P<days>9+) ?d(?:ays?)?,? )?{CLOCK}", re.I)
SPELLED_TIME_SHAPE = re.compile(
    r"(?:(?P<hours>9+) ?h(?:rs?|ours?)? ?)?(?:(?P<minutes>9+) ?m(?:ins?|inutes?)? ?)?"
    r"(?:(?P<seconds>9+)(?:[.,](?P<fraction>9{1,9}))? ?(?:s|secs?|seconds?)?)?",
    re.I,
)
WEEKDAY = r"(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,? )?"
CLOCK_AFTER_DAY = (
    rf"(?:(?:T|,? +| at |_){CLOCK} ?(?:Z|GMT|UTC|(?-i:[A-Z]{{1,4}}T))? ?"
    r"(?:(?P<zone_sign>[-+])(?P<zone>9999|99?)(?::(?P<zone_minutes>99))?)?)?"
)
_DAY = r"99?(?:st|nd|rd|th)?\.?"
_QUARTER = r"(?:(?:q|qtr ?|quarter )9|9q)"
_DATE = (
    r"(?:99?|9999)(?P<mark>[-/]|\. ?)99?(?P=mark)(?:99?|9999)|9999[-/m]99|99?/9999|9999[-/]9999"
    rf"|(?:{_DAY}[-/ ]?)?{MONTH}[-/, ']{{0,2}}99(?:99)?|{MONTH}[-/ ]{_DAY}(?:[-/, ]{{1,2}}99(?:99)?)?"
    rf"|{_DAY}[-/ ]{MONTH}|9999[-/ ]{MONTH}(?:[-/ ]99?)?|9999年99?月(?:99?日)?"
    rf"|9999[-/:. ]?{_QUARTER}|{_QUARTER}[-/, ']{{0,2}}99(?:99)?"
)
_DATE_SHAPE = re.compile(rf"{WEEKDAY}(?:{_DATE}){CLOCK_AFTER_DAY}", re.I)
_MISSING = re.compile(
    r"[-*?._=:/…]+|-[-+ ]+|#?n[./]?[ad]\.?|<na>|-?nan|nat|null|none|nil|missing|no data|k\.a\.|\\n"
    r"|[-+]?(?:inf|infinity|∞)|#+|#[a-z/9_]+[!?]|#nv|err:999",
    re.I,
)


def split_uncertainty(cell: str) -> tuple[str, str]:
    """'(2.1 ± 0.1) cm' as '2.1 cm' and '0.1 cm'. The second is empty if the cell has no uncertainty."""
    match = _WITH_UNCERTAINTY.fullmatch(cell) if "±" in cell else None
    if not match:
        return cell, ""
    value, uncertainty, ending = match.groups()
    return (value + ending if value[-1].isdigit() else value), uncertainty + ending


def kind_of(shape: str) -> int:
    return TEXT if len(shape) > LONGEST_VALUE else _kind_of_short(shape)


@lru_cache(maxsize=4096)
def _kind_of_short(shape: str) -> int:
    if not shape:
        return EMPTY
    if _MISSING.fullmatch(shape):
        return MISSING
    if "9" not in shape:
        return TEXT
    if _DATE_SHAPE.fullmatch(shape):
        return DATE
    if NUMBER_SHAPE.fullmatch(split_uncertainty(shape)[0]):
        return NUMBER
    return TIME if TIME_SHAPE.fullmatch(shape) or SPELLED_TIME_SHAPE.fullmatch(shape) else TEXT


def kinds_of(shapes: Shapes) -> Kinds:
    return shapes.spread([kind_of(shape) for shape in shapes.distinct]).astype(np.int8)


def is_value(cell: str) -> bool:
    return kind_of(shape_of(cell.strip())) >= NUMBER


def quoted(text: str) -> str:
    """Users' text as a note shows it: on one line, and short."""
    line = " ".join(text[:200].split())
    return f"“{line[:39]}…”" if len(line) > 40 else f"“{line}”"
