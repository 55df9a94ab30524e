"""The result with some points and without them, and a sentence that reports both."""

from dataclasses import dataclass

from ...explain.analysis import Analysis
from ...explain.equation import coefficient_texts, equation
from ...explain.numbers import DASH, count, fixed, level, number, p_clause, p_value
from ...explain.with_and_without import WithAndWithout
from ...stats.errors import name_rows
from ...stats.fit import Fit
from ...stats.inference import Coefficient, no_scatter_reason, summarise
from .inference import interval_text

ADVICE = (
    "If a point is a data-entry error, correct it. If it is real, keep it and report the result both ways. "
    "Being unusual is no reason to drop a point."
)


@dataclass
class BothWays:
    subject: str
    rows: list[tuple[str, str, str, str]]  # a glossary key, a label, with, without
    sentence: str
    reasons: list[str]
    advice: str = ADVICE


def both_ways(analysis: Analysis) -> BothWays:
    sides = WithAndWithout(analysis)
    selected = sorted(analysis.scene.selected)
    subject = name_rows(selected) if len(selected) <= 8 else f"the {count(len(selected))} selected rows"
    term = analysis.fit.design.terms[analysis.term].name
    name = "the slope" if analysis.straight else f"the coefficient of {term}"
    labels = {
        "equation": "equation",
        "n": "n",
        **({"r": "r"} if analysis.straight else {"coefficient": name}),
        "uncentred_r_squared" if analysis.scene.model.through_origin else "r_squared": "",
        "residual_sd": "",
        "p_value": f"p of {name}",
        "confidence_interval": f"its {level(analysis.scene.model.level)} interval",
    }

    results = [_result(side, term) for side in (sides.with_them, sides.without)]
    texts = [result.texts if isinstance(result, _Result) else {} for result in results]
    rows = [(key, label, texts[0].get(key, DASH), texts[1].get(key, DASH)) for key, label in labels.items()]
    reasons = [
        f"{word} {subject}: {reason}"
        for word, result in zip(("With", "Without"), results, strict=True)
        if (reason := result if isinstance(result, str) else no_scatter_reason(result.fit))
    ]
    sentence, (before, after) = "", results
    if isinstance(before, _Result) and isinstance(after, _Result):
        whole = f"the slope of {analysis.y_name} on {analysis.x_name}" if analysis.straight else name
        sentence = f"With {subject} included, {whole} is {before}; without, it is {after}.{_consequence(before, after)}"
    return BothWays(subject, rows, sentence, reasons)


@dataclass
class _Result:
    fit: Fit
    coefficient: Coefficient
    texts: dict[str, str]

    @property
    def significant(self) -> bool:
        return self.coefficient.p_value < 1 - self.fit.problem.model.level

    def __str__(self) -> str:
        interval = f"{level(self.fit.problem.model.level)} CI {self.texts['confidence_interval']}"
        test = "" if self.fit.exact else f"{interval}, {p_clause(self.coefficient.p_value)}, "
        return f"{self.texts['coefficient']} ({test}n = {self.texts['n']})"


def _result(side: Fit | str, term: str) -> _Result | str:
    if isinstance(side, str):
        return side
    # The last of that name, in case a predictor is called "intercept".
    places = [index for index, own in enumerate(side.design.terms) if own.name == term]
    if not places:
        return f"{term} has no rows left, or has become the baseline."
    coefficient = summarise(side).coefficients[places[-1]]
    texts = {
        "equation": equation(side),
        "n": count(side.n),
        "r": fixed(side.r),
        "coefficient": coefficient_texts(side)[places[-1]],
        "r_squared": fixed(side.r_squared),
        "uncentred_r_squared": fixed(side.r_squared),
        "residual_sd": number(side.residual_sd),
        "p_value": p_value(coefficient.p_value),
        "confidence_interval": interval_text(coefficient),
    }
    return _Result(side, coefficient, texts)


def _consequence(before: _Result, after: _Result) -> str:
    if before.coefficient.estimate * after.coefficient.estimate < 0:
        return " Its sign depends on this choice."
    if before.fit.exact or after.fit.exact:
        return ""
    if before.significant != after.significant:
        return " Whether it is significant depends on this choice."
    return " Its test reaches the same conclusion either way."
