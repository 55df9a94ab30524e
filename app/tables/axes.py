"""Which columns to plot first."""

import re

from .result import Column
from .rows.names import ROW_NAMES

_IDENTIFIER = re.compile(
    rf"(?i:{ROW_NAMES}|rownames|unnamed: 0|#|n[or]\.?|index|row|obs\.?|observation|case|subject|participant"
    r"|(?:.*[ _.])?id)|.*[a-z]I[dD]"
)
# These may also name a measurement, so their values must count from 1 as well.
_COUNTER = re.compile(
    r"(?:trial|run|sample|specimen|test|rep(?:licate|eat)?|attempt|reading|measurement|experiment|student|item"
    r"|place|rank)[ _]?(?:#|n[or]\.?|num(?:ber)?)?",
    re.I,
)
MOST_GROUPS = 6


def names_an_identifier(name: str) -> bool:
    return bool(_IDENTIFIER.fullmatch(name) or _COUNTER.fullmatch(name))


def choose_axes(columns: list[Column], auxiliary: set[int]) -> tuple[int, int]:
    """The first two columns that measure something. At least two must be usable, and one of them numbers.

    An `auxiliary` column only adds to another, as its uncertainty or its time of day.
    """
    usable = [index for index, column in enumerate(columns) if column.kind != "text"]
    numbers = [index for index in usable if columns[index].kind == "number"]
    faults = {index: (index in auxiliary, *_faults(columns[index], columns[index - 1])) for index in usable}
    named = {columns[index].name.lower(): index for index in reversed(usable) if not any(faults[index])}
    if "x" in named and named.get("y") in numbers:
        return named["x"], named["y"]
    ranked = sorted(usable, key=faults.__getitem__)
    first = next(index for index in ranked if index in numbers)
    other = next(index for index in ranked if index != first)
    if columns[other].kind == "date" or (other < first and columns[first].name.lower() != "x"):
        return other, first
    return (other, first) if columns[first].name.lower() == "y" else (first, other)


def find_groups(columns: list[Column]) -> int | None:
    """The first column of text that sorts the rows into a few groups, of three rows or more on average."""
    for index, column in enumerate(columns):
        labels = [value for value in column.values if value is not None] if column.kind == "text" else []
        is_full = 4 * len(labels) > 3 * len(column.values)
        if is_full and 2 <= len(set(labels)) <= min(MOST_GROUPS, len(labels) // 3):
            return index
    return None


def _faults(column: Column, previous: Column) -> tuple[bool, ...]:
    """Reasons not to plot a column, gravest first: constant, mostly empty, an identifier, a second unit."""
    first = next((value for value in column.values if value is not None), None)
    constant = all(value is None or value == first for value in column.values)
    sparse = 4 * column.values.count(None) > 3 * len(column.values)
    identifier = column.kind == "number" and _is_identifier(column)
    return constant, sparse, identifier, column.name == f"{previous.name} 2" and column.unit != previous.unit


def _is_identifier(column: Column) -> bool:
    if _COUNTER.fullmatch(column.name):
        values = set(column.values) - {None}
        return values == set(range(1, len(values) + 1))
    return bool(_IDENTIFIER.fullmatch(column.name))
