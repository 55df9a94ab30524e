"""The models made of a fit's first few terms, all from its one factorisation."""

import numpy as np

from .arrays import Floats, Indices
from .fit import Fit


def growing_r_squared(fit: Fit, sizes: Indices) -> tuple[Floats, Floats]:
    """R² and adjusted R² with the first `sizes` terms. Each term adds the square of its entry in Qᵀy to SSR."""
    gains = np.square((fit.v - fit.baseline).dot(fit.q))
    plain = np.concatenate([[0.0], gains.cumsum()])[sizes] / fit.sst
    return plain, 1 - (1 - plain) * (fit.n - fit.design.intercept) / np.where(
        sizes < fit.n, fit.n - sizes, np.nan
    )
