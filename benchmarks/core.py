"""The numeric core against statsmodels, doing the same work."""

import timeit
from collections.abc import Iterator

import numpy as np
import statsmodels.api as sm

from app.stats.fit import Fit
from app.stats.inference import summarise
from app.stats.influence import Influence
from app.stats.prediction import predict
from app.stats.problem import Problem

from .markdown import Row
from .peers.common import points


def against_statsmodels() -> Iterator[Row]:
    (x, y), grid = points(30), np.linspace(0, 20, 41)

    def ours() -> object:
        fit = Fit(Problem.line(x, y))
        return summarise(fit), Influence(fit).cooks_distance, predict(fit, [grid])

    def theirs() -> object:
        fit = sm.OLS(y, sm.add_constant(x)).fit()
        bands = fit.get_prediction(sm.add_constant(grid))
        return (
            fit.pvalues,
            fit.conf_int(),
            fit.get_influence().cooks_distance,
            bands.conf_int(),
            bands.conf_int(obs=True),
        )

    mine, other = (min(timeit.repeat(work, number=200, repeat=7)) / 200 * 1e6 for work in (ours, theirs))
    yield Row("A fit with influence and bands, 30 points", f"{mine:.0f} µs", f"statsmodels: {other:.0f} µs")
