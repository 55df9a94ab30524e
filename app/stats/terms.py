"""A model's terms, which are the columns of its design matrix, in R's order."""

from typing import NamedTuple

from .problem import Problem

INTERCEPT = "intercept"
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Term(NamedTuple):
    name: str
    predictor: int  # -1 for the intercept, and for an interaction
    power: int  # 0 for the intercept alone
    factors: tuple["Term", ...] = ()  # the two terms that an interaction multiplies

    @property
    def parts(self) -> tuple["Term", ...]:
        """The powers of single predictors whose product this is. The intercept has none."""
        return self.factors or ((self,) if self.power else ())


def power_label(name: str, power: int) -> str:
    return name if power == 1 else name + str(power).translate(_SUPERSCRIPTS)


def terms_of(problem: Problem) -> list[Term]:
    """The intercept, then each predictor's powers, then the interactions."""
    terms = [] if problem.model.through_origin else [Term(INTERCEPT, -1, 0)]
    if problem.model.degree == 0:
        return terms
    for index, predictor in enumerate(problem.predictors):
        if predictor.indicator:
            terms.append(Term(predictor.name, index, 1))
        else:
            name = problem.x_transform.label.format(predictor.name)
            terms += [Term(power_label(name, k), index, k) for k in range(1, problem.model.degree + 1)]
    return terms + [
        product for pair in problem.model.interactions for product in _products(problem, terms, pair)
    ]


def variables_in(problem: Problem, term: Term) -> tuple[int, ...]:
    """The positions of the variables that a term comes from, in rising order."""
    return tuple(problem.predictors[part.predictor].variable for part in term.parts)


def _products(problem: Problem, terms: list[Term], pair: tuple[int, int]) -> list[Term]:
    """Each group gets its own curve, so text multiplies every power. Two numbers have only their product."""
    predictors = problem.predictors
    numeric = not any(one.indicator for one in predictors if one.variable in pair)
    first, second = (
        [
            term
            for term in terms
            if variables_in(problem, term) == (variable,)
            and not predictors[term.predictor].baseline
            and (term.power == 1 or not numeric)
        ]
        for variable in pair
    )

    def label(term: Term) -> str:
        return f"[{term.name}]" if predictors[term.predictor].indicator else term.name

    return [Term(f"{label(a)} × {label(b)}", -1, a.power + b.power, (a, b)) for b in second for a in first]
