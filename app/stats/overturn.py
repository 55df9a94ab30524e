"""The fewest rows whose removal reverses a slope's sign, or takes away its significance."""

import math
from dataclasses import dataclass
from functools import partial

import numpy as np

from . import special
from .arrays import Floats, Indices
from .errors import InputError, UndefinedError
from .fit import Fit
from .inference import summarise
from .removal_search import Search
from .subsets import CANCELLED, affordable_size, every_removal, moments, row_sums

# Enough for every removal from 16 rows, and for four rows of 40, three of 89 or two of 489.
MOST_SUBSETS = 120_000
# The sums and a refit can disagree within rounding of the goal, so the next best few sets are refitted too.
MOST_REFITS = 5


@dataclass(frozen=True)
class Removal:
    rows: list[int]  # as in the problem's data, in order
    exact: bool  # proved to be the fewest
    fit: Fit  # without them


@dataclass(frozen=True)
class Overturn:
    """A slope of 0 has no sign to reverse, and one that is not `significant` has no significance to lose.

    Otherwise None means that no removal of up to `proved_up_to` rows works, and that the search found
    none of up to `searched_up_to`. Once `proved_up_to` is n − 2, there is none at all.
    """

    sign: Removal | None
    significance: Removal | None
    significant: bool
    proved_up_to: int
    searched_up_to: int


class _Reversal:
    """The slope has the other sign. That depends on Sxy alone, so the search ignores changes in Sxx."""

    def __init__(self, fit: Fit) -> None:
        self.fit, self.sign = fit, math.copysign(1.0, fit.slope)
        self.found: Removal | None = None
        self.ruled_out = 0  # no removal of this many rows, or fewer, reaches the goal

    def shortfall(self, sums: Floats) -> Floats:
        _, sxx, sxy, syy = moments(sums)
        return _infinite_if_undefined(self.sign * sxy + CANCELLED * np.sqrt(sxx) * np.sqrt(syy))

    def correlation(self, n: int) -> float:
        return 0.0

    def reached(self, refit: Fit) -> bool:
        return self.sign * refit.slope < 0


class _LostSignificance(_Reversal):
    """The slope has a p-value, and it is no longer below the level."""

    def __init__(self, fit: Fit) -> None:
        super().__init__(fit)
        # Critical t is slow to compute and nearly linear in 1/df. It is exact where every set is tried.
        nodes = np.union1d(np.geomspace(1, fit.df, 64).round(), np.arange(max(1, fit.df - 20), fit.df))[::-1]
        df = np.arange(1, fit.df + 1)
        t = np.interp(1 / df, 1 / nodes, -special.stdtrit(nodes, fit.problem.model.alpha / 2))
        self._critical_r = np.concatenate((np.full(3, np.nan), t / np.sqrt(t * t + df)))

    def shortfall(self, sums: Floats) -> Floats:
        n, sxx, sxy, syy = moments(sums)
        r = np.abs(sxy) / (np.sqrt(sxx) * np.sqrt(syy))
        return _infinite_if_undefined(r - self._critical_r[n.astype(np.intp)])

    def correlation(self, n: int) -> float:
        return float(self._critical_r[n])

    def reached(self, refit: Fit) -> bool:
        return _p_value(refit) >= refit.problem.model.alpha


def overturn(fit: Fit) -> Overturn:
    """Tries every small removal, then searches among larger ones, of up to half the rows."""
    fit.problem.require_line("The fragility search")
    if fit.df == 0 or fit.slope == 0:
        return Overturn(None, None, False, fit.n - 2, fit.n - 2)

    reversal = _Reversal(fit)
    lost = _LostSignificance(fit) if _p_value(fit) < fit.problem.model.alpha else None
    goals = [reversal, lost] if lost else [reversal]
    rows = row_sums(fit.design.u[0], fit.v)
    size = affordable_size(fit.n, MOST_SUBSETS)
    with np.errstate(all="ignore"):
        _try_every_set(goals, rows, size)
        for goal in goals:
            if goal.found is None:
                Search(rows, goal, size + 1, fit.n // 2, partial(_confirm, goal)).run()
    significance = lost.found if lost else None
    return Overturn(reversal.found, significance, lost is not None, size, max(size, fit.n // 2))


def _try_every_set(goals: list[_Reversal], rows: Floats, most: int) -> None:
    for removed, sums in every_removal(rows, most):
        for goal in goals:
            shortfall = goal.shortfall(sums)
            reached = (shortfall < 0).nonzero()[0]
            clearest = reached[shortfall[reached].argsort()[:MOST_REFITS]]
            confirmed = any(_confirm(goal, removed[:, index]) for index in clearest)
            all_refitted = len(reached) <= MOST_REFITS
            if not confirmed and all_refitted and goal.ruled_out == len(removed) - 1:
                goal.ruled_out += 1
        goals = [goal for goal in goals if goal.found is None]
        if not goals:
            return


def _confirm(goal: _Reversal, removed: Indices) -> bool:
    """Refits without these rows of the fit and, if that reaches the goal, records them."""
    problem = goal.fit.problem
    rows = np.sort(problem.rows[removed])
    try:
        refit = Fit(problem.without(rows))
    except (UndefinedError, InputError):
        return False
    if not goal.reached(refit):
        return False
    goal.found = Removal(rows.tolist(), len(rows) == goal.ruled_out + 1, refit)
    return True


def _p_value(fit: Fit) -> float:
    return summarise(fit).coefficients[-1].p_value


def _infinite_if_undefined(values: Floats) -> Floats:
    values[np.isnan(values)] = np.inf
    return values
