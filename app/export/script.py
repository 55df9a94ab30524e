"""What a script must do to reproduce a scene's model. templates/export has the Python and the R around it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..explain.analysis import Analysis
from ..explain.equation import equation
from ..explain.markup import render
from ..explain.numbers import exponent, level
from ..explain.query import asked_cells, positions
from ..scene.computed.values import formula_of, inputs_of
from ..scene.made_up import NEEDS_REAL_POINTS
from ..scene.schema import Cell, Column, DateColumn, TextColumn
from ..stats.design import Axis
from ..stats.errors import InputError, name_rows
from ..stats.fit import Fit
from ..stats.inference import no_scatter_reason, no_test_reason
from ..stats.prediction import bar_or_weight_at, no_new_point_reason, predict, reciprocal_side
from ..stats.transforms import TransformName
from .column_text import UniqueNames, changes_sentence, date_note, exact_numbers, iso_dates
from .formula_code import ScriptFormula, formula_code
from .languages import LANGUAGES, Language, comment, identifier
from .script_f_tests import SimplerModel, has_lack_of_fit, simpler_models
from .script_hypothesis import ScriptTest, script_test
from .script_weights import ScriptWeights, script_weights

# Past these condition numbers statsmodels (which does not scale columns) or lm (which does) loses digits or terms.
WORST_CONDITION, WORST_SCALED_CONDITION = 1e9, 1e6
# The days, either side of 1970, that every version of pandas can hold.
_PANDAS_DAYS = 106_000
_ON_A_LONG_LINE = 100


def script_text(analysis: Analysis, language: str) -> str:
    return render(LANGUAGES[language].template, it=Script(analysis, LANGUAGES[language]))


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


class Script:
    """The model is a sum of plain columns, so that no user's text is ever part of a formula."""

    def __init__(self, analysis: Analysis, language: Language) -> None:
        self.analysis, self.language, self.model = analysis, language, analysis.scene.model
        scene = analysis.scene
        self._names = UniqueNames("_")
        self.has_dates = False
        self.long_vectors: dict[str, list[str]] = {}  # each one's lines, by name
        self.columns: dict[str, str] = {}  # each one's values, by name
        self.legends: list[str] = []  # comments that give the columns' full names
        self.computed: list[ScriptFormula] = []
        self._named: dict[int, str] = {}  # each column's name, by its index
        for index in scene.x:
            self._add_column(index, "x")
        self._y = self._add_column(scene.y, "y")
        if scene.weighting:
            self._weight_column = self._add_column(scene.weighting.column, "w")
        self.weights: ScriptWeights | None = None
        self._new_weight = 1.0
        about = [scene.title, scene.source and f"Source: {scene.source}", changes_sentence(scene)]
        self.about = [comment(text) for text in about if text.strip()]
        self.excluded = scene.excluded and self._vector([str(r + 1) for r in sorted(set(scene.excluded))], 0)
        self.reason = analysis.reason and comment(f"There is no fit to reproduce. {analysis.reason}")
        self.derived: dict[str, str] = {}  # each added column's expression, by name
        self.hypothesis: ScriptTest | None = None
        self.baselines: list[str] = []
        self.terms: list[str] = []
        self.labels: list[str] = []  # of the page's own terms, where the fitted ones are rescaled
        self.rescalings: list[Rescaling] = []
        self.products: list[Product] = []
        self.predictors = [self._named[index] for index in scene.x]
        self.simpler_models: list[SimplerModel] = []
        self.has_lack_of_fit = not analysis.reason and has_lack_of_fit(analysis)
        if not analysis.reason:
            self._plan_model(analysis.fit)
            self._add_comments(analysis.fit)
            self._plan_prediction(analysis.fit)

    def _add_column(self, index: int, role: str) -> str:
        """A computed column comes after its inputs, as its formula."""
        if index in self._named:
            return self._named[index]
        column = self.analysis.scene.columns[index]
        for source in inputs_of(column):
            self._add_column(source, "column")
        name = self._named[index] = self._names.claim(identifier(column.name, role))
        unit = date_note(column)
        if column.label + unit != name:
            self.legends.append(comment(f"{name} is “{column.label}”{unit}"))
        if formula := formula_of(column):
            gaps = [str(row + 1) for row, cell in enumerate(column.values) if cell is None]
            code = formula_code(formula, self._named, self.language)
            self.computed.append(ScriptFormula(name, code, self._vector(gaps, 0) if gaps else ""))
        else:
            self.columns[name] = self._values(column, column.values)
        return name

    def _values(self, column: Column, values: Sequence[Cell]) -> str:
        language = self.language
        if isinstance(column, TextColumn):
            written = {
                value: language.literal(str(value)) if value else language.missing for value in set(values)
            }
            return self._vector([written[value] for value in values])
        if isinstance(column, DateColumn):
            days = np.array(values, dtype=np.float64)
            known = days[~np.isnan(days)]
            if len(known) and not (known % 1).any() and np.abs(known).max() < _PANDAS_DAYS:
                self.has_dates = True
                dates = [f'"{date}"' if date else language.missing for date in iso_dates(days)]
                return f"days({self._vector(dates)})"
        return self._vector(exact_numbers(values, language.missing, language.whole))

    def _vector(self, items: list[str], depth: int = 1) -> str:
        if len(items) <= self.language.most_in_a_statement:
            return self.language.vector(items, depth)
        name = f"values_{len(self.long_vectors) + 1}"
        starts = range(0, len(items), _ON_A_LONG_LINE)
        self.long_vectors[name] = [", ".join(items[at : at + _ON_A_LONG_LINE]) for at in starts]
        return name

    def _derive(self, wanted: str, expression: str) -> str:
        name = self._names.claim(wanted)
        self.derived[name] = expression
        return name

    def _transformed(self, name: str, transform: TransformName) -> str:
        if transform == "none":
            return name
        expression = self.language.transforms[transform].format(self.language.column.format(name))
        return self._derive(f"{transform}_{name}", expression)

    def _plan_model(self, fit: Fit) -> None:
        scene = self.analysis.scene
        self.response = self._transformed(self._y, self.model.y_transform)
        if self.response in self.predictors:
            # R drops a predictor that has the response's name.
            self.response = self._derive(f"{self._y}_again", self.language.column.format(self._y))
        # A new case has no y, so the response is kept apart from the terms.
        self.response_expression = self.derived.pop(self.response, "")
        if fit.design.intercept:
            self.labels.append("intercept")
        if scene.weighting:
            column, response = (
                self.language.column.format(name) for name in (self._weight_column, self.response)
            )
            self._new_weight = bar_or_weight_at(fit, positions(self.analysis, asked_cells(self.analysis)))
            self.weights = script_weights(
                fit.problem, self.language, self._names.claim("weight"), column, response, self._new_weight
            )
        rescale = not _is_well_conditioned(fit)
        for index in scene.x if self.model.degree else ():
            if isinstance(scene.columns[index], TextColumn):
                self._add_indicators(index)
                continue
            name = self._transformed(self._named[index], self.model.x_transform)
            if rescale:
                self._add_rescaled(name, fit.design.axes[fit.design.terms[len(self.labels)].predictor])
            else:
                self.terms += self._powers(name, self.model.degree)
            self.labels += [name, *(f"{name}^{k}" for k in range(2, self.model.degree + 1))]
        self._add_interactions(fit)
        self.simpler_models = simpler_models(self.analysis, self.response, self.terms)
        self.formula = (
            f"{self.response} ~ {' + '.join(self.terms) or 1}{' - 1' if self.model.through_origin else ''}"
        )

    def _add_comments(self, fit: Fit) -> None:
        hidden = self.analysis.scene.hides("numbers")
        self.equation = comment("The fit" if hidden else f"The sandbox shows {equation(fit)}")
        self.level = level(self.model.level)
        reason = no_test_reason(fit)
        self.no_tests = reason and comment(f"There are no tests or intervals. {reason}")
        self.has_scatter = not no_scatter_reason(fit)
        reason = no_new_point_reason(fit, self._new_weight)
        self.no_new_point = reason and comment(reason)
        self.hypothesis = None if self.no_tests else script_test(self.analysis)
        self.withheld = comment(NEEDS_REAL_POINTS) if self.analysis.scene.made_from else ""
        lacking = (
            []
            if fit.exact or self.withheld
            else np.isnan(self.analysis.influence.studentized).nonzero()[0].tolist()
        )
        self.undefined = lacking and comment(
            f"The sandbox leaves some of these undefined in {name_rows(fit.problem.rows[lacking].tolist())}, "
            f"and a huge or odd number there is rounding error. {self.analysis.influence.reason(lacking[0])}"
        )

    def _add_indicators(self, index: int) -> None:
        language, name, baseline = self.language, self._named[index], self.analysis.baseline(index)
        self.baselines.append(
            comment(f"The baseline of {name} is “{baseline}”, which gets no column.")
            if baseline
            else comment(f"There is no intercept, so every value of {name} gets a column.")
        )
        for value in self.analysis.indicated(index):
            test = language.indicator.format(language.column.format(name), language.literal(value))
            self.terms.append(self._derive(f"{name}_{identifier(value, 'is')}", test))
            self.labels.append(self.terms[-1])

    def _add_interactions(self, fit: Fit) -> None:
        for own, term in enumerate(fit.design.terms):
            if term.factors:
                first, second = map(fit.design.terms.index, term.factors)
                names = [self.terms[place - fit.design.intercept] for place in (first, second)]
                expression = " * ".join(map(self.language.column.format, names))
                self.terms.append(self._derive("_by_".join(names), expression))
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
            self.terms += self._powers(z, self.model.degree)
            return
        for k in range(self.model.degree):
            factor = f" * {language.power.format(language.column.format(z), k)}" if k else ""
            self.terms.append(self._derive(f"{name}_z{k}", f"{own} / {size}{factor}"))

    def _plan_prediction(self, fit: Fit) -> None:
        scene, cells = self.analysis.scene, asked_cells(self.analysis)
        at = positions(self.analysis, cells)
        self.no_prediction = ""
        try:
            predict(fit, at)
        except InputError as reason:
            self.no_prediction = comment(str(reason))
            return
        asked = dict(zip(scene.x, cells, strict=True))
        self.new = {self._named[i]: self._values(scene.columns[i], [cell]) for i, cell in asked.items()}
        self.positive = bool(
            np.all(reciprocal_side(fit.low, fit.high, fit.at(fit.problem.to_fitted_scale(at))) > 0)
        )


def _is_well_conditioned(fit: Fit) -> bool:
    """Of the raw design matrix, which is Q times the inverse of the fit's weights."""
    with np.errstate(all="ignore"):
        if not np.linalg.cond(fit.covariance_root) < WORST_CONDITION:
            return False
    factor = np.linalg.inv(fit.covariance_root)
    return bool(np.linalg.cond(factor / np.linalg.norm(factor, axis=0)) < WORST_SCALED_CONDITION)
