"""What each row does to the fit, from closed forms for leaving it out."""

import math
from functools import cached_property

import numpy as np

from .arrays import Floats, Mask
from .errors import InputError, UndefinedError
from .fit import Fit
from .inference import no_scatter_reason, t_critical

OUTLIER_ALPHA = 0.05
INFLUENTIAL_COOKS = 1.0
# Where 1 − h, or the share of SSE that is left, falls below this, subtraction has lost half the digits.
# Such a row is refitted instead.
IMPRECISE = 1e-7
# Past this h / (1 − h), deletion statistics overflow, and the other rows count as a single point.
FARTHEST = 1e250

PINNED = "The fit is forced through this point (its leverage is 1): without it there would be no fit."
OTHERS_EXACT = "The other points fit exactly, so there is no scatter to compare this one with."


class Influence:
    """Arrays have an entry for each row in the fit; `fit.problem.to_all_rows` gives one for every row.

    Here e is a residual times the root of its row's weight, as in R.
    """

    def __init__(self, fit: Fit) -> None:
        self.fit = fit
        self.leverage = fit.leverage.copy()
        self._one_minus_h = 1 - self.leverage
        imprecise = self._one_minus_h < IMPRECISE
        self._one_minus_h[imprecise] = np.nan
        # A row's distance from the fit to the others, e / (1 − h).
        self._deleted_residual = fit.weighted_residuals / self._one_minus_h
        self._sse_without = fit.sse - fit.weighted_residuals * self._deleted_residual
        self._refitted_slopes: dict[int, float] = {}

        if fit.df == 0:
            self.leverage[:] = 1.0
            return
        if fit.df == 1:
            self._sse_without[:] = 0.0
        else:
            rounding = 0.0 if fit.exact else fit.total_weight * fit.noise**2
            imprecise |= self._sse_without < IMPRECISE * fit.sse + rounding
        # Many rows are imprecise only if all the scatter is close to rounding. Then only the worst are refitted.
        suspects = imprecise.nonzero()[0]
        if len(suspects):
            order = np.argsort(np.nan_to_num(self._sse_without[suspects], nan=-np.inf))
            affordable = max(2, min(fit.p + 2, int(2e8 / (fit.n * fit.p**2))))
            self.leverage[np.isnan(self._one_minus_h)] = 1.0
            for index in suspects[order[:affordable]].tolist():
                self._refit_without(index)

    @cached_property
    def standardized(self) -> Floats:
        """e / (s √(1 − h))"""
        return self._deleted_residual * np.sqrt(self._one_minus_h) / (self.fit.residual_sd or math.nan)

    @cached_property
    def studentized(self) -> Floats:
        """e / (s₍ᵢ₎ √(1 − h)), where s₍ᵢ₎ comes from the other rows."""
        variance = np.where(self._sse_without > 0, self._sse_without, np.nan) / max(self.fit.df - 1, 1)
        return self._deleted_residual * np.sqrt(self._one_minus_h / variance)

    @cached_property
    def cooks_distance(self) -> Floats:
        """standardized² · h / (p (1 − h))"""
        return self.standardized**2 * self.leverage / (self.fit.p * self._one_minus_h)

    @cached_property
    def dffits(self) -> Floats:
        """studentized · √(h / (1 − h))"""
        return self.studentized * np.sqrt(self.leverage / self._one_minus_h)

    @cached_property
    def slope_without(self) -> Floats:
        """b − (XᵀX)⁻¹ x e / (1 − h); NaN unless the model has a single slope."""
        slopes: Floats = (
            self.fit.slope - self.fit.q.dot(self.fit.covariance_root[-1]) * self._deleted_residual
        )
        slopes[list(self._refitted_slopes)] = list(self._refitted_slopes.values())
        return slopes

    @property
    def leverage_limit(self) -> float:
        return 2 * self.fit.p / self.fit.n

    @property
    def outlier_limit(self) -> float:
        """The studentized residual whose Bonferroni-adjusted p is OUTLIER_ALPHA."""
        return t_critical(self.fit.df - 1, 1 - OUTLIER_ALPHA / self.fit.n)

    @property
    def high_leverage(self) -> Mask:
        # The margin keeps rounding from deciding a tie, which evenly spaced x can reach.
        return self.leverage > self.leverage_limit * (1 + 1e-12)

    @property
    def outlier(self) -> Mask:
        """Also a point whose others fit exactly, unless they are so few that they must."""
        alone = (self._sse_without == 0) & (self.fit.df > 1 and not self.fit.exact)
        return (np.abs(self.studentized) > self.outlier_limit) | alone  # type: ignore[no-any-return]

    @property
    def influential(self) -> Mask:
        return self.cooks_distance > INFLUENTIAL_COOKS * (1 + 1e-12)

    def reason(self, index: int) -> str | None:
        """Why some statistic of the fit's `index`th row is undefined, if one is."""
        if self.fit.df and math.isnan(self._one_minus_h[index]):
            return PINNED
        return no_scatter_reason(self.fit) or (OTHERS_EXACT if math.isnan(self.studentized[index]) else None)

    def _refit_without(self, index: int) -> None:
        fit = self.fit
        try:
            others = Fit(fit.problem.without(fit.problem.rows[index : index + 1]))
        except (UndefinedError, InputError):
            self._pin(index)
            return
        position = [values[index : index + 1] for values in fit.design.u]
        root_weight = 1.0 if fit.root_weights is None else fit.root_weights[index]
        distance = others.leverage_at(position)[0] * root_weight**2
        if not distance < FARTHEST:
            self._pin(index)
            return
        self._one_minus_h[index] = 1 / (1 + distance)
        self.leverage[index] = 1 - self._one_minus_h[index]
        miss = 0.0 if fit.exact else fit.v[index] - others.at(position)[0]
        self._deleted_residual[index] = miss * root_weight
        self._sse_without[index] = others.sse
        self._refitted_slopes[index] = others.slope

    def _pin(self, index: int) -> None:
        self.leverage[index] = 1.0
        self._one_minus_h[index] = self._deleted_residual[index] = self._sse_without[index] = np.nan
