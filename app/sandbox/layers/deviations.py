"""How SST splits into SSR and SSE."""

from dataclasses import dataclass

from ...explain.analysis import Analysis
from ...explain.numbers import number, percent
from ...stats.errors import UndefinedError


@dataclass
class Split:
    share: float
    ssr: str
    sse: str
    sst: str
    explained: str
    note: str


def split(analysis: Analysis) -> Split:
    fit = analysis.fit
    if fit.flat:
        raise UndefinedError(analysis.summary.undefined["r_squared"])
    notes = [] if fit.design.intercept else ["Through the origin, deviations are measured from 0."]
    if analysis.y_transform.name != "none":
        notes.append(f"The sums are of {analysis.y_name}.")
    ssr, sse, sst = (number(value) for value in (fit.ssr, fit.sse, fit.sst))
    return Split(fit.r_squared, ssr, sse, sst, percent(fit.r_squared), " ".join(notes))
