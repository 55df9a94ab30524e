"""The design matrix, on centred and scaled predictors, and the way back to the user's coefficients."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from ..limits import LARGEST_VALUE, MAX_DESIGN_CELLS, MAX_TERMS, SMALLEST_SCALE
from .arrays import ROUNDING, Floats
from .errors import InputError, UndefinedError
from .problem import Problem
from .terms import Term, terms_of
from .transforms import TRANSFORMS


class Axis(NamedTuple):
    """One predictor on the fitted scale, as z = (u − centre) / scale."""

    centre: float
    scale: float
    low: float
    high: float
    magnitude: float

    @property
    def constant(self) -> bool:
        return self.high - self.low <= ROUNDING * self.magnitude

    @property
    def rounding(self) -> float:
        """How much of z is rounding in the data."""
        return 0.0 if self.constant else ROUNDING * self.magnitude / self.scale


def check_size(terms: int, rows: int) -> None:
    if terms > MAX_TERMS:
        raise InputError(
            f"This model has {terms:,} terms, and the limit is {MAX_TERMS}. "
            "Use fewer predictors, a lower degree, or a text column with fewer different values."
        )
    if terms * rows > MAX_DESIGN_CELLS:
        raise InputError(
            f"{rows:,} rows with {terms} terms is past the limit of {MAX_DESIGN_CELLS:,} for rows × terms. "
            "Use fewer predictors or a lower degree."
        )


def check_scale(name: str, magnitude: float, degree: int = 1) -> None:
    """Refuses values whose squares, or whose coefficients, a float cannot hold."""
    if magnitude and not SMALLEST_SCALE ** (1 / degree) <= magnitude <= LARGEST_VALUE ** (1 / degree):
        size = "large" if magnitude > 1 else "small"
        raise InputError(f"The values of {name} are too {size} for this model. Express them in other units.")


class Design:
    """With an intercept a predictor's columns are z, z², …; through the origin they are u, u·z, u·z², …

    An interaction's column is the product of its two terms' columns.
    """

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.intercept = not problem.model.through_origin
        self.terms = terms_of(problem)
        check_size(len(self.terms), len(problem.y))
        self._check_count()
        self.u = [problem.used(values) for values in problem.u]
        self.axes = [self._measure(index) for index in range(len(self.u))]

    def matrix(self, u: Sequence[Floats]) -> Floats:
        """A row for each entry of `u`, in the column order that LAPACK works in."""
        columns = np.empty((len(self.terms), len(u[0])))
        for j, (_, predictor, power, factors) in enumerate(self.terms):
            if power == 0:
                columns[j] = 1.0
                continue
            if factors:
                columns[j] = columns[self._places[factors[:1]]] * columns[self._places[factors[1:]]]
                continue
            axis, values = self.axes[predictor], u[predictor]
            if power == 1 and not self.intercept:
                columns[j] = values / axis.magnitude
                continue
            z = (values - axis.centre) / axis.scale
            columns[j] = z if power == 1 else z * columns[j - 1]
        return columns.T

    def to_raw(self, origins: Sequence[float] | None = None) -> Floats:
        """The matrix that turns the columns' coefficients into those of 1, u, u², … (binomial theorem).

        With an origin c for each predictor, they are those of 1, u − c, (u − c)², …; through the origin, of u, u(u − c), …
        """
        convert = np.zeros((len(self.terms), len(self.terms)))
        for j, (_, predictor, power, factors) in enumerate(self.terms):
            if power == 0:
                convert[j, j] = 1.0
                continue
            if factors:
                first, second = (convert[:, self._places[(factor,)]] for factor in factors)
                for a, b in product(first.nonzero()[0], second.nonzero()[0]):
                    convert[self._places[self.terms[a].parts + self.terms[b].parts], j] = first[a] * second[b]
                continue
            axis = self.axes[predictor]
            order, lead = (power, 1.0) if self.intercept else (power - 1, axis.magnitude)
            for k in range(order + 1):
                row = 0 if self.intercept and k == 0 else j - order + k
                shift = (((origins[predictor] if origins else 0.0) - axis.centre) / axis.scale) ** (order - k)
                convert[row, j] = math.comb(order, k) * shift / (axis.scale**k * lead)
        return convert

    @cached_property
    def _places(self) -> dict[tuple[Term, ...], int]:
        """Each term's index, by its parts."""
        return {term.parts: index for index, term in enumerate(self.terms)}

    def _check_count(self) -> None:
        n, needed = len(self.problem.rows), len(self.terms)
        if not needed:
            raise UndefinedError("A constant through the origin is 0, so there is nothing to fit.")
        if n >= needed:
            return
        if self.problem.model.degree == 0:
            raise UndefinedError("Add a point to get a mean.")
        if self.problem.straight:
            wanted = "one more point" if n else ("two points" if needed == 2 else "a point")
            raise UndefinedError(f"Add {wanted} to get a line.")
        degree = self.problem.model.degree
        model = f"A polynomial of degree {degree}" if len(self.problem.predictors) == 1 else "This model"
        raise UndefinedError(
            f"{model} has {needed} coefficients, so it needs at least {needed} points, and there "
            f"{'is' if n == 1 else 'are'} {n}. Add points, or choose a simpler model."
        )

    def _measure(self, index: int) -> Axis:
        values, predictor = self.u[index], self.problem.predictors[index]
        degree = 1 if predictor.indicator else self.problem.model.degree
        transform = TRANSFORMS["none"] if predictor.indicator else self.problem.x_transform
        # argmin and argmax cost a third of min and max on a short array.
        low, high = float(values[values.argmin()]), float(values[values.argmax()])
        magnitude = transform.magnitude(low, high)
        check_scale(predictor.name, magnitude, degree or 1)
        # Dividing by a power of two adds no rounding.
        scale = math.ldexp(0.5, math.frexp(high - low or magnitude)[1])
        axis = Axis(self.problem.mean(values), scale, low, high, magnitude)

        name = predictor.name
        if self.problem.model.degree == 0:
            return axis
        if self.intercept and axis.constant:
            if self.problem.straight:
                raise UndefinedError(
                    f"Every point has the same {name}, so there is no line. Add or move a point sideways."
                )
            raise UndefinedError(f"{name} is the same in every row, so it can have no coefficient.")
        if low == high == 0:
            raise UndefinedError(f"{name} is 0 in every row, so it has no slope through the origin.")
        if degree > 1:
            self._check_distinct(name, values, axis, degree)
        return axis

    def _check_distinct(self, name: str, values: Floats, axis: Axis, degree: int) -> None:
        # Through the origin, a point at x = 0 does not affect the curve.
        ordered = np.sort(values if self.intercept else values[values != 0])
        distinct = 1 + int(np.count_nonzero(np.diff(ordered) > ROUNDING * axis.magnitude))
        needed = degree + 1 if self.intercept else degree
        if distinct < needed:
            raise UndefinedError(
                f"Degree {degree} needs {needed} different {'' if self.intercept else 'non-zero '}values "
                f"of {name}, and the data have {distinct}. Lower the degree, or add points."
            )
