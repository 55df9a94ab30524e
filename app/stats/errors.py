"""The two ways in which a question can lack an answer."""

from collections.abc import Sequence


class InputError(ValueError):
    """Input that cannot be used. The message names the cause, in words a student can act on."""


class UndefinedError(Exception):
    """Valid input for which the result has no value. The message is the reason."""


def listed(words: Sequence[str], most: int = 8) -> str:
    """'a', 'a and b', 'a, b and c', or the first few and how many more."""
    if len(words) > most:
        return f"{', '.join(words[:most])} and {len(words) - most:,} more"
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def name_rows(rows: Sequence[int]) -> str:
    """Row indices as people count them, from 1."""
    return ("row " if len(rows) == 1 else "rows ") + listed([str(row + 1) for row in rows])
