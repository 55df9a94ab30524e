"""A fit beside the simpler models inside it, and the F tests between them. All follow the fit's weights."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from . import special
from .arrays import ROUNDING, Floats, Indices
from .errors import UndefinedError
from .fit import Fit
from .inference import no_scatter_reason
from .terms import variables_in

# A column lies inside another model if less than this share of its length is outside it.
INSIDE = 1e-7

# A variable's position alone, or the two positions of an interaction.
Effect = tuple[int, ...]


@dataclass(slots=True)
class FTest:
    """F = (sum_of_squares / df) / (residual_sum_of_squares / df_residual)"""

    f: float
    df: int
    df_residual: int
    p_value: float
    sum_of_squares: float
    residual_sum_of_squares: float


def terms_with(fit: Fit, effects: Collection[Effect]) -> list[int]:
    """The indices of these effects' terms. A variable takes all its powers, levels and interactions with it."""
    return [
        index
        for index, term in enumerate(fit.design.terms)
        if any(set(effect) <= set(variables_in(fit.problem, term)) for effect in effects)
    ]


def higher_powers(fit: Fit, variable: int) -> list[int]:
    """The indices of the terms that bend a variable's line."""
    predictors = fit.problem.predictors
    return [
        index
        for index, term in enumerate(fit.design.terms)
        if any(part.power > 1 and predictors[part.predictor].variable == variable for part in term.parts)
    ]


def growing_r_squared(fit: Fit, variables: Sequence[int]) -> tuple[Floats, Floats]:
    """R² and adjusted R² without these variables, and then as each is added in turn."""
    dropped: dict[int, None] = {}
    counts = [0]
    for variable in reversed(variables):
        dropped |= dict.fromkeys(terms_with(fit, [(variable,)]))
        counts.insert(0, len(dropped))
    lost = np.concatenate([[0.0], _losses(fit, fit.r_inverse[list(dropped)]).cumsum()])[counts]
    plain, df = np.maximum(fit.ssr - lost, 0.0) / fit.sst, fit.df + np.array(counts)
    return plain, 1 - (1 - plain) * (fit.n - fit.design.intercept) / np.where(df > 0, df, np.nan)


def drop_test(fit: Fit, terms: Sequence[int]) -> FTest:
    """The fit against the same model without these terms."""
    constraints = fit.r_inverse[list(terms)]
    if shared := stand_for_intercept(fit, terms):
        # The simpler model gives these terms one common value, which need not be 0.
        constraints[shared] -= constraints[shared[0]]
        constraints = np.delete(constraints, shared[0], axis=0)
    if not len(constraints):
        raise UndefinedError("The model is the same without these terms, so there is nothing to test.")
    return _against_residuals(fit, float(_losses(fit, constraints).sum()), len(constraints))


def is_inside(simpler: Fit, fuller: Fit) -> bool:
    """Whether `fuller` can give every curve that `simpler` can. Both must be of the same rows and weights."""
    outside = simpler.q - fuller.q @ (fuller.q.T @ simpler.q)
    return bool(np.linalg.norm(outside, axis=0).max() < INSIDE)


def nested_test(simpler: Fit, fuller: Fit) -> FTest:
    """For two fits of the same y, where the first is inside the second and has fewer terms."""
    # This equals the difference between the two SSEs, and loses no digits where they are close.
    gap = simpler.weighted_residuals - fuller.weighted_residuals
    return _against_residuals(fuller, float(gap.dot(gap)), fuller.p - simpler.p)


def replicate_sets(fit: Fit) -> Indices:
    """A number from 0 for each row. Rows have the same number where every predictor has the same value."""
    sets = np.zeros(fit.n, dtype=np.intp)
    for values, axis in zip(fit.design.u, fit.design.axes, strict=True):
        order = np.lexsort((values, sets))
        differs = (np.diff(sets[order]) > 0) | (np.diff(values[order]) > ROUNDING * axis.magnitude)
        sets[order] = np.concatenate([[0], differs.cumsum()])
        if differs.all():
            break
    return sets


def lack_of_fit(fit: Fit, sets: Indices) -> FTest:
    """The fit against a mean for each set of replicates. The scatter about those means is the pure error."""
    count = int(sets.max()) + 1
    if count == fit.n:
        raise UndefinedError("No x is repeated, so there is no pure error to compare the fit with.")
    if count <= fit.p:
        raise UndefinedError("The model has a coefficient for each different x, so it cannot lack fit.")
    if reason := no_scatter_reason(fit):
        raise UndefinedError(reason)
    weights = fit.weigh(np.ones(fit.n)) ** 2
    missed = (np.bincount(sets, weights * fit.residuals) / np.bincount(sets, weights))[sets]
    scatter = fit.residuals - missed
    if scatter.dot(scatter) <= fit.n * fit.noise**2:
        raise UndefinedError(
            f"Rows with the same x have the same {fit.problem.y_name}, "
            "so there is no pure error to compare the fit with."
        )
    return _f_test(
        float(weights.dot(missed**2)), count - fit.p, float(weights.dot(scatter**2)), fit.n - count
    )


def _losses(fit: Fit, constraints: Floats) -> Floats:
    """Each row is a combination of Qᵀy that the simpler model sets to 0, so no refit is needed."""
    effects = fit.weigh(fit.v - fit.baseline).dot(fit.q)
    squares: Floats = np.square(effects.dot(np.linalg.qr(constraints.T)[0]))
    return squares if fit.ssr else np.zeros(len(squares))


def stand_for_intercept(fit: Fit, dropped: Sequence[int]) -> list[int]:
    """The places in `dropped` of the indicators that act as an intercept, if other text would take that over."""
    predictors, terms = fit.problem.predictors, fit.design.terms
    first_text = [predictor.variable for predictor in predictors if predictor.baseline]
    staying = (term for index, term in enumerate(terms) if index not in dropped)
    if not any(predictors[part.predictor].indicator for term in staying for part in term.parts):
        return []
    return [
        place
        for place, index in enumerate(dropped)
        if first_text and variables_in(fit.problem, terms[index]) == (first_text[0],)
    ]


def _against_residuals(fit: Fit, sum_of_squares: float, df: int) -> FTest:
    if reason := no_scatter_reason(fit):
        raise UndefinedError(reason)
    return _f_test(sum_of_squares, df, fit.sse, fit.df)


def _f_test(sum_of_squares: float, df: int, left: float, df_left: int) -> FTest:
    f = sum_of_squares / df / (left / df_left)
    return FTest(f, df, df_left, float(special.fdtrc(df, df_left, f)), sum_of_squares, left)
