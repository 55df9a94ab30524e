"""One group's own line or curve, from a model with indicators."""

import math

from .arrays import Floats
from .fit import Fit
from .terms import INTERCEPT, Term

CONSTANT = Term(INTERCEPT, -1, 0)


def group_coefficients(fit: Fit, row: int, coefficients: Floats) -> dict[Term, float]:
    """For a model with at most one number: the constant and each power, with the indicators as they are in `row`."""
    predictors, sums = fit.problem.predictors, {CONSTANT: 0.0}
    for term, coefficient in zip(fit.design.terms, coefficients.tolist(), strict=True):
        power = next((part for part in term.parts if not predictors[part.predictor].indicator), CONSTANT)
        in_group = math.prod(predictors[part.predictor].values[row] for part in term.parts if part != power)
        sums[power] = sums.get(power, 0.0) + coefficient * float(in_group)
    return sums
