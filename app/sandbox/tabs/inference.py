"""The Inference tab: coefficients, ANOVA, and one term's test written out."""

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.anova import anova_table
from ...explain.equation import coefficient_texts, is_centred
from ...explain.f_tests import joint_tests, lack_of_fit_test
from ...explain.hypothesis import subject_of, subscript
from ...explain.numbers import level, p_clause
from ...explain.sentences import log_reading
from ...stats.inference import no_scatter_reason, no_test_reason
from ...stats.partial_regression import variance_inflation
from .plane import plane
from .readings import readings
from .t_test import t_test
from .tab import Tab

_RAW_POWERS = (
    "These coefficients are for powers of x itself, as in R. So far from 0, they would need more digits than a "
    "calculator has to reproduce the fit. To calculate, use the equation."
)
_FROM_BARS = (
    "The fit is weighted. Standard errors come from the error bars, so tests use z in place of t. "
    "F tests use the scatter, and sₑ is measured in error bars."
)
_FROM_SCATTER = "The fit and its sums of squares are weighted. Standard errors come from the scatter."


class Inference:
    """The template formats the summary's own numbers. This adds what it cannot work out."""

    def __init__(self, analysis: Analysis, turn: int | None = None) -> None:
        """`turn` is the angle from which two predictors' plane is seen. Without it there is no plane."""
        fit = self.fit = analysis.fit
        self.summary, self.level = analysis.summary, level(fit.problem.model.level)
        self.estimates = coefficient_texts(fit)
        self.intervals = [statistics.interval_text(coefficient) for coefficient in self.summary.coefficients]
        self.vifs = [] if analysis.scatter else variance_inflation(fit)
        self.r_squared = statistics.r_squared_name(not fit.design.intercept)
        self.anova = anova_table(analysis)
        read = log_reading if analysis.scatter else readings
        self.readings = [] if analysis.scene.hides("sentence") else read(analysis)
        self.test = None if no_test_reason(fit) else t_test(analysis, self.estimates)
        self.subjects = {subscript(analysis, term): subject_of(analysis, term) for term in range(fit.p)}
        self.overall = _overall(analysis) if fit.p - fit.design.intercept > 1 and not fit.exact else ""
        if analysis.constant:
            self.overall = self.summary.undefined["f"]
        self.joint_tests, self.lack_of_fit = joint_tests(analysis), lack_of_fit_test(analysis)
        self.turn, self.plane = turn, None if turn is None else plane(analysis, turn)
        reasons = [no_scatter_reason(fit), self.summary.undefined.get("r_squared")]
        if not (analysis.scatter or fit.design.intercept):
            reasons.append("Through the origin the VIFs are uncentred, and so larger than with an intercept.")
        if is_centred(fit):
            reasons.append(_RAW_POWERS)
        if fit.problem.known_errors:
            reasons.append(_FROM_BARS)
        elif fit.problem.weighting:
            reasons.append(_FROM_SCATTER)
        self.reasons = list(dict.fromkeys(filter(None, reasons)))


def _overall(analysis: Analysis) -> str:
    summary, aside = analysis.summary, " but the intercept" if analysis.fit.design.intercept else ""
    start = f"The F test's H₀ is that every coefficient{aside} is 0. With {p_clause(summary.f_p_value, analysis.problem.model.alpha)}, "
    if summary.f_p_value < analysis.problem.model.alpha:
        return start + f"reject it: at least one term is related to {analysis.y_name}."
    return start + "it is not rejected, which does not show that the terms are unrelated."


TAB = Tab(
    "Inference", lambda analysis, asked: Inference(analysis, asked.turn), purpose="p-values and intervals"
)
