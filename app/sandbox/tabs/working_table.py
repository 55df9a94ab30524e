"""The Working tab's table of deviations and products, and its sums."""

import numpy as np

from ...explain.arithmetic import Quantity
from ...explain.numbers import exponent, to_place
from ...stats.arrays import Floats
from ...stats.fit import Fit

DIGITS = 5
# Data with more digits than this were not typed. They are the results of a transform or another calculation.
MOST_TYPED_DIGITS = 13
FIRST_ROWS, LAST_ROWS = 9, 3


class WorkingTable:
    def __init__(self, fit: Fit) -> None:
        x, y = fit.design.u[0], fit.v
        dx, dy = x - fit.design.axes[0].centre, np.zeros(fit.n) if fit.flat else y - fit.baseline
        self.x_scale, self.y_scale = float(np.abs(dx).max()), float(np.abs(dy).max())
        self.omitted = fit.n - FIRST_ROWS - LAST_ROWS if fit.n > FIRST_ROWS + LAST_ROWS + 2 else 0
        shown = [*range(FIRST_ROWS), *range(fit.n - LAST_ROWS, fit.n)] if self.omitted else [*range(fit.n)]
        self.after_omitted = int(fit.problem.rows[-LAST_ROWS]) if self.omitted else None

        columns = {"sum_x": x, "sum_y": y, "dx": dx, "dy": dy, "sxx": dx**2, "syy": dy**2, "sxy": dx * dy}
        columns |= {"e": fit.residuals, "e²": fit.residuals**2}
        data_scales = {"sum_x": self.x_scale, "sum_y": self.y_scale}
        self.sums, texts = {}, []
        for name, column in columns.items():
            values, scale = (
                np.append(column[shown], column.sum()),
                data_scales.get(name) or float(np.abs(column).max()),
            )
            place = _place(values, scale, is_data=name in data_scales)
            self.sums[name] = Quantity(float(values[-1]), place)
            texts.append([_cell(value, place, scale) for value in values.tolist()])
        *cells, self.totals = zip(*texts, strict=True)
        self.rows = dict(zip(fit.problem.rows[shown].tolist(), cells, strict=True))


def _place(values: Floats, scale: float, is_data: bool) -> int:
    """The coarsest place that loses no digit. It stops at DIGITS digits of the scale, except for typed data."""
    usual = exponent(scale) - DIGITS + 1
    largest = exponent(float(np.abs(values).max()))
    finest = min(usual, largest - MOST_TYPED_DIGITS) if is_data else usual
    for place in range(exponent(scale), finest, -1):
        units = values / 10.0**place
        if np.abs(units - units.round()).max() * 10.0**place <= 10.0**finest / 2:
            return place
    return usual


def _cell(value: float, place: int, scale: float) -> str:
    """A value too small for its column's place keeps two digits, unless it is only rounding error."""
    return to_place(value, exponent(value) - 1 if 1e-9 * scale < abs(value) < 10.0**place else place)
