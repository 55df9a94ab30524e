"""A lecture: scenes in order, each with a caption. Like a scene, a stored one must open in every later release."""

from typing import Annotated, Literal

from msgspec import Meta, field

from ..limits import MAX_STEPS
from ..stats.errors import InputError
from .schema import Name, Prose, Scene, Strict
from .validate import check_whole

MAX_CHOICES = 6

QuestionKind = Literal["choice", "line", "point"]


class Question(Strict, kw_only=True):
    """What the room is asked: to choose an answer, to place the line, or to add a point."""

    kind: QuestionKind
    choices: Annotated[list[Name], Meta(max_length=MAX_CHOICES)] = field(default_factory=list)
    right: Annotated[int, Meta(ge=0)] | None = None  # the index of the right choice, if there is one


class Step(Strict, kw_only=True):
    caption: Prose = ""
    frozen: bool = False  # hides its own line and numbers until they are revealed
    question: Question | None = None  # its prompt is the caption
    scene: Scene


class Lecture(Strict, kw_only=True):
    version: Literal[1]
    title: Name = ""
    steps: Annotated[list[Step], Meta(max_length=MAX_STEPS)]


def check_question(question: Question) -> None:
    if question.kind == "choice" and len(question.choices) < 2:
        raise InputError("A question of the kind `choice` needs at least two choices.")
    if question.kind != "choice" and question.choices:
        raise InputError(f"A question of the kind `{question.kind}` has no choices.")
    if question.right is not None and question.right >= len(question.choices):
        raise InputError("A question's right answer must be one of its choices, counted from 0.")


def check_lecture(lecture: Lecture) -> Lecture:
    for step in lecture.steps:
        check_whole(step.scene)
        if step.question:
            check_question(step.question)
            step.frozen |= step.question.kind == "line"
    return lecture
