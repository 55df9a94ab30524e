"""The whole-fit summary and the coefficient table, with a reason for each value that is undefined."""

import math
from dataclasses import dataclass, field
from functools import lru_cache

from . import special
from .errors import UndefinedError
from .fit import Fit
from .problem import Problem
from .terms import terms_of
from .weighting import chi_squared_p_value

nan = math.nan


@dataclass(slots=True)
class Coefficient:
    term: str
    estimate: float = nan
    std_error: float = nan
    t: float = nan
    p_value: float = nan
    lower: float = nan
    upper: float = nan


@dataclass(slots=True)
class Summary:
    n: int
    n_missing: int
    slope: float = nan
    intercept: float = nan
    r: float = nan
    r_squared: float = nan
    adj_r_squared: float = nan
    residual_sd: float = nan
    df_residual: int | None = None
    sse: float = nan
    ssr: float = nan
    sst: float = nan
    f: float = nan
    f_p_value: float = nan
    coefficients: list[Coefficient] = field(default_factory=list)
    undefined: dict[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class KnownErrorsSummary(Summary):
    """With known errors, SSE is χ²."""

    chi_squared: float = nan
    chi_squared_p_value: float = nan


_T_TEST, _F_TEST = ("t", "p_value"), ("f", "f_p_value")
_CHI_SQUARED = ("chi_squared", "chi_squared_p_value")
_SCATTER, _INTERVAL = ("residual_sd", "adj_r_squared"), ("std_error", "lower", "upper")
_LINE = ("slope", "intercept", "r", "r_squared", "df_residual", "sse", "ssr", "sst", "coefficients")


@lru_cache(maxsize=256)
def t_critical(df: float, level: float) -> float:
    """The t for which `level` of the distribution lies within ±t."""
    return -float(special.stdtrit(df, (1 - level) / 2)) if df > 0 else nan


def no_scatter_reason(fit: Fit) -> str | None:
    """Why the fit has no scatter for tests to use, or None if it has some."""
    if fit.df == 0:
        return (
            f"With {fit.n} {'points' if fit.n > 1 else 'point'} this model has to fit exactly, "
            "so there is no scatter to measure. Add another point."
        )
    if fit.flat:
        return _flat_reason(fit)
    if fit.exact:
        return "The points fit exactly, so there is no scatter to compare anything with."
    return None


def no_test_reason(fit: Fit) -> str | None:
    """Why the coefficients cannot be tested, or None. Known errors need no scatter."""
    return None if fit.problem.known_errors else no_scatter_reason(fit)


def no_interval_reason(fit: Fit) -> str | None:
    """Why there are no intervals, or None. An exact fit with points to spare has intervals of no width."""
    return None if fit.test_df else no_scatter_reason(fit)


def summarise(fit: Fit) -> Summary:
    df_model = fit.p - fit.design.intercept
    f = fit.ssr / df_model / (fit.sse / fit.df) if df_model and not fit.exact else nan
    summary = _summary_kind(fit.problem)(
        n=fit.n,
        n_missing=fit.problem.missing,
        slope=fit.slope,
        intercept=fit.intercept,
        r=fit.r,
        r_squared=fit.r_squared,
        adj_r_squared=1 - (1 - fit.r_squared) * (fit.df + df_model) / fit.df if fit.df else nan,
        residual_sd=fit.residual_sd,
        df_residual=fit.df,
        sse=fit.sse,
        ssr=fit.ssr,
        sst=fit.sst,
        f=f,
        f_p_value=float(special.fdtrc(df_model, fit.df, f)),
        coefficients=_coefficients(fit),
        undefined=_reasons(fit),
    )
    if isinstance(summary, KnownErrorsSummary):
        summary.chi_squared = fit.sse
        summary.chi_squared_p_value = chi_squared_p_value(fit.sse, fit.df)
    return summary


def summarise_problem(problem: Problem) -> Summary:
    """The summary of the fit or, where there is none, the same keys with the reason."""
    try:
        return summarise(Fit(problem))
    except UndefinedError as reason:
        lacking = [*_LINE, "estimate", *_SCATTER, *_INTERVAL, *_T_TEST, *_F_TEST]
        lacking += _CHI_SQUARED if problem.known_errors else ()
        return _summary_kind(problem)(
            n=len(problem.rows),
            n_missing=problem.missing,
            coefficients=[Coefficient(term.name) for term in terms_of(problem)],
            undefined=dict.fromkeys(lacking, str(reason)),
        )


def _summary_kind(problem: Problem) -> type[Summary]:
    return KnownErrorsSummary if problem.known_errors else Summary


def _coefficients(fit: Fit) -> list[Coefficient]:
    critical = t_critical(fit.test_df, fit.problem.model.level)
    table = []
    for term, estimate, root_row in zip(
        fit.design.terms, fit.coefficients.tolist(), fit.covariance_root.tolist(), strict=True
    ):
        error = fit.error_sd * math.hypot(*root_row)
        t = estimate / error if error else nan
        p_value = 2 * float(special.stdtr(fit.test_df, -abs(t)))
        margin = critical * error
        table.append(
            Coefficient(term.name, estimate, error, t, p_value, estimate - margin, estimate + margin)
        )
    return table


def _flat_reason(fit: Fit) -> str:
    return f"Every point has the same {fit.problem.y_name}, so there is no variation to explain."


def _reasons(fit: Fit) -> dict[str, str]:
    reasons: dict[str, str] = {}
    if reason := no_scatter_reason(fit):
        reasons |= dict.fromkeys((*_F_TEST, *(_SCATTER if fit.df == 0 else ())), reason)
        if fit.df == 0 and fit.problem.known_errors:
            reasons["chi_squared_p_value"] = reason
    if reason := no_test_reason(fit):
        reasons |= dict.fromkeys(_T_TEST, reason)
    if reason := no_interval_reason(fit):
        reasons |= dict.fromkeys(_INTERVAL, reason)
    if fit.flat:
        reasons |= dict.fromkeys(("r", "r_squared", "adj_r_squared"), _flat_reason(fit))
    if fit.problem.model.degree == 0:
        reasons |= dict.fromkeys(("slope", "r", *_F_TEST), "A constant has no slope, no r and no F test.")
    elif not fit.problem.straight:
        reasons |= dict.fromkeys(("slope", "r"), "This model has several terms, so no single slope or r.")
    elif not fit.design.intercept:
        reasons["r"] = "r measures scatter about the means, so a line through the origin has none."
    return reasons
