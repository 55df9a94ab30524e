"""Whole columns as text that a program reads back exactly, and the notes that every export gives about its data."""

from collections.abc import Sequence

import msgspec

from ..explain.numbers import count
from ..scene.schema import Cell, Column, DateColumn, Scene
from ..stats.arrays import Floats
from ..stats.errors import name_rows


def exact_numbers(values: Sequence[Cell], missing: str = "", whole: str = "") -> list[str]:
    """The shortest digits that give each float back. `whole` is what follows a whole number."""
    if not values:
        return []
    # Ten times as quick as repr, and NaN comes out as null.
    text = msgspec.json.encode(values).decode()[1:-1] + ","
    return text.replace(".0,", f"{whole},").replace("null", missing).split(",")[:-1]


def iso_dates(days: Floats) -> list[str]:
    """Whole days as dates. A missing one is empty."""
    return ["" if text == "NaT" else text for text in days.astype("datetime64[D]").astype(str).tolist()]


def date_note(column: Column) -> str:
    return ", in days since 1970-01-01" if isinstance(column, DateColumn) else ""


def changes_sentence(scene: Scene) -> str:
    """How measured data differ from the original, or nothing if they don't."""
    changes = scene.changes
    edited = sorted(former.row for former in changes.edited)
    parts = [f"{name_rows(edited)} edited"] if edited else []
    parts += [f"{name_rows(sorted(changes.added))} added"] if changes.added else []
    parts += [f"{count(len(changes.deleted), 'row')} deleted"] if changes.deleted else []
    return f"These data differ from the original: {'; '.join(parts)}." if parts else ""


class UniqueNames:
    """Gives each name once. A repeated name gets a number."""

    def __init__(self, joiner: str, taken: Sequence[str] = ()) -> None:
        self._joiner, self._taken = joiner, set(taken)

    def claim(self, wanted: str) -> str:
        name, repeat = wanted, 1
        while name in self._taken:
            repeat += 1
            name = f"{wanted}{self._joiner}{repeat}"
        self._taken.add(name)
        return name
