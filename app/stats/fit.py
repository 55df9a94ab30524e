"""The one least-squares routine, for every model. docs/mathematics.md explains its steps."""

import math
from functools import cached_property

import numpy as np

from . import qr
from .arrays import ROUNDING, Floats
from .design import Design, check_scale
from .errors import UndefinedError, listed
from .problem import Problem
from .terms import Term

# A column that keeps less than this share of its length is a combination of the ones before it.
COLLINEAR = 1e-10
# Residuals may be put down to rounding in x only up to this share of y's range.
MOST_ROUNDING = 1e-7


def _sum_of_squares(values: Floats) -> float:
    return float(values.dot(values))


def _lost_interaction(problem: Problem, term: Term) -> str:
    parts = [problem.predictors[part.predictor] for part in term.parts]
    numbers = [part.name for part in parts if not part.indicator]
    if not numbers:
        cause = "Every combination of the two columns' values needs a row"
    elif len(numbers) == 1:
        cause = f"Each group needs at least {problem.model.degree + 1} different values of {numbers[0]}"
    else:
        cause = "The two must vary separately"
    return (
        f"{term.name} can be worked out from the other terms, so it can have no coefficient. "
        f"{cause}. Add points, or remove the interaction."
    )


class Fit:
    """A fitted model. Raises UndefinedError where the data do not determine one.

    Arrays have an entry for each row in the fit, on the fitted scale. With X = QR,
    `covariance_root` is the matrix W for which coefficients = W Qᵀ y and (XᵀX)⁻¹ = W Wᵀ.
    In a weighted fit, each row of that X and y is multiplied by the root of its weight, and the sums of
    squares are weighted. The residuals are not.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.design = design = Design(problem)
        self.v = v = problem.used(problem.v)
        self.n, self.p = len(v), len(design.terms)
        self.df = self.n - self.p
        self.low, self.high = float(v[v.argmin()]), float(v[v.argmax()])
        magnitude = problem.y_transform.magnitude(self.low, self.high)
        check_scale(problem.y_name, magnitude)
        self.root_weights = None if problem.weights is None else np.sqrt(problem.used(problem.weights))
        self.total_weight = self.n if self.root_weights is None else _sum_of_squares(self.root_weights)

        matrix = design.matrix(design.u)
        self.q, self.r_inverse = self._factorise(self.weigh(matrix.T).T)
        self.baseline = problem.mean(v) if design.intercept else 0.0
        deviations = v - self.baseline
        scaled = self._solve(deviations)
        scaled += self._solve(deviations - matrix.dot(scaled))
        explained = matrix.dot(scaled)
        self.residuals: Floats = deviations - explained
        self.ssr = _sum_of_squares(self.weigh(explained))

        # A sum of squares that rounding alone could produce is reported as exactly 0.
        variation = self.high - self.low if design.intercept else max(self.high, -self.low)
        self.flat = variation <= ROUNDING * magnitude
        self.noise = ROUNDING * magnitude + self._rounding_from_x(scaled)
        no_trend = _sum_of_squares(explained) <= self.n * (ROUNDING * (self.high - self.low)) ** 2
        if self.flat or no_trend or problem.model.degree == 0:
            scaled[:], self.ssr = 0.0, 0.0
        unweighted_sse = _sum_of_squares(self.residuals)
        self.exact = self.flat or self.df == 0 or (unweighted_sse <= self.n * self.noise**2 and self.ssr > 0)
        if self.exact:
            self.residuals, unweighted_sse = np.zeros(self.n), 0.0
        self.weighted_residuals = self.weigh(self.residuals)
        self.sse = _sum_of_squares(self.weighted_residuals)
        self.sst = self.ssr + self.sse
        self.residual_sd = math.sqrt(self.sse / self.df) if self.df else math.nan
        # In y's units. With weights, `residual_sd` is for a row of weight 1, which may be like no row at all.
        self.typical_residual = math.sqrt(unweighted_sse / self.df) if self.df else math.nan

        scaled[0] += self.baseline
        to_raw = design.to_raw()
        self._scaled = scaled
        self.coefficients: Floats = to_raw.dot(scaled)
        self.covariance_root: Floats = to_raw.dot(self.r_inverse)

    @property
    def error_sd(self) -> float:
        """The SD of a row of weight 1, as standard errors and intervals take it."""
        return 1.0 if self.problem.known_errors else self.residual_sd

    @property
    def test_df(self) -> float:
        """The degrees of freedom of tests and intervals. Known errors make them normal."""
        return math.inf if self.problem.known_errors else self.df

    @property
    def slope(self) -> float:
        return float(self.coefficients[-1]) if self.problem.straight else math.nan

    @property
    def intercept(self) -> float:
        return float(self.coefficients[0]) if self.design.intercept else 0.0

    @property
    def r_squared(self) -> float:
        """SSR / SST; through the origin both are measured from 0, as in R."""
        return self.ssr / self.sst if self.sst else math.nan

    @property
    def r(self) -> float:
        if not (self.problem.straight and self.design.intercept):
            return math.nan
        return math.copysign(math.sqrt(self.r_squared), self.slope)

    @property
    def fitted(self) -> Floats:
        return self.v - self.residuals

    @cached_property
    def leverage(self) -> Floats:
        """The diagonal of X (XᵀX)⁻¹ Xᵀ = Q Qᵀ."""
        return np.minimum(np.einsum("ij,ij->i", self.q, self.q), 1.0)  # type: ignore[no-any-return]

    def weigh(self, values: Floats) -> Floats:
        """Multiplies an entry for each row in the fit by the root of the row's weight."""
        return values if self.root_weights is None else values * self.root_weights

    def coefficients_about(self, origins: list[float]) -> Floats:
        """For powers of (u − c), where each predictor has its own c."""
        return self.design.to_raw(origins).dot(self._scaled)  # type: ignore[no-any-return]

    def at(self, u: list[Floats]) -> Floats:
        """The fitted value at each `u`."""
        with np.errstate(all="ignore"):
            return self.design.matrix(u).dot(self._scaled)  # type: ignore[no-any-return]

    def whitened(self, u: list[Floats]) -> Floats:
        """The row that Q would have for each `u`, at a weight of 1. Its squared length is x₀ᵀ (XᵀX)⁻¹ x₀."""
        with np.errstate(all="ignore"):
            return self.design.matrix(u).dot(self.r_inverse)  # type: ignore[no-any-return]

    def leverage_at(self, u: list[Floats]) -> Floats:
        rows = self.whitened(u)
        return np.einsum("ij,ij->i", rows, rows)  # type: ignore[no-any-return]

    def _solve(self, values: Floats) -> Floats:
        return self.r_inverse.dot(self.weigh(values).dot(self.q))  # type: ignore[no-any-return]

    def _factorise(self, matrix: Floats) -> tuple[Floats, Floats]:
        q, r = qr.factorise(matrix)
        if not self.problem.straight:
            self._check_rank(r)
        return q, qr.invert_triangle(r)

    def _check_rank(self, r: Floats) -> None:
        lengths = np.linalg.norm(r, axis=0)
        tolerance = max(COLLINEAR, *(min(axis.rounding, 1e-3) for axis in self.design.axes))
        lost = (np.abs(r.diagonal()) <= tolerance * lengths).nonzero()[0]
        if not len(lost):
            return
        j, terms = int(lost[0]), self.design.terms
        shares = np.abs(np.linalg.solve(r[:j, :j], r[:j, j])) * lengths[:j]
        if terms[j].factors:
            raise UndefinedError(_lost_interaction(self.problem, terms[j]))
        involved = {terms[k].predictor for k in (*(shares > 1e-6 * lengths[j]).nonzero()[0], j)} - {-1}
        names = [self.problem.predictors[index].name for index in sorted(involved)]
        if len(names) == 1:
            raise UndefinedError(
                f"The values of {names[0]} are too bunched together for degree "
                f"{self.problem.model.degree}. Lower the degree."
            )
        raise UndefinedError(
            f"{listed(names)} are collinear: one can be worked out exactly from the "
            f"other{'s' if len(names) > 2 else ''}, so no coefficients can be given. Remove one of them."
        )

    def _rounding_from_x(self, scaled: Floats) -> float:
        """Decimal x such as 2000.1 is stored inexactly, which a steep exact line turns into residuals."""
        axes = self.design.axes
        carried = sum(
            abs(coefficient) * part.power * axes[part.predictor].rounding
            for coefficient, term in zip(scaled.tolist(), self.design.terms, strict=True)
            for part in term.parts
        )
        return min(float(carried), MOST_ROUNDING * (self.high - self.low))
