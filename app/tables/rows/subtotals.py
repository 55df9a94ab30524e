"""Finds the rows that each sum up a group of rows."""

import numpy as np

from ...stats.arrays import Floats, Indices, Mask
from ..cells import NUMBER, TEXT
from ..grid import Grid
from ..shapes import JOINER
from .arithmetic import agrees, are_proportional, last_digit, may_sum_hidden_cells

# Most groups are short, so a short search comes first.
GROUP_LENGTHS = (16, 1000)
COLUMNS_TO_FIND_LABELS = 6


def find_subtotals(grid: Grid, rows: Indices, values: Floats) -> dict[int, str]:
    """What each such row is, by its row of the grid. They count only if their groups fill the table."""
    # Sums in two unrelated columns need no label as evidence.
    can_prove_sums = not are_proportional(values[: GROUP_LENGTHS[-1]])
    for direction in (1, -1):  # they stand under their groups, or over them
        ordered = rows[::direction]
        for statistic in ("sum", "mean"):
            is_marked = _may_close_a_group(grid, ordered, statistic)
            needs_no_mark = statistic == "sum" and can_prove_sums
            closing = _close_groups(values[::direction], is_marked | needs_no_mark, statistic)
            sizes = np.diff([-1, *closing]) - 1
            # In a Fibonacci series too, each row is the sum of the two above it.
            is_proved = is_marked[closing].all() or (sizes > 2).any()
            reach_the_end = bool(closing) and len(rows) - closing[-1] <= 3  # a grand total may follow
            if is_proved and reach_the_end and (sizes > 1).sum() > 1:
                return dict.fromkeys(ordered[closing].tolist(), f"The {statistic} of its group")
    return {}


def _close_groups(values: Floats, may_close: Mask, statistic: str) -> list[int]:
    """From the top, each row that holds the statistic of the rows since the last such row."""
    closing: list[int] = []
    start = 0
    while start < len(values) - 1:
        for length in GROUP_LENGTHS:
            end = start + length + 1
            closes = may_close[start + 1 : end] & _sums_up_rows_above(values[start:end], statistic)
            closes[0] &= bool(closing)  # a group of one is believed only after a real group
            if closes.any():
                break
        else:
            return closing
        closing.append(start + 1 + int(closes.argmax()))
        start = closing[-1] + 1
    return closing


def _sums_up_rows_above(values: Floats, statistic: str) -> Mask:
    """For each row but the first. Two columns must agree, and half of them, since some may hold rates."""
    group, written = values[:-1], values[1:]
    terms = np.cumsum(~np.isnan(group), axis=0)
    sums = np.nancumsum(group, axis=0)
    if statistic == "sum":
        is_equal = agrees(written, sums, last_digit(written), terms)
        has_hidden = terms < np.arange(1, len(values))[:, None]
        is_possible = has_hidden & (terms > 0) & may_sum_hidden_cells(written, sums, terms)
    else:
        is_equal = is_possible = agrees(written, sums / np.maximum(terms, 1), last_digit(written))
    is_equal = is_equal & (sums != 0)
    agreeing, present = (is_equal | (is_possible & (sums != 0))).sum(axis=1), (~np.isnan(written)).sum(axis=1)
    closes: Mask = is_equal.any(axis=1) & (agreeing >= np.minimum(present, 2)) & (2 * agreeing >= present)
    return closes


def _may_close_a_group(grid: Grid, rows: Indices, statistic: str) -> Mask:
    """A subtotal has a label or a blank. Means meet by accident, so theirs must also differ from the data's."""
    kinds = grid.kinds[rows, :COLUMNS_TO_FIND_LABELS]
    is_value = kinds >= NUMBER
    may_close: Mask = (is_value[0] & ~is_value).any(axis=1)
    label_columns = np.flatnonzero(kinds[0] == TEXT)
    if statistic == "sum":
        return may_close | bool(len(label_columns))
    for place in label_columns:
        labels = np.array(grid.cells.columns[place].split(JOINER), dtype=object)[rows]
        # 'A mean' stands alone after a run of 'A'.
        changes = np.append(labels[1:] != labels[:-1], True)
        may_close[2:] |= ~changes[:-2] & changes[1:-1] & changes[2:]
        for label in set(labels[-2:]) - set(labels[:2]):
            is_same = labels == label
            may_close |= is_same & ~np.append(is_same[1:], False) & ~np.append(False, is_same[:-1])
    return may_close
