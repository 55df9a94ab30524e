"""One coefficient's t test, written out: against any null value, on one side or both."""

import math
from dataclasses import dataclass

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.arithmetic import Quantity, inputs_for
from ...explain.hypothesis import subject_of, subscript, tested_term
from ...explain.numbers import MINUS, count, level, number, p_clause, printed_value, typed
from ...scene.schema import Hypothesis
from ...stats.coefficient_test import coefficient_test
from ...stats.inference import Coefficient, t_critical
from .t_curve import curve_caption, letter_for, t_curve

SIGNS = {"two_sided": "≠", "less": "<", "greater": ">"}
# As many as a float can be typed with.
TYPED_DIGITS = 15


@dataclass(frozen=True, kw_only=True)
class Estimate:
    """A coefficient, from a fit or from printed output."""

    subject: str  # such as "the slope"
    index: int  # of its β
    coefficient: Coefficient
    text: str
    error_text: str
    df: float
    level: float
    among_others: bool
    is_effect: bool  # a reader might take it for a cause


class Test:
    def __init__(self, estimate: Estimate, asked: Hypothesis) -> None:
        self._estimate, self._asked, self._alpha = estimate, asked, 1 - estimate.level
        found, df, alternative = estimate.coefficient, estimate.df, asked.alternative
        self.subject, self.index, self.alternative = estimate.subject, estimate.index, alternative
        self.is_usual = asked.is_usual
        self.null, self.sign = typed(asked.null, TYPED_DIGITS), SIGNS[alternative]
        self._result = coefficient_test(found.estimate, found.std_error, df, asked.null, alternative)
        # One tail holds all of α.
        self._critical = t_critical(df, estimate.level if alternative == "two_sided" else 1 - 2 * self._alpha)
        freedom = "" if df == math.inf else f" on {count(int(df), 'degree')} of freedom"
        p = p_clause(self._result.p_value, self._alpha)
        self.statistic = f"{letter_for(df)} = {self._division()}{freedom}, and {p}."
        self.conclusion = self._conclusion()
        self.curve = t_curve(self._result.t, df, self._critical, alternative)
        self.tails = curve_caption(self._result.t, df, self._critical, alternative)

    @property
    def claim(self) -> str:
        """What H₁ says the coefficient is."""
        return (
            "different from " + self.null
            if self.alternative == "two_sided"
            else self._beyond(self.alternative == "greater")
        )

    def _beyond(self, above: bool) -> str:
        if self._asked.null == 0:
            return "positive" if above else "negative"
        return f"{'greater' if above else 'less'} than {self.null}"

    def _division(self) -> str:
        estimate, null, t = self._estimate, float(printed_value(self.null)), self._result.t
        t_text = statistics.text(t, "t")
        inputs = {
            "b": Quantity.printed_as(estimate.coefficient.estimate, estimate.text),
            "se": Quantity.printed_as(estimate.coefficient.std_error, estimate.error_text),
        }
        texts = inputs_for(inputs, {lambda b, se: (b - null) / se: Quantity.printed_as(t, t_text)})
        subtracted = f"{'+' if null < 0 else MINUS} {self.null.removeprefix(MINUS)}"
        top = f"({texts['b']} {subtracted})" if null else texts["b"]
        return f"{top} / {texts['se']} = {t_text}"

    def _conclusion(self) -> str:
        estimate, subject, alpha = self._estimate, self.subject, typed(self._alpha)
        given = ", with the other terms in the model" if estimate.among_others else ""
        two_sided = self.alternative == "two_sided"
        if self._result.p_value < self._alpha:
            claim = self._beyond(self._result.t > 0) if two_sided else self.claim
            caution = (
                " This shows an association, not its cause."
                if estimate.is_effect and not self._asked.null
                else ""
            )
            return (
                f"p is below α = {alpha}, so reject H₀: the data are evidence that {subject} is {claim}{given}. "
                f"{self._plausible()}{caution}"
            )
        finding = (
            f"cannot tell {subject} from {self.null}"
            if two_sided
            else f"do not show that {subject} is {self.claim}"
        )
        return (
            f"p is not below α = {alpha}, so H₀ is not rejected: these data {finding}{given}. "
            f"That does not show that it is {self.null}. {self._plausible()}"
        )

    def _plausible(self) -> str:
        """A one-sided test goes with a one-sided bound. The two-sided interval could seem to contradict it."""
        found, confidence = self._estimate.coefficient, level(self._estimate.level)
        if self.alternative == "two_sided":
            return f"At {confidence} confidence, values from {statistics.interval_text(found)} fit the data."
        margin, above = self._critical * found.std_error, self.alternative == "greater"
        bound = found.estimate - margin if above else found.estimate + margin
        spread = min(found.std_error, 10 * abs(bound - self._asked.null) or math.inf)
        return f"At {confidence} one-sided confidence, values of {number(bound, spread)} or {'more' if above else 'less'} fit the data."


def t_test(analysis: Analysis, estimates: list[str]) -> Test:
    fit, term = analysis.fit, tested_term(analysis)
    coefficient, index = analysis.summary.coefficients[term], subscript(analysis, term)
    estimate = Estimate(
        subject=subject_of(analysis, term),
        index=index,
        coefficient=coefficient,
        text=estimates[term],
        error_text=statistics.text(coefficient.std_error, "std_error"),
        df=fit.test_df,
        level=fit.problem.model.level,
        among_others=fit.p - fit.design.intercept > 1,
        is_effect=index > 0,
    )
    return Test(estimate, analysis.scene.test)
