"""A link may name a gallery data set instead of holding it. That keeps it short enough for a QR code."""

from typing import Any

import msgspec
from msgspec import UNSET

from ..scene.schema import Scene
from ..stats.errors import InputError
from . import library

# Stored links rely on these, so a data set's columns and name never change.
_INHERITED = ("columns", "title", "note", "source")


class Reference(msgspec.Struct):
    gallery: str | None = None


# The fields stay as raw JSON until the scene's own limits apply: as plain data they could take 40 times the room.
Abbreviated = msgspec.defstruct(
    "Abbreviated",
    [("gallery", str), *((field, msgspec.Raw, UNSET) for field in Scene.__struct_fields__)],
    forbid_unknown_fields=True,
)


def inherited(name: str) -> dict[str, Any]:
    """What a link leaves to the gallery's data set of this name."""
    scene = library.scene("gallery", name)
    return {field: getattr(scene, field) for field in _INHERITED}


def abbreviated(scene: Scene, stored: dict[str, Any]) -> dict[str, Any]:
    """`stored`, the scene as plain data, less what a gallery data set would supply."""
    for name in library.names("gallery"):
        if all(getattr(scene, field) == value for field, value in inherited(name).items()):
            return {"gallery": name} | {
                field: value for field, value in stored.items() if field not in _INHERITED
            }
    return stored


def expanded(stored: Any) -> dict[str, Any]:
    """An `Abbreviated` scene with its data set put back, ready to be encoded."""
    given = {field: value for field, value in msgspec.structs.asdict(stored).items() if value is not UNSET}
    name = given.pop("gallery")
    if name not in library.names("gallery"):
        raise InputError(f"The gallery has no data set called “{name[:60]}”.")
    return inherited(name) | given
