"""F tests in words: of several terms together, of one model against another, and for lack of fit."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..scene.schema import TextColumn
from ..stats.errors import UndefinedError, listed
from ..stats.nested import FTest, drop_test, higher_powers, lack_of_fit, replicate_sets, terms_with
from . import statistics
from .analysis import Analysis
from .arithmetic import Quantity, inputs_for
from .numbers import count, p_clause, typed


@dataclass
class WrittenTest:
    """Where the test is undefined, `reason` stands in place of the statistic and the conclusion."""

    question: str
    null: str
    statistic: str = ""
    conclusion: str = ""
    reason: str = ""


@dataclass
class TermSet:
    """Terms that only make sense together. `claim` is what holds if any of them is needed."""

    question: str
    claim: str
    terms: list[int]


def term_sets(analysis: Analysis) -> list[TermSet]:
    """Each interaction, each text column, each predictor with several terms, and each one's higher powers."""
    return [found for found in (*_interactions(analysis), *_predictors(analysis)) if found.terms]


def joint_tests(analysis: Analysis) -> list[WrittenTest]:
    fit, tests = analysis.fit, []
    for found in term_sets(analysis):
        names = listed([fit.design.terms[index].name for index in found.terms], most=4)
        test = WrittenTest(found.question, f"the model can do without {names}")
        try:
            result = drop_test(fit, found.terms)
            test.statistic, test.conclusion = (
                f_statistic(analysis, result),
                conclusion(analysis, result, found.claim),
            )
        except UndefinedError as reason:
            test.reason = str(reason)
        tests.append(test)
    return tests


def lack_of_fit_test(analysis: Analysis) -> WrittenTest | None:
    """None where no x repeats, for made-up points, and for a model that is only a mean for each group."""
    if analysis.scene.made_from:
        return None
    fit, sets = analysis.fit, replicate_sets(analysis.fit)
    different = int(sets.max()) + 1
    if different == fit.n or (different == fit.p and all(one.indicator for one in fit.problem.predictors)):
        return None
    shape = "line" if analysis.straight else "model"
    settings = f"values of {analysis.x_name}" if analysis.scatter else "combinations of the predictors"
    test = WrittenTest(
        f"Does the {shape} miss the means?",
        f"the {shape} gives the true mean of {analysis.y_name} at all {count(different)} different {settings}",
    )
    try:
        result = lack_of_fit(fit, sets)
    except UndefinedError as reason:
        test.reason = str(reason)
        return test
    test.statistic = f_statistic(analysis, result)
    test.conclusion = conclusion(
        analysis, result, f"the {shape} misses the means by more than the scatter among repeats explains"
    )
    return test


def f_statistic(analysis: Analysis, test: FTest) -> str:
    """'F = (12.7 / 2) / (64.9 / 18) = 1.76 on 2 and 18 degrees of freedom, and p = 0.201.'"""
    f = statistics.text(test.f, "f")
    sums = {"extra": test.sum_of_squares, "left": test.residual_sum_of_squares}
    inputs = {name: Quantity.printed_as(value, statistics.text(value, "sse")) for name, value in sums.items()}
    texts = inputs_for(
        inputs,
        {lambda extra, left: extra / test.df / (left / test.df_residual): Quantity.printed_as(test.f, f)},
    )
    df, df_residual = count(test.df), count(test.df_residual)
    return (
        f"F = ({texts['extra']} / {df}) / ({texts['left']} / {df_residual}) = {f} on {df} and {df_residual} "
        f"degrees of freedom, and {p_clause(test.p_value, analysis.problem.model.alpha)}."
    )


def conclusion(analysis: Analysis, test: FTest, claim: str) -> str:
    alpha = analysis.problem.model.alpha
    if test.p_value < alpha:
        return f"p is below α = {typed(alpha)}, so the data are evidence that {claim}."
    return (
        f"p is not below α = {typed(alpha)}, so these data do not show that {claim}. Nor do they rule it out."
    )


def _interactions(analysis: Analysis) -> Iterator[TermSet]:
    scene, y = analysis.scene, analysis.y_name
    for pair in analysis.problem.model.interactions:
        columns = [scene.columns[scene.x[position]] for position in pair]
        first, second = sorted(columns, key=lambda column: isinstance(column, TextColumn))
        if isinstance(second, TextColumn) and not isinstance(first, TextColumn):
            shape = "slope" if scene.model.degree == 1 else "shape"
            x = analysis.x_transform.label.format(first.name)
            question = f"Do the {shape}s differ by {second.name}?"
            claim = f"the {shape} of {y} against {x} differs by {second.name}"
        else:
            question = f"Do {first.name} and {second.name} interact?"
            claim = f"the way that {y} changes with {first.name} depends on {second.name}"
        yield TermSet(question, claim, terms_with(analysis.fit, [pair]))


def _predictors(analysis: Analysis) -> Iterator[TermSet]:
    scene, fit, y = analysis.scene, analysis.fit, analysis.y_name
    given = ", with the other predictors in the model" if len(scene.x) > 1 else ""
    texts = scene.text_predictors
    for position, index in enumerate(scene.x):
        name, terms = scene.columns[index].name, terms_with(fit, [(position,)])
        if texts == [index] and not fit.design.intercept:
            # Without this column the model has no intercept at all, so the test is against 0.
            yield TermSet(f"Is {name} needed?", f"some coefficient of {name} is not 0{given}", terms)
        elif index in texts:
            yield TermSet(f"Does {y} differ by {name}?", f"on average {y} differs by {name}{given}", terms)
        else:
            x = analysis.x_transform.label.format(name)
            # For a lone predictor this would be the ANOVA table's test.
            if len(terms) > 1 and given:
                yield TermSet(f"Is {name} needed at all?", f"{y} is related to {name}{given}", terms)
            yield TermSet(
                f"Are the higher powers of {x} needed?",
                f"{y} is curved against {x}{given}",
                higher_powers(fit, position),
            )
