"""A lecture: scenes in order, each with a caption. Like a scene, a stored one must open in every later release."""

from typing import Annotated, Literal

from msgspec import Meta

from ..limits import MAX_STEPS
from .schema import Name, Prose, Scene, Strict
from .validate import check_whole


class Step(Strict, kw_only=True):
    caption: Prose = ""
    frozen: bool = False  # hides its own line and numbers until they are revealed
    scene: Scene


class Lecture(Strict, kw_only=True):
    version: Literal[1]
    title: Name = ""
    steps: Annotated[list[Step], Meta(max_length=MAX_STEPS)]


def check_lecture(lecture: Lecture) -> Lecture:
    for step in lecture.steps:
        check_whole(step.scene)
    return lecture
