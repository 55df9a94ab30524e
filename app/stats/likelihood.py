"""A measure of fit that, unlike R², can be compared between transforms of y."""

import math

import numpy as np

from .fit import Fit


def aic(fit: Fit) -> float:
    """Akaike's criterion for y in its own units, up to a constant for the same rows. Lower is better."""
    if fit.exact:
        return -math.inf
    problem = fit.problem
    # A transform and a weight each rescale a row's density.
    with np.errstate(divide="ignore"):
        jacobian = float(np.log(fit.weigh(problem.y_transform.stretch(problem.used(problem.y)))).sum())
    return fit.n * math.log(fit.sse) - 2 * jacobian + 2 * fit.p
