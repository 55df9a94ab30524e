"""The result with some points and without them, and a sentence that reports both."""

from dataclasses import dataclass

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.equation import coefficient_texts, equation
from ...explain.hypothesis import subject_of
from ...explain.numbers import DASH, count, level, p_clause, p_value
from ...stats.errors import name_rows
from ...stats.fit import Fit
from ...stats.inference import no_test_reason, summarise
from ..with_and_without import WithAndWithout


@dataclass
class BothWays:
    subject: str
    labels: dict[str, str]  # of each row, by its statistic's name
    with_them: dict[str, str]
    without: dict[str, str]
    sentence: str
    reasons: list[str]


def both_ways(analysis: Analysis, kind: str = "selected") -> BothWays:
    """For the selected rows. `kind` is the word for them where they are too many to name."""
    sides, selected = WithAndWithout(analysis), sorted(analysis.scene.selected)
    subject = name_rows(selected) if len(selected) <= 8 else f"the {count(len(selected))} {kind} rows"
    index = _reported_term(analysis, sides)
    term, name = analysis.fit.design.terms[index].name, subject_of(analysis, index)
    r_squared = statistics.r_squared_name(analysis.scene.model.through_origin)
    labels = {
        "equation": "equation",
        "sample_size": statistics.label("sample_size"),
        **({"r": statistics.label("r")} if analysis.straight else {"coefficient": name}),
        **{key: statistics.label(key) for key in (r_squared, "residual_sd")},
        "p_value": f"p of {name}",
        "confidence_interval": f"its {level(analysis.scene.model.level)} interval",
    }
    before, after = _result(sides.with_them, term), _result(sides.without, term)
    reasons = [
        f"{word} {subject}: {reason}"
        for word, result in (("With", before), ("Without", after))
        if (reason := result if isinstance(result, str) else no_test_reason(result.fit))
    ]
    sentence = ""
    if isinstance(before, _Result) and isinstance(after, _Result):
        whole = f"the slope of {analysis.y_name} on {analysis.x_name}" if analysis.straight else name
        sentence = f"With {subject} included, {whole} is {before}; without, it is {after}.{_consequence(before, after)}"
    texts = [
        side.texts if isinstance(side, _Result) else dict.fromkeys(labels, DASH) for side in (before, after)
    ]
    return BothWays(subject, labels, texts[0], texts[1], sentence, reasons)


def _reported_term(analysis: Analysis, sides: WithAndWithout) -> int:
    """Among groups, the one that moves by most standard errors: a row may leave another group's terms as they were."""
    before, after = sides.with_them, sides.without
    if (
        not analysis.groups_on_stage
        or isinstance(before, str)
        or isinstance(after, str)
        or before.p != after.p
    ):
        return analysis.discussed_term
    moved = np.abs(before.coefficients - after.coefficients) / np.linalg.norm(before.covariance_root, axis=1)
    return max(range(before.design.intercept, before.p), key=moved.__getitem__, default=0)


class _Result:
    def __init__(self, fit: Fit, term: int) -> None:
        self.fit, self.coefficient = fit, summarise(fit).coefficients[term]
        self.alpha = fit.problem.model.alpha
        self.significant = self.coefficient.p_value < self.alpha
        names = ("sample_size", "r", "r_squared", "uncentred_r_squared", "residual_sd")
        self.texts = {name: statistics.of_fit(fit, name) for name in names} | {
            "equation": equation(fit),
            "coefficient": coefficient_texts(fit)[term],
            "p_value": p_value(self.coefficient.p_value, self.alpha),
            "confidence_interval": statistics.interval_text(self.coefficient),
        }

    def __str__(self) -> str:
        interval = f"{level(self.fit.problem.model.level)} CI {self.texts['confidence_interval']}"
        test = (
            ""
            if no_test_reason(self.fit)
            else f"{interval}, {p_clause(self.coefficient.p_value, self.alpha)}, "
        )
        return f"{self.texts['coefficient']} ({test}n = {self.texts['sample_size']})"


def _result(side: Fit | str, term: str) -> _Result | str:
    if isinstance(side, str):
        return side
    # The last of that name, in case a predictor is called "intercept".
    places = [index for index, own in enumerate(side.design.terms) if own.name == term]
    return _Result(side, places[-1]) if places else f"{term} has no rows left, or has become the baseline."


def _consequence(before: _Result, after: _Result) -> str:
    if before.coefficient.estimate * after.coefficient.estimate < 0:
        return " Its sign depends on this choice."
    if no_test_reason(before.fit) or no_test_reason(after.fit):
        return ""
    if before.significant != after.significant:
        return " Whether it is significant depends on this choice."
    return " Its test reaches the same conclusion either way."
