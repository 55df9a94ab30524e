"""Marks an answer, and names the misconception behind a wrong one."""

import math
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from ...explain.markup import render
from ...scene.schema import Name, Strict
from ...stats.errors import InputError
from .. import prose
from . import topics
from .question import Blank, Question
from .tolerance import Band


class TypedNumber(Strict):
    """The page reads the text, as it does in the data table. "1,250" has two readings."""

    readings: Annotated[list[float], Meta(min_length=1, max_length=2)]
    percent_sign: bool = False
    final_zero: bool = False  # its decimals end in 0, as in 80.0, so it has more digits than its value shows


class QuizAnswer(Strict, kw_only=True):
    quiz: Annotated[int, Meta(ge=0, le=topics.LARGEST_SEED)]
    topic: Name = ""
    position: Annotated[int, Meta(ge=0)]
    given: int | TypedNumber  # a choice is given by its position


class MarkedAnswer(Struct):
    right: bool
    right_choice: int | None
    feedback: str  # HTML


@dataclass
class Verdict:
    right: bool
    answer: str
    misconception: str = ""
    feedback: str = ""
    right_choice: int | None = None


def mark_answer(answer: QuizAnswer) -> MarkedAnswer:
    names = topics.topics_of(answer.topic)
    if answer.position >= len(names):
        raise InputError("This quiz has no such question.")
    question = topics.question(answer.quiz, names[answer.position], answer.position)
    verdict = mark(question, answer.given)
    feedback = render("learn/feedback.html", verdict=verdict, question=question, prose=prose)
    return MarkedAnswer(verdict.right, verdict.right_choice, feedback)


def mark(question: Question, given: int | TypedNumber) -> Verdict:
    if question.blank:
        return _mark_typed(question.blank, given)
    if not isinstance(given, int) or not 0 <= given < len(question.choices):
        raise InputError("Choose one of the answers.")
    chosen = question.choices[given]
    right = next(choice for choice in question.choices if not choice.misconception)
    return Verdict(
        chosen is right, right.text, chosen.misconception, chosen.feedback, question.choices.index(right)
    )


def _mark_typed(blank: Blank, given: int | TypedNumber) -> Verdict:
    if isinstance(given, int) or (given.percent_sign and not blank.share):
        raise InputError("Type a number, such as 12.5 or 12,5.")
    readings = [] if given.percent_sign else list(given.readings)
    if blank.share:
        readings += [reading / 100 for reading in given.readings]
    if _any_within(readings, blank.right_bands()):
        return Verdict(True, blank.text)
    for wrong in blank.wrong_numbers:
        if _any_within(readings, blank.wrong_bands(wrong)):
            return Verdict(False, blank.text, wrong.misconception, wrong.feedback)
    if not given.final_zero and any(math.isclose(it, float(f"{blank.value:.1g}")) for it in readings):
        raise InputError("That is rounded too far to judge. Give two or three significant digits.")
    return Verdict(False, blank.text)


def _any_within(readings: list[float], bands: list[Band]) -> bool:
    return any(band.holds(reading) for band in bands for reading in readings)
