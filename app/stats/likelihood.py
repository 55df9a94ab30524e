"""A measure of fit that, unlike R², can be compared between transforms of y."""

import math

import numpy as np

from .arrays import Floats
from .fit import Fit
from .transforms import TransformName


def _log_jacobian(name: TransformName, y: Floats) -> Floats:
    """ln |dv/dy|, by which a transform rescales the density."""
    factor, power = {
        "none": (1, 0),
        "log": (1, -1),
        "log10": (1 / math.log(10), -1),
        "sqrt": (0.5, -0.5),
        "reciprocal": (1, -2),
    }[name]
    with np.errstate(divide="ignore"):
        return math.log(factor) + (power * np.log(np.abs(y)) if power else np.zeros(len(y)))


def aic(fit: Fit) -> float:
    """Akaike's criterion for y in its own units, up to a constant for the same rows. Lower is better."""
    if fit.exact:
        return -math.inf
    problem = fit.problem
    jacobian = float(_log_jacobian(problem.model.y_transform, problem.used(problem.y)).sum())
    return fit.n * math.log(fit.sse) - 2 * jacobian + 2 * fit.p
