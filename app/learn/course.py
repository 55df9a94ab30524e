"""Finds lesson files, and tries each one out before a student sees it."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

import msgspec

from ..paths import PACKAGE
from ..stats.errors import InputError
from .checking import check
from .lesson_format import Lesson, Part
from .measures import describe
from .prose import paragraphs

BUILT_IN = PACKAGE / "content" / "lessons"


def lesson_files(own_folder: Path | None) -> dict[str, Path]:
    """By the name in their links, in order. An instructor's file replaces a built-in one of the same name."""
    folders = [BUILT_IN, own_folder] if own_folder else [BUILT_IN]
    paths = [path for folder in folders for path in sorted(folder.glob("*.toml"))]
    return {re.sub(r"^\d+-", "", path.stem): path for path in paths}


def load(path: Path) -> Lesson:
    """Read on every call, so that an author sees each edit on reloading the page."""
    try:
        return _parse(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"{path.name} cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{path.name} must be saved as UTF-8.") from None
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, InputError) as error:
        raise InputError(f"{path.name}: {error}") from None


@lru_cache(maxsize=128)
def _parse(text: str) -> Lesson:
    lesson = msgspec.convert(tomllib.loads(text), Lesson)
    for takeaway in lesson.takeaways:
        paragraphs(takeaway)
    for number, part in enumerate(lesson.parts, start=1):
        try:
            _rehearse(part)
        except InputError as error:
            raise InputError(f"part {number}: {error}") from None
    return lesson


def _rehearse(part: Part) -> None:
    if sum(option.right for option in part.options) != 1:
        raise InputError("Exactly one option needs `right = true`.")
    for name in (*part.watch, *(goal.measure for goal in part.goals)):
        describe(name)
    start, end = check(part, part.start()), check(part, part.solved())
    if start.done:
        raise InputError("The task is done before the student starts: every goal is met already.")
    if end.objection:
        raise InputError(f"The solution goes beyond `allow`. {end.objection}")
    for text, value, met in end.goals:
        if not met:
            raise InputError(f"The solution misses the goal “{text}”: its measure is {value}.")
    for text in (part.setup, part.question, part.task, part.hint):
        paragraphs(text, start.gauge)
    for text in (part.explanation, *(option.feedback for option in part.options)):
        paragraphs(text, start.gauge, end.gauge)
