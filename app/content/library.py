"""The scenes that ship with the product. Each is a scene file in its collection's folder."""

from functools import cache
from pathlib import Path

import msgspec

from ..scene.lecture import Lecture, check_lecture
from ..scene.schema import Scene
from ..scene.validate import check_whole
from ..stats.errors import InputError

_FOLDER = Path(__file__).parent
OPENING = "study"
ANSCOMBE = ("anscombe-1", "anscombe-2", "anscombe-3", "anscombe-4")

HEADINGS = {"scenarios": "Scenarios", "examples": "Worked examples", "gallery": "Classic data sets"}
_TEACHING_ORDER = (
    "blank", OPENING, "no-outlier", "vertical-outlier", "high-leverage",
    "influential", "masking", "curve", "fan", "u-shape", "lurking",
    "concrete", "load-cell", "spring", "curing-time", "three-predictors", "seedlings", "fire-trucks", *ANSCOMBE,
)  # fmt: skip


@cache
def names(collection: str) -> list[str]:
    """In teaching order, then alphabetical."""
    found = {path.stem for path in (_FOLDER / collection).glob("*.json")}
    return [name for name in _TEACHING_ORDER if name in found] + sorted(found.difference(_TEACHING_ORDER))


@cache
def scene(collection: str, name: str) -> Scene:
    return check_whole(msgspec.json.decode((_FOLDER / collection / f"{name}.json").read_bytes(), type=Scene))


def find(path: str) -> Scene:
    """The scene that a user names as "collection/name"."""
    collection, _, name = path.partition("/")
    if collection not in HEADINGS or name not in names(collection):
        raise InputError(f"The library has no scene “{path}”. Name one such as “examples/concrete”.")
    return scene(collection, name)


@cache
def outlier_lecture() -> Lecture:
    return check_lecture(msgspec.json.decode((_FOLDER / "outlier-lecture.json").read_bytes(), type=Lecture))
