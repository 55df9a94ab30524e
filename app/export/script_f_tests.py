"""The page's F tests, as a script repeats them."""

from dataclasses import dataclass

from ..explain.analysis import Analysis
from ..explain.f_tests import lack_of_fit_test, term_sets
from ..stats.errors import listed
from ..stats.nested import stand_for_intercept
from .languages import comment
from .script_terms import ScriptTerms, model_formula


@dataclass
class SimplerModel:
    question: str  # as a comment
    dropped: str  # the first few terms
    formula: str


def simpler_models(analysis: Analysis, terms: ScriptTerms) -> list[SimplerModel]:
    """A model with no term at all is left out."""
    fit, names, models = analysis.fit, terms.names, []
    for found in [] if fit.exact else term_sets(analysis):
        dropped = [names[term - fit.design.intercept] for term in found.terms]
        staying = [name for name in names if name not in dropped]
        intercept = fit.design.intercept or bool(stand_for_intercept(fit, found.terms))
        if staying or intercept:
            formula = model_formula(terms.response, staying, intercept=intercept)
            models.append(SimplerModel(comment(found.question), listed(dropped, most=3), formula))
    return models


def has_lack_of_fit(analysis: Analysis) -> bool:
    test = lack_of_fit_test(analysis)
    return test is not None and not test.reason
