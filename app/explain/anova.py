"""The ANOVA table, for the Inference tab and the quiz."""

import math
from typing import NamedTuple

from .analysis import Analysis
from .numbers import count
from .statistics import text


class AnovaRow(NamedTuple):
    source: str
    df: str
    sum_of_squares: str
    mean_square: str = ""
    f: str = ""
    p_value: str = ""


def anova_table(analysis: Analysis) -> list[AnovaRow]:
    fit, summary = analysis.fit, analysis.summary
    df_model = fit.p - fit.design.intercept
    test = text(summary.f, "f"), text(summary.f_p_value, "p_value")
    return [
        AnovaRow(
            "Regression",
            count(df_model),
            text(fit.ssr, "ssr"),
            text(fit.ssr / df_model if df_model else math.nan, "mean_square"),
            *test,
        ),
        AnovaRow("Residual", count(fit.df), text(fit.sse, "sse"), text(fit.residual_sd**2, "mean_square")),
        AnovaRow("Total", count(fit.df + df_model), text(fit.sst, "sst")),
    ]
