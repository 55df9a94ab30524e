"""Answers the lesson page: how far a student's scene has got, and the explanation once the task is done."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from ..explain.markup import render
from ..scene.schema import Name, Scene, Strict
from ..scene.validate import check_whole
from ..stats.errors import InputError
from . import prose
from .checking import check
from .lesson_files import find_part


class PartName(Strict, kw_only=True):
    lesson: Name
    part: int


class Attempt(PartName, kw_only=True):
    guess: Annotated[int, Meta(ge=0)]
    scene: Scene


class CheckedAttempt(Struct):
    goals: str  # HTML
    objection: str
    explanation: str | None  # HTML, once the task is done


def check_attempt(own_folder: Path | None, attempt: Attempt) -> CheckedAttempt:
    lesson, part = find_part(own_folder, attempt.lesson, attempt.part)
    if attempt.guess >= len(part.options):
        raise InputError("This part has no such option. Reload the page.")
    progress, explanation = check(part, check_whole(attempt.scene)), None
    if progress.done:
        explanation = render(
            "learn/explanation.html",
            part=part,
            guess=part.options[attempt.guess],
            start=check(part, part.start()).measured,
            end=progress.measured,
            takeaways=lesson.takeaways if part is lesson.parts[-1] else [],
            prose=prose,
        )
    return CheckedAttempt(render("learn/goals.html", progress=progress), progress.objection, explanation)


def solution(own_folder: Path | None, asked: PartName) -> Scene:
    _, part = find_part(own_folder, asked.lesson, asked.part)
    return part.solved()
