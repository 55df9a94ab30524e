"""A row of results for each row of data, whether or not it is in the fit."""

from dataclasses import dataclass

import numpy as np

from .arrays import Floats
from .errors import UndefinedError, name_rows
from .fit import Fit
from .influence import Influence
from .problem import Problem

_INFLUENCE = ("leverage", "standardized", "studentized", "cooks_distance", "dffits")


@dataclass
class Residuals:
    fitted: Floats
    residual: Floats
    leverage: Floats
    standardized: Floats
    studentized: Floats
    cooks_distance: Floats
    dffits: Floats
    undefined: dict[str, str]


def fitted_and_residual(fit: Fit) -> tuple[Floats, Floats]:
    """For every row. An excluded row is measured against the fit to the others."""
    problem = fit.problem
    if fit.n == len(problem.y):
        return fit.fitted, fit.residuals
    fitted = fit.at(problem.u)
    fitted[np.isnan(problem.y)] = np.nan
    residual = problem.v - fitted
    residual[np.abs(residual) <= fit.noise] = 0.0
    fitted[problem.rows], residual[problem.rows] = fit.fitted, fit.residuals
    return fitted, residual


def residual_table(problem: Problem) -> Residuals:
    try:
        influence = Influence(Fit(problem))
    except UndefinedError as reason:
        fields = ("fitted", "residual", *_INFLUENCE)
        nothing = np.full(len(problem.y), np.nan)
        return Residuals(**dict.fromkeys(fields, nothing), undefined=dict.fromkeys(fields, str(reason)))

    fitted, residual = fitted_and_residual(influence.fit)
    columns = {name: problem.to_all_rows(getattr(influence, name)) for name in _INFLUENCE}
    every = {"fitted": fitted, "residual": residual, **columns}
    reasons = {name: _reason(influence, values) for name, values in every.items()}
    return Residuals(**every, undefined={name: reason for name, reason in reasons.items() if reason})


def _reason(influence: Influence, values: Floats) -> str:
    problem = influence.fit.problem
    gaps = np.isnan(problem.used(values)).nonzero()[0]
    sentences = []
    if len(gaps) == influence.fit.n and influence.fit.exact:
        sentences.append(str(influence.reason(0)))
    else:
        rows_by_reason: dict[str | None, list[int]] = {}
        for index in gaps.tolist():
            rows_by_reason.setdefault(influence.reason(index), []).append(int(problem.rows[index]))
        sentences += [f"{name_rows(rows).capitalize()}: {why}" for why, rows in rows_by_reason.items()]
    if np.count_nonzero(np.isnan(values)) > len(gaps):
        sentences.append("Rows that are excluded or miss a value are not in the fit.")
    return " ".join(sentences)
