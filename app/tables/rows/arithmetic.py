"""Whether a row's numbers are a statistic of other rows.

An ordinary row can equal a sum or a mean by accident. So each match comes with the chance of such an accident:
the width of the last digit, over the range in which the value could have fallen.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...stats.arrays import Floats, Indices, Mask

_STATISTICS: dict[str, Callable[[Floats], float]] = {
    "sum": np.sum,
    "mean": np.mean,
    "standard deviation": lambda values: float(np.std(values, ddof=1)),
    "population standard deviation": np.std,
    "standard error": lambda values: float(np.std(values, ddof=1) / np.sqrt(len(values))),
    "variance": lambda values: float(np.var(values, ddof=1)),
    "median": np.median,
    "minimum": np.min,
    "maximum": np.max,
    "range": np.ptp,
    "count": len,
}
# Ordinary rows often equal these, so they count only beside other summary rows.
WEAK_STATISTICS = {"median", "minimum", "maximum", "range", "count"}
_PLACES = 10.0 ** np.arange(-8, 1)


@dataclass
class Match:
    statistic: str
    chance: float
    columns: int  # how many agree


def last_digit(values: Floats) -> Floats:
    """The place of each value's last digit: 0.01 for 41.06, and 1 for a whole number."""
    in_places = values[..., None] / _PLACES
    digits: Floats = (_PLACES * (np.abs(in_places - np.rint(in_places)) < 1e-6)).max(axis=-1, initial=1e-9)
    is_tiny = np.abs(values) < 1e-4
    digits[is_tiny] = np.minimum(digits, np.abs(values) / 100)[is_tiny]
    return digits


def agrees(written: Floats, expected: Floats | float, digit: Floats, terms: Indices | int = 1) -> Mask:
    """To the last digit written. A sum of several terms may also carry the rounding of each."""
    size = np.abs(written)
    own_rounding = np.minimum(0.51 * digit, 0.05 * size)
    terms_rounding = np.minimum(digit * np.sqrt(terms), 0.005 * size)
    return np.abs(written - expected) <= np.maximum(own_rounding, terms_rounding) + 1e-12 * size


def may_sum_hidden_cells(written: Floats | float, known_sum: Floats | float, terms: Indices | int) -> Mask:
    """A total can include cells that the table withholds. It then exceeds the rest by a fair part of a term."""
    return np.asarray(written > known_sum * (1 + 0.5 / np.maximum(terms, 1)))


def comparable_cells(row: Floats, data: Floats) -> list[tuple[float, Floats]]:
    """Each of the row's numbers with the known values of its column, where there are two or more."""
    columns = [column[~np.isnan(column)] for column in data.T]
    return [
        (value, column)
        for value, column in zip(row, columns, strict=True)
        if not np.isnan(value) and len(column) > 1
    ]


def match_row(row: Floats, data: Floats) -> Match | None:
    """The statistic of the data's columns that the row holds, if any."""
    cells = comparable_cells(row, data)
    matches = [match for name in _STATISTICS if (match := _match_statistic(name, cells, len(data)))]
    return min(matches, key=lambda match: (match.statistic in WEAK_STATISTICS, match.chance), default=None)


def _match_statistic(name: str, cells: list[tuple[float, Floats]], rows: int) -> Match | None:
    chance, agreeing = 1.0, 0
    for value, column in cells:
        if accident := _chance_of_accident(name, value, column):
            chance *= accident
            agreeing += 1
        elif name in ("sum", "mean") and column.min() <= value <= column.max():
            # A row of totals gives a rate or a price as some kind of average.
            chance *= _chance_of_accident("mean", value, column) or 5
        elif name == "sum" and len(column) < rows and may_sum_hidden_cells(value, column.sum(), len(column)):
            chance *= 0.1
        else:
            return None
    is_enough = agreeing > 0 if name == "sum" else 2 * agreeing > len(cells)
    return Match(name, chance, agreeing) if is_enough and chance <= 1 else None


def _chance_of_accident(name: str, value: float, column: Floats) -> float | None:
    """None unless the value is this statistic of the column."""
    expected, written = _STATISTICS[name](column), np.array([value])
    digit = last_digit(written)
    if not agrees(written, expected, digit, len(column) if name == "sum" else 1)[0]:
        return None
    # A value that only repeats one of the terms is a sum because the others are zero, or cancel.
    if name == "sum" and value in column:
        return None
    width = float(digit[0])
    both = np.append(column, value)
    if (both == np.round(both)).all() and np.abs(both).max() < 2**53:
        # Round values, such as loads of 20, 40 and 60, meet by accident more often.
        width = max(float(np.gcd.reduce(both.astype(np.int64))), 1)
    return float(width / max(np.ptp(column), abs(expected - column.mean()), width)) if width else 1


def are_proportional(data: Floats) -> bool:
    """If y is a multiple of x, a sum in x is a sum in y too, which is no further evidence."""
    complete = data[~np.isnan(data).any(axis=1)]
    return len(complete) > 0 and bool(np.linalg.matrix_rank(complete, rtol=1e-9) < 2)
