"""The numbers beside the stage."""

from dataclasses import dataclass

from ..explain.analysis import Analysis
from ..explain.equation import coefficient_texts
from ..explain.numbers import DASH, number, up_to_one


@dataclass(slots=True)
class Readouts:
    """`values` is keyed by the summary's own names, in the order shown. `reasons` explains each dash."""

    values: dict[str, str]
    reasons: list[str]


def _keys(analysis: Analysis) -> tuple[str, ...]:
    r_squared = "uncentred_r_squared" if analysis.scene.model.through_origin else "r_squared"
    if analysis.straight:
        return ("slope", "intercept", "r", r_squared)
    # The equation above them carries the coefficients.
    return (r_squared, "adj_r_squared", "residual_sd")


def blank_readouts(analysis: Analysis) -> dict[str, str]:
    return dict.fromkeys(_keys(analysis), DASH)


def readouts(analysis: Analysis) -> Readouts:
    fit, keys = analysis.fit, _keys(analysis)
    texts = dict.fromkeys(("r_squared", "uncentred_r_squared"), up_to_one(fit.r_squared))
    if analysis.straight:
        coefficients = coefficient_texts(fit)
        intercept = coefficients[0] if fit.design.intercept else "0"
        texts |= {"slope": coefficients[-1], "intercept": intercept, "r": up_to_one(fit.r)}
    else:
        texts |= {
            "adj_r_squared": up_to_one(analysis.summary.adj_r_squared),
            "residual_sd": number(fit.residual_sd),
        }
    reasons = [
        analysis.summary.undefined[key.removeprefix("uncentred_")] for key in keys if texts[key] == DASH
    ]
    return Readouts({key: texts[key] for key in keys}, list(dict.fromkeys(reasons)))
