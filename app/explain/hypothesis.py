"""Which coefficient a scene's test is about. β₀ is always the intercept, whether or not the model has one."""

from .analysis import Analysis


def subscript(analysis: Analysis, term: int) -> int:
    return term if analysis.fit.design.intercept else term + 1


def tested_term(analysis: Analysis) -> int:
    """The index of the coefficient that was asked for, if the model has it, and else of the one on the stage."""
    asked, first = analysis.scene.test.term, subscript(analysis, 0)
    return (
        asked - first
        if asked is not None and 0 <= asked - first < analysis.fit.p
        else analysis.discussed_term
    )


def subject_of(analysis: Analysis, term: int) -> str:
    """'the slope', 'the intercept' or 'the coefficient of x²'."""
    if term == analysis.discussed_term:
        return analysis.discussed_name
    found = analysis.fit.design.terms[term]
    return f"the coefficient of {found.name}" if subscript(analysis, term) else "the intercept"
