"""What a weighted fit adds to its result: χ², what it means, and where the standard errors come from."""

from dataclasses import dataclass, field

from ..stats.fit import Fit
from ..stats.inference import no_scatter_reason, no_test_reason
from ..stats.weighting import Weighting, chi_squared_p_value
from . import statistics
from .analysis import Analysis
from .equation import coefficient_texts
from .numbers import count, exponent, printed_value, to_place

# χ² is called large, or small, where its chance is below this on that side.
UNLIKELY = 0.05
# More than this many estimates are left to the Inference tab.
MOST_ESTIMATES = 3

_SOURCES = {
    "sigma": "Standard errors come from the error bars, not from the scatter.",
    "relative_sigma": "Standard errors come from the scatter. The bars only set how hard each point pulls.",
    "weights": "A point with twice the weight pulls twice as hard. Standard errors come from the scatter.",
}


@dataclass
class WeightsReport:
    title: str
    source: str
    estimates: dict[str, str] = field(default_factory=dict)  # each with its standard error, by its term
    chi_squared: dict[str, str] = field(default_factory=dict)  # by the statistics' names
    meaning: str = ""


def weights_report(analysis: Analysis) -> WeightsReport | None:
    fit, weighting = analysis.fit, analysis.problem.weighting
    if not weighting:
        return None
    report = WeightsReport(_title(weighting), _SOURCES[weighting.kind])
    if fit.p <= MOST_ESTIMATES and not no_test_reason(fit):
        names = [term.name for term in fit.design.terms]
        names[-1] = "slope" if analysis.straight else "mean" if analysis.constant else names[-1]
        rows = zip(names, coefficient_texts(fit), analysis.summary.coefficients, strict=True)
        report.estimates = {name: _with_error(text, row.std_error) for name, text, row in rows}
    if weighting.bars:
        p_value = chi_squared_p_value(fit.sse, fit.df)
        report.chi_squared = {
            "chi_squared": statistics.text(fit.sse, "chi_squared"),
            "reduced_chi_squared": statistics.text(fit.residual_sd**2, "reduced_chi_squared"),
            "chi_squared_p_value": statistics.text(p_value, "p_value"),
        }
        report.meaning = _meaning(fit, p_value)
    return report


def _with_error(estimate: str, error: float) -> str:
    """'1.403 ± 0.047': the error ends at the estimate's last digit, unless that would leave it only one."""
    place = min(int(printed_value(estimate).as_tuple().exponent), exponent(error) - 1)
    return f"{estimate} ± {to_place(error, place)}"


def _title(weighting: Weighting) -> str:
    return f"{weighting.noun.capitalize()}s from {weighting.name}"


def _meaning(fit: Fit, p_value: float) -> str:
    if fit.df == 0:
        return str(no_scatter_reason(fit))
    freedom = f"{count(fit.df, 'degree')} of freedom"
    if p_value < UNLIKELY:
        return (
            f"χ² is large for {freedom}: the points miss the fit by more than their bars allow. "
            "The model may have the wrong shape, or the bars may be too small."
        )
    if p_value > 1 - UNLIKELY:
        return (
            f"χ² is small for {freedom}: the points lie closer to the fit than their bars predict. "
            "The bars may be too large."
        )
    return f"χ² is ordinary for {freedom}: the points miss the fit by about as much as their bars predict."
