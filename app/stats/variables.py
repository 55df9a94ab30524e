"""From the user's variables, which hold numbers or text, to a problem's predictors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from .arrays import Floats, Mask
from .design import check_size
from .problem import Predictor
from .weighting import Weighting

Labels = Sequence[str | None]


@dataclass(frozen=True)
class Variable:
    """Text has `levels`, and its values are their indices. NaN is a missing value."""

    name: str
    values: Floats
    levels: list[str] | None = None


def text_variable(name: str, labels: Labels) -> Variable:
    """With every label as a level, in no particular order. This is the only slow pass over the text."""
    levels = list(filter(None, set(labels)))
    code_of = {None: np.nan, "": np.nan} | {level: float(code) for code, level in enumerate(levels)}
    return Variable(name, np.fromiter(map(code_of.__getitem__, labels), np.float64, len(labels)), levels)


def usable_rows(columns: Sequence[Floats], exclude: Sequence[int], weighting: Weighting | None) -> Mask:
    """The rows that a fit on these columns would have."""
    usable: Mask = ~np.isnan(np.sum(columns, axis=0))
    usable[list(exclude)] = False
    if weighting:
        usable &= weighting.values > 0
    return usable


def levels_of(text: Variable, usable: Mask, baseline: str | None = None) -> list[str]:
    """In alphabetical order, after the baseline if one is named. A row that is left out adds no level."""
    codes = text.values[usable & ~np.isnan(text.values)].astype(np.intp)
    found = compress(text.levels or (), np.bincount(codes).tolist())
    return sorted(found, key=lambda level: (level != baseline, level.casefold(), level))


def with_levels(text: Variable, levels: list[str]) -> Variable:
    """The same text on these levels. Any other label becomes a missing value."""
    code_of = {level: code for code, level in enumerate(levels)}
    # The last entry is for the rows that have no label.
    recoded = np.array([*(code_of.get(level, np.nan) for level in text.levels or ()), np.nan])
    return Variable(text.name, recoded[np.fmin(text.values, len(recoded) - 1).astype(np.intp)], levels)


def predictors_of(variables: Iterable[Variable], through_origin: bool) -> list[Predictor]:
    """Text gives an indicator for each level but the first, its baseline, and a number gives itself.

    Through the origin no intercept stands for a baseline, so the first text has an indicator for that too, as in R.
    """
    predictors: list[Predictor] = []
    needs_baseline = through_origin
    for position, variable in enumerate(variables):
        if variable.levels is None:
            predictors.append(Predictor(variable.name, variable.values, variable=position))
        else:
            check_size(len(variable.levels), len(variable.values))
            predictors += _indicators(variable, position, needs_baseline)
            needs_baseline = False
        check_size(len(predictors), len(variable.values))
    return predictors


def ordered_pairs(pairs: Iterable[Iterable[int]]) -> tuple[tuple[int, int], ...]:
    """Interactions as a model holds them. As in R, each counts once, and its variables are in the model's order."""
    return tuple(dict.fromkeys((first, second) for first, second in map(sorted, pairs)))


def _indicators(variable: Variable, position: int, with_baseline: bool) -> list[Predictor]:
    codes = variable.values
    indicators = [
        Predictor(
            f"{variable.name} = {level}",
            np.where(np.isnan(codes), np.nan, codes == code),
            indicator=True,
            variable=position,
            baseline=code == 0,
        )
        for code, level in enumerate(variable.levels or ())
        if code or with_baseline
    ]
    # With nothing to indicate, a constant column makes the fit say so.
    return indicators or [Predictor(variable.name, codes, indicator=True, variable=position)]
