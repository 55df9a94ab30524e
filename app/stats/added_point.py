"""What one more point would do to a fit, wherever it is put."""

import numpy as np

from .arrays import Floats
from .fit import Fit


def pull(fit: Fit, positions: list[Floats], knots: list[Floats], weight: Floats | float = 1.0) -> Floats:
    """How far the curve moves at each knot, for each unit that a new point lies above the curve.

    Both have an array for each predictor. There is a row for each of the point's positions. By Sherman–Morrison this is kᵀ(XᵀX)⁻¹x / (1/w + xᵀ(XᵀX)⁻¹x).
    It is exact, and linear in the height.
    """
    with np.errstate(all="ignore"):
        shared = fit.whitened(positions) @ fit.whitened(knots).T
        return shared / (1 / weight + fit.leverage_at(positions))[:, None]
