"""Marks an answer, and names the misconception behind a wrong one."""

import math
import re
from dataclasses import dataclass

from ...stats.errors import InputError
from .question import Blank, Question

# Room for working from the printed, rounded figures.
SLACK = 0.005
_NUMBER = re.compile(r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,2})?", re.ASCII | re.IGNORECASE)


@dataclass
class Verdict:
    right: bool
    answer: str
    misconception: str = ""
    feedback: str = ""
    right_choice: int | None = None


def mark(question: Question, given: str) -> Verdict:
    """`given` is what was typed, or the position of a choice."""
    if question.blank:
        return _mark_typed(question.blank, given)
    choices = {str(index): choice for index, choice in enumerate(question.choices)}
    if given not in choices:
        raise InputError("Choose one of the answers.")
    chosen = choices[given]
    index, right = next(it for it in enumerate(question.choices) if not it[1].misconception)
    return Verdict(chosen is right, right.text, chosen.misconception, chosen.feedback, index)


def _mark_typed(blank: Blank, given: str) -> Verdict:
    readings = _readings(blank, given)
    if any(_agrees(reading, blank.value) for reading in readings):
        return Verdict(True, blank.text)
    for slip in blank.slips:
        if any(_agrees(reading, slip.value) for reading in readings):
            return Verdict(False, blank.text, slip.misconception, slip.feedback)
    if _rounded(blank.value, 1) in readings:
        raise InputError("That is rounded too far to judge. Give two or three significant digits.")
    return Verdict(False, blank.text)


def _readings(blank: Blank, given: str) -> list[float]:
    """Each number that the text could mean: 1,250 has two, and a share may be a percentage."""
    text = given.replace("−", "-").strip()
    bare = text.removesuffix("%" if blank.share else blank.unit).rstrip()
    if not _NUMBER.fullmatch(bare):
        raise InputError("Type a number, such as 12.5 or 12,5.")
    value = float(bare.replace(",", "."))
    if blank.share:
        return [value / 100] if bare != text else [value, value / 100]
    thousands = re.fullmatch(r"[+-]?[1-9]\d{0,2},\d{3}", bare)
    return [value, float(bare.replace(",", ""))] if thousands else [value]


def _rounded(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


def _agrees(given: float, value: float) -> bool:
    """Very near, or the same to two significant digits or more."""
    nearby = (value * (1 + side * SLACK / 5) for side in (-1, 1))
    rounded = (_rounded(it, digits) for it in nearby for digits in (2, 3))
    return math.isclose(given, value, rel_tol=SLACK) or any(math.isclose(given, it) for it in rounded)
