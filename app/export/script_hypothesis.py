"""The test that a scene asks for, where a script's table of coefficients does not give it already."""

from dataclasses import dataclass

from ..explain.analysis import Analysis
from ..explain.hypothesis import subject_of, tested_term
from ..stats.coefficient_test import Alternative
from .column_text import exact_numbers
from .languages import comment

_WORDS = {"two_sided": "is not", "less": "is less than", "greater": "is greater than"}


@dataclass
class ScriptTest:
    about: str
    term: int
    null: str
    alternative: Alternative


def script_test(analysis: Analysis) -> ScriptTest | None:
    test, term = analysis.scene.test, tested_term(analysis)
    if test.is_usual:
        return None
    (null,) = exact_numbers([test.null])
    about = f"The test of whether {subject_of(analysis, term)} {_WORDS[test.alternative]} {null}."
    return ScriptTest(comment(about), term, null, test.alternative)
