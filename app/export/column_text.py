"""Whole columns as text that a program reads back exactly, and the notes that every export gives about its data."""

from collections.abc import Sequence

import msgspec
import numpy as np

from ..explain.numbers import count
from ..scene.schema import Cell, Column, DateColumn, Scene
from ..stats.arrays import Floats
from ..stats.errors import name_rows

# The days of the years 1 to 9999, which is as far as ISO dates go.
_FIRST_DAY, _LAST_DAY = -719_162, 2_932_896
_DAY_MS = 86_400_000


def exact_numbers(values: Sequence[Cell], missing: str = "", whole: str = "") -> list[str]:
    """The shortest digits that give each float back. `whole` is what follows a whole number."""
    if not values:
        return []
    # Ten times as quick as repr, and NaN comes out as null.
    text = msgspec.json.encode(values).decode()[1:-1] + ","
    return text.replace(".0,", f"{whole},").replace("null", missing).split(",")[:-1]


def iso_dates(days: Floats) -> list[str]:
    """With the time of day only if some value has one. A value outside the years 1 to 9999 stays a number."""
    dated = (days >= _FIRST_DAY) & (days <= _LAST_DAY)
    moments = np.where(dated, days * _DAY_MS, 0).round().astype(np.int64)
    # Spreadsheets read a blank between the date and the time, but not a T.
    length = 23 if (moments % 1000).any() else 19 if (moments % _DAY_MS).any() else 10
    texts = [
        text[:length].replace("T", " ") for text in moments.astype("datetime64[ms]").astype(str).tolist()
    ]
    for row, text in zip((~dated).nonzero()[0].tolist(), exact_numbers(days[~dated].tolist()), strict=True):
        texts[row] = text
    return texts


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
