"""The numbers beside the stage."""

from dataclasses import dataclass

from ..explain import statistics
from ..explain.analysis import Analysis
from ..explain.numbers import DASH


@dataclass(slots=True)
class Readouts:
    """`values` is keyed by the statistics' names, in the order shown. `reasons` explains each dash."""

    values: dict[str, str]
    reasons: list[str]


def blank_readouts(analysis: Analysis) -> dict[str, str]:
    if analysis.constant:
        return dict.fromkeys(("mean", "std_error"), DASH)
    r_squared = statistics.r_squared_name(analysis.scene.model.through_origin)
    # A curve's coefficients are in the equation above the readouts.
    names = (
        ("slope", "intercept", "r", r_squared)
        if analysis.straight
        else (r_squared, "adj_r_squared", "residual_sd")
    )
    return dict.fromkeys(names, DASH)


def readouts(analysis: Analysis) -> Readouts:
    values = {name: statistics.of_fit(analysis.fit, name) for name in blank_readouts(analysis)}
    lacking = [name.removeprefix("uncentred_") for name, text in values.items() if text == DASH]
    return Readouts(values, list(dict.fromkeys(analysis.summary.undefined[name] for name in lacking)))
