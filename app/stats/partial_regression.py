"""One term of a multiple regression, with the others held fixed."""

import math

import numpy as np

from .arrays import Floats
from .fit import Fit
from .residuals import fitted_and_residual


def added_variable(fit: Fit, term: int) -> tuple[Floats, Floats]:
    """The residuals of this term and of y on the other terms, for every row. Their slope is its coefficient."""
    length = math.hypot(*fit.covariance_root[term])
    # An excluded row can lie far enough from the fit to overflow.
    with np.errstate(all="ignore"):
        leftover: Floats = fit.whitened(fit.problem.u).dot(fit.covariance_root[term] / length) / length
        return leftover, fitted_and_residual(fit)[1] + fit.coefficients[term] * leftover


def variance_inflation(fit: Fit) -> list[float]:
    """1 / (1 − R²) of each term on the others, uncentred through the origin; NaN for the intercept."""
    factors = []
    for term, root_row in zip(fit.design.terms, fit.covariance_root.tolist(), strict=True):
        column = math.prod(
            (fit.design.u[part.predictor] ** part.power for part in term.parts), start=np.ones(fit.n)
        )
        length = np.linalg.norm(
            fit.weigh(column - fit.problem.mean(column) if fit.design.intercept else column)
        )
        factors.append(float(length * math.hypot(*root_row)) ** 2 if term.power else math.nan)
    return factors
