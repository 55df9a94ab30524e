"""Each coefficient of a model with several terms, read in the data's own words."""

from ...explain.analysis import Analysis, with_unit
from ...explain.equation import coefficient_texts
from ...explain.sentences import rate_phrase, slope_phrase
from ...scene.schema import TextColumn
from ...stats.errors import listed
from ...stats.terms import Term


def readings(analysis: Analysis) -> list[str]:
    fit, scene, found = analysis.fit, analysis.scene, []
    for index, (term, estimate) in enumerate(zip(fit.design.terms, coefficient_texts(fit), strict=True)):
        if term.factors:
            found.append(_interaction(analysis, term, estimate))
        elif term.power == 1:
            predictor = fit.problem.predictors[term.predictor]
            column = scene.x[predictor.variable]
            if predictor.indicator:
                found.append(_indicator(analysis, term, estimate))
            elif scene.model.degree == 1:
                start = _conditions(analysis, predictor.variable)
                found.append(
                    f"{start}{analysis.y_name} is on average {rate_phrase(analysis, index, column)}."
                )
            else:
                found.append(
                    f"{predictor.name} has several powers, which move together, so none is a slope by itself."
                )
    return found


def _conditions(analysis: Analysis, variable: int) -> str:
    """How a reading starts. Beside an interaction, a coefficient holds only where the partner's terms are 0."""
    pairs = analysis.problem.model.interactions
    partners = [other for pair in pairs if variable in pair for other in pair if other != variable]
    zeros = listed([_at_zero(analysis, analysis.scene.x[partner]) for partner in partners])
    others = len(analysis.scene.x) > 1 + len(partners)
    if not partners:
        return "Holding the others fixed, " if others else ""
    return f"Where {zeros}{', holding the others fixed' if others else ''}, "


def _at_zero(analysis: Analysis, index: int) -> str:
    column = analysis.scene.columns[index]
    if isinstance(column, TextColumn):
        return f"{column.name} is {analysis.levels[index][0]}"
    zero = "1970-01-01" if analysis.fits_dates(index) else "0"
    return f"{analysis.x_transform.label.format(column.name)} is {zero}"


def _indicator(analysis: Analysis, term: Term, estimate: str) -> str:
    variable = analysis.problem.predictors[term.predictor].variable
    index, y = analysis.scene.x[variable], analysis.y_name
    name, level = analysis.scene.columns[index].name, _level(analysis, term)
    if baseline := analysis.baseline(index):
        return (
            f"{_conditions(analysis, variable)}{y} is on average {slope_phrase(analysis, estimate)} "
            f"where {name} is {level} than where it is {baseline} (the baseline)."
        )
    others = " and every other term is 0" if len(analysis.scene.x) > 1 else ""
    return f"Where {name} is {level}{others}, {y} is on average {with_unit(estimate, analysis.y_unit)}."


def _interaction(analysis: Analysis, term: Term, estimate: str) -> str:
    predictors = analysis.problem.predictors
    changed, cause = sorted(term.factors, key=lambda factor: predictors[factor.predictor].indicator)
    change = f"the coefficient of {changed.name} changes by {estimate}"
    if not predictors[cause.predictor].indicator:
        return f"For each increase of 1 in {cause.name}, {change}."
    index = analysis.scene.x[predictors[cause.predictor].variable]
    name, baseline = analysis.scene.columns[index].name, analysis.levels[index][0]
    return f"Where {name} is {_level(analysis, cause)} and not {baseline}, {change}."


def _level(analysis: Analysis, indicator: Term) -> str:
    index = analysis.scene.x[analysis.problem.predictors[indicator.predictor].variable]
    return indicator.name.removeprefix(f"{analysis.scene.columns[index].name} = ")
