"""The page's F tests, as a script repeats them."""

from dataclasses import dataclass

from ..explain.analysis import Analysis
from ..explain.f_tests import lack_of_fit_test, term_sets
from ..stats.errors import listed
from ..stats.nested import stand_for_intercept
from .languages import comment


@dataclass
class SimplerModel:
    question: str  # as a comment
    dropped: str  # the first few terms
    formula: str


def simpler_models(analysis: Analysis, response: str, names: list[str]) -> list[SimplerModel]:
    """`names` are the script's own for the terms after the intercept. A model with no term at all is left out."""
    fit, models = analysis.fit, []
    for found in [] if fit.exact else term_sets(analysis):
        dropped = [names[term - fit.design.intercept] for term in found.terms]
        staying = [name for name in names if name not in dropped]
        intercept = fit.design.intercept or bool(stand_for_intercept(fit, found.terms))
        if staying or intercept:
            formula = f"{response} ~ {' + '.join(staying) or 1}{'' if intercept else ' - 1'}"
            models.append(SimplerModel(comment(found.question), listed(dropped, most=3), formula))
    return models


def has_lack_of_fit(analysis: Analysis) -> bool:
    test = lack_of_fit_test(analysis)
    return test is not None and not test.reason
