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
from .measures import find_measure
from .prose import paragraphs

BUILT_IN = PACKAGE / "content" / "lessons"


def paths_by_name(own_folder: Path | None) -> dict[str, Path]:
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


def load_all(own_folder: Path | None) -> tuple[dict[str, Lesson], list[str]]:
    """The lessons that load, and what is wrong with the rest. One bad file must not hide the others."""
    lessons, faults = {}, []
    if own_folder and not own_folder.is_dir():
        faults.append("SANDBOX_LESSONS does not name a folder.")
    for name, path in paths_by_name(own_folder).items():
        try:
            lessons[name] = load(path)
        except InputError as fault:
            faults.append(str(fault))
    return lessons, faults


def find_part(own_folder: Path | None, name: str, number: int) -> tuple[Lesson, Part]:
    path = paths_by_name(own_folder).get(name)
    if not path:
        raise InputError("There is no lesson of that name here.")
    lesson = load(path)
    if not 1 <= number <= len(lesson.parts):
        raise InputError(f"“{lesson.title}” has no part {number}.")
    return lesson, lesson.parts[number - 1]


@lru_cache(maxsize=128)
def _parse(text: str) -> Lesson:
    lesson = msgspec.convert(tomllib.loads(text), Lesson)
    for takeaway in lesson.takeaways:
        paragraphs(takeaway)
    for number, part in enumerate(lesson.parts, start=1):
        try:
            _try_out(part)
        except InputError as error:
            raise InputError(f"part {number}: {error}") from None
    return lesson


def _try_out(part: Part) -> None:
    if sum(option.right for option in part.options) != 1:
        raise InputError("Exactly one option needs `right = true`.")
    for name in (*part.watch, *(goal.measure for goal in part.goals)):
        find_measure(name)
    start, end = check(part, part.start()), check(part, part.solved())
    if start.done:
        raise InputError("The task is done before the student starts: every goal is met already.")
    if end.objection:
        raise InputError(f"The solution goes beyond `allow`. {end.objection}")
    for goal in part.goals:
        if not end.meets(goal):
            value = end.measured.text(goal.measure)
            raise InputError(f"The solution misses the goal “{goal.text}”: its measure is {value}.")
    for text in (part.setup, part.question, part.task, part.hint):
        paragraphs(text, start.measured)
    for text in (part.explanation, *(option.feedback for option in part.options)):
        paragraphs(text, start.measured, end.measured)
