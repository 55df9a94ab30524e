"""A script's model. It is a sum of plain columns, so that no user's text is ever part of a formula."""

from dataclasses import dataclass

import numpy as np

from ..explain.analysis import Analysis
from ..explain.numbers import exponent
from ..scene.schema import TextColumn
from ..stats.design import Axis
from ..stats.fit import Fit
from ..stats.transforms import TransformName
from .column_text import exact_numbers
from .languages import comment, identifier
from .script_data import ScriptData

# Past these condition numbers statsmodels (which does not scale columns) or lm (which does) loses digits or terms.
WORST_CONDITION, WORST_SCALED_CONDITION = 1e9, 1e6


@dataclass
class Rescaling:
    """A predictor that is fitted as z = (u − centre) / scale. Its terms start at `first`, counted from 0."""

    first: int
    centre: str
    scale: str
    size: str  # through the origin, what u is divided by


@dataclass
class Product:
    """The places of an interaction's two terms, and its own, counted from 0."""

    first: int
    second: int
    own: int


class ScriptTerms:
    def __init__(self, analysis: Analysis, data: ScriptData) -> None:
        self.analysis, self.data = analysis, data
        self.language, self.model = data.language, analysis.scene.model
        self.derived: dict[str, str] = {}  # each added column's expression, by name
        self.baselines: list[str] = []  # comments
        self.names: list[str] = []  # of the fitted terms, after the intercept
        # Of the page's own terms, which differ where the fitted ones are rescaled.
        self.labels = ["intercept"] if analysis.fit.design.intercept else []
        self.rescalings: list[Rescaling] = []
        self.products: list[Product] = []
        # A new case has no y, so the response is kept apart from the derived columns.
        self.response, self.response_expression = self._response()
        self._add_predictors(analysis.fit)
        self._add_interactions(analysis.fit)
        self.formula = model_formula(self.response, self.names, intercept=not self.model.through_origin)

    def _response(self) -> tuple[str, str]:
        """Its name and, unless it is y's own column, its expression."""
        y, transform = self.data.y, self.model.y_transform
        column = self.language.data_column.format(y)
        if transform != "none":
            return self.data.names.claim(f"{transform}_{y}"), self.language.transforms[transform].format(
                column
            )
        if y in self.data.predictors:
            # R drops a predictor that has the response's name.
            return self.data.names.claim(f"{y}_again"), column
        return y, ""

    def _add_predictors(self, fit: Fit) -> None:
        scene = self.analysis.scene
        rescale = not _is_well_conditioned(fit)
        for index in scene.x if self.model.degree else ():
            if isinstance(scene.columns[index], TextColumn):
                self._add_indicators(index)
                continue
            name = self._transformed(self.data.name_of[index], self.model.x_transform)
            if rescale:
                self._add_rescaled(name, fit.design.axes[fit.design.terms[len(self.labels)].predictor])
            else:
                self.names += self._powers(name, self.model.degree)
            self.labels += [name, *(f"{name}^{k}" for k in range(2, self.model.degree + 1))]

    def _derive(self, wanted: str, expression: str) -> str:
        name = self.data.names.claim(wanted)
        self.derived[name] = expression
        return name

    def _transformed(self, name: str, transform: TransformName) -> str:
        if transform == "none":
            return name
        expression = self.language.transforms[transform].format(self.language.column.format(name))
        return self._derive(f"{transform}_{name}", expression)

    def _add_indicators(self, index: int) -> None:
        language, name, baseline = self.language, self.data.name_of[index], self.analysis.baseline(index)
        self.baselines.append(
            comment(f"The baseline of {name} is “{baseline}”, which gets no column.")
            if baseline
            else comment(f"There is no intercept, so every value of {name} gets a column.")
        )
        for value in self.analysis.indicated(index):
            test = language.indicator.format(language.column.format(name), language.literal(value))
            self.names.append(self._derive(f"{name}_{identifier(value, 'is')}", test))
            self.labels.append(self.names[-1])

    def _add_interactions(self, fit: Fit) -> None:
        for own, term in enumerate(fit.design.terms):
            if term.factors:
                first, second = map(fit.design.terms.index, term.factors)
                names = [self.names[place - fit.design.intercept] for place in (first, second)]
                expression = " * ".join(map(self.language.column.format, names))
                self.names.append(self._derive("_by_".join(names), expression))
                self.labels.append(f"{self.labels[first]}:{self.labels[second]}")
                self.products.append(Product(first, second, own))

    def _powers(self, name: str, degree: int) -> list[str]:
        base = self.language.column.format(name)
        higher = [
            self._derive(f"{name}_{k}", self.language.power.format(base, k)) for k in range(2, degree + 1)
        ]
        return [name, *higher]

    def _add_rescaled(self, name: str, axis: Axis) -> None:
        """With an intercept the terms are z, z², …; through the origin they are u, u·z, u·z², …"""
        language, own = self.language, self.language.column.format(name)
        half = (axis.high - axis.low) / 2 or axis.magnitude
        rounded = [
            round(axis.low + half, 1 - exponent(half)),
            float(f"{half:.2g}"),
            float(f"{axis.magnitude:.1g}"),
        ]
        centre, scale, size = exact_numbers(rounded, whole=language.whole)
        self.rescalings.append(Rescaling(len(self.labels), centre, scale, size))
        shift = f"+ {centre[1:]}" if centre.startswith("-") else f"- {centre}"
        z = self._derive(f"z_{name}", f"({own} {shift}) / {scale}")
        if not self.model.through_origin:
            self.names += self._powers(z, self.model.degree)
            return
        for k in range(self.model.degree):
            factor = f" * {language.power.format(language.column.format(z), k)}" if k else ""
            self.names.append(self._derive(f"{name}_z{k}", f"{own} / {size}{factor}"))


def model_formula(response: str, terms: list[str], *, intercept: bool) -> str:
    """Both languages read it."""
    return f"{response} ~ {' + '.join(terms) or 1}{'' if intercept else ' - 1'}"


def _is_well_conditioned(fit: Fit) -> bool:
    """Of the raw design matrix, which is Q times the inverse of the fit's weights."""
    with np.errstate(all="ignore"):
        if not np.linalg.cond(fit.covariance_root) < WORST_CONDITION:
            return False
    factor = np.linalg.inv(fit.covariance_root)
    return bool(np.linalg.cond(factor / np.linalg.norm(factor, axis=0)) < WORST_SCALED_CONDITION)
