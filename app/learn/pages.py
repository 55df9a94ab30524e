"""What the templates of Learn's three pages are given."""

import re
import secrets
from itertools import pairwise
from pathlib import Path

from ..paths import page_address
from ..stats.errors import InputError
from . import prose
from .checking import check
from .lesson_files import find_part, load_all, paths_by_name
from .quiz import topics

Context = dict[str, object]


def contents(own_folder: Path | None, problem: str = "") -> Context:
    lessons, faults = load_all(own_folder)
    return {
        "lessons": lessons,
        "faults": faults,
        "problem": problem,
        "topics": topics.TOPICS,
        "groups": topics.GROUPS,
    }


def lesson(own_folder: Path | None, name: str, part_in_link: str) -> Context:
    number = _whole_number(part_in_link, "part")
    found, part = find_part(own_folder, name, number)
    lessons, _ = load_all(own_folder)
    return {
        "lessons": lessons,
        "name": name,
        "lesson": found,
        "number": number,
        "part": part,
        "progress": check(part, part.start()),
        "next_name": dict(pairwise(lessons)).get(name),
        "prose": prose,
    }


def quiz(own_folder: Path | None, seed_in_link: str, topic: str) -> Context:
    names, seed = topics.topics_of(topic), _whole_number(seed_in_link, "quiz")
    questions = [(name, topics.question(seed, name, position)) for position, name in enumerate(names)]
    return {
        "lessons": paths_by_name(own_folder),
        "seed": seed,
        "topic": topic,
        "questions": questions,
        "topics": topics.TOPICS,
        "prose": prose,
    }


def new_quiz_link(topic: str) -> str:
    topics.topics_of(topic)  # refuses an unknown topic
    seed = 1000 + secrets.randbelow(999_000)
    return f"{page_address('learn')}?quiz={seed}" + (f"&topic={topic}" if topic else "")


def _whole_number(text: str, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise InputError(f"The {name} in this link must be a whole number of nine digits at most.")
    return int(text)
