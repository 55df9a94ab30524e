"""The Diagnostics tab's six plots."""

import math
from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...explain.figures import MOST_POINTS, Figure, Trace, area, axis, date_labels, figure, line, row_points
from ...explain.numbers import count, level
from ...explain.ranges import padded
from ...scene.exercise import require_shown
from ...scene.made_up import require_real_points
from ...stats.arrays import Floats, Indices
from ...stats.assumptions import ALPHA
from ...stats.errors import UndefinedError
from ...stats.inference import no_scatter_reason
from ...stats.normality import qq_envelope
from .checklist import Item, checklist
from .tab import Tab

COOKS_CONTOURS = (0.5, 1.0)


@dataclass
class Plot:
    key: str
    title: str
    glossary: str
    reading: str  # what to look for, or why there is no figure
    figure: Figure | None


@dataclass
class Diagnostics:
    checklist: list[Item]
    plots: list[Plot]
    note: str
    alpha: float = ALPHA


def diagnostics(analysis: Analysis) -> Diagnostics:
    require_real_points(analysis.scene)
    require_shown(analysis.scene, "Checking the assumptions", "residuals")
    fit = analysis.fit
    plots = []
    for key, title, glossary, draw in _PLOTS:
        try:
            drawn, reading = draw(analysis)
        except UndefinedError as reason:
            drawn, reading = None, str(reason)
        plots.append(Plot(key, title, glossary, reading, drawn))
    notes = []
    if fit.n > MOST_POINTS:
        notes.append(
            f"The plots show the extremes and a sample of the {count(fit.n, 'row')}; the tests use them all."
        )
    if not fit.exact and (pinned := int(np.isnan(analysis.influence.standardized).sum())):
        notes.append(f"Plots of standardized residuals leave out {count(pinned, 'point')} of leverage 1.")
    return Diagnostics(checklist(analysis), plots, " ".join(notes))


def _points(analysis: Analysis, x: Floats, y: Floats, rows: Indices | None = None) -> list[Trace]:
    """The rows, over a halo for those that are selected."""
    rows = analysis.problem.rows if rows is None else rows
    chosen = np.isin(rows, analysis.scene.selected)
    halo = row_points(x[chosen], y[chosen], rows[chosen])
    halo["marker"] = {"color": "var(--selected)", "size": 15, "line": {"color": "var(--ink)", "width": 1}}
    return [halo, row_points(x, y, rows)]


def _about_zero(title: str) -> dict[str, object]:
    return axis(title, zeroline=True, zerolinecolor="var(--fit)")


def _residual_name(analysis: Analysis) -> str:
    """A weighted fit is judged by residuals that would have the same spread if the weights were right."""
    weighting = analysis.problem.weighting
    if not weighting:
        return "residual"
    return "residual ÷ error bar" if weighting.bars else "residual × √weight"


def _standardized(analysis: Analysis) -> Floats:
    if analysis.fit.exact:
        raise UndefinedError(no_scatter_reason(analysis.fit))
    return analysis.influence.standardized


def _horizontal_axis(analysis: Analysis) -> tuple[Floats, dict[str, object]]:
    """The fitted values and their axis. A flat fit has only one, so the first term is used."""
    fit = analysis.fit
    if np.ptp(fit.fitted) > 1e-9 * (fit.high - fit.low) > 0:
        values, column, title = fit.fitted, analysis.scene.y, "fitted value"
    else:
        values, column = fit.design.u[0], analysis.scene.x[0]
        title = f"{analysis.x_name if analysis.scatter else fit.design.terms[fit.design.intercept].name}, as the fit is flat"
    return values, axis(title) | (date_labels(padded(values, 0.06)) if analysis.fits_dates(column) else {})


def _against_fitted(analysis: Analysis) -> tuple[Figure, str]:
    across, x_axis = _horizontal_axis(analysis)
    traces = _points(analysis, across, analysis.fit.weighted_residuals)
    return figure(traces, x_axis, _about_zero(_residual_name(analysis))), "Look for a curve or a fan."


def _against_order(analysis: Analysis) -> tuple[Figure, str]:
    order, residuals = (analysis.problem.rows + 1).astype(np.float64), analysis.fit.weighted_residuals
    joined = [line(order, residuals, "rule")] if len(order) <= 300 else []
    drawn = figure(
        joined + _points(analysis, order, residuals), axis("row"), _about_zero(_residual_name(analysis))
    )
    return drawn, "If the rows are in time order, look for drifts and waves."


def _quantiles(analysis: Analysis) -> tuple[Figure, str]:
    qq = qq_envelope(analysis.fit)
    # Evenly along the axis, so that the envelope's flaring ends keep their shape.
    some = np.unique(qq.theoretical.searchsorted(np.linspace(qq.theoretical[0], qq.theoretical[-1], 150)))
    some = some.clip(max=len(qq.theoretical) - 1)
    ends = qq.theoretical[[0, -1]]
    traces = [area(qq.theoretical[some], qq.lower[some], qq.upper[some], "fit-soft"), line(ends, ends, "fit")]
    traces += _points(analysis, qq.theoretical, qq.residuals, qq.rows)
    drawn = figure(traces, axis("normal quantile"), axis("standardized residual"))
    return drawn, f"With normal errors, each point has a {level(qq.level)} chance to be in the envelope."


def _histogram(analysis: Analysis) -> tuple[Figure, str]:
    fit = analysis.fit
    if fit.exact:
        raise UndefinedError(no_scatter_reason(fit))
    counts, edges = np.histogram(fit.weighted_residuals, bins=min(60, max(5, round(2 * fit.n ** (1 / 3)))))
    width, spread = edges[1] - edges[0], fit.residual_sd
    x = np.linspace(min(edges[0], -3 * spread), max(edges[-1], 3 * spread), 161)
    bell = fit.n * width / (spread * math.sqrt(2 * math.pi)) * np.exp(-0.5 * (x / spread) ** 2)
    bars = {"type": "bar", "x": edges[:-1] + width / 2, "y": counts, "width": width, "hoverinfo": "y"}
    bars["marker"] = {"color": "var(--residual-soft)", "line": {"color": "var(--residual)", "width": 1}}
    return figure(
        [bars, line(x, bell, "fit")], axis(_residual_name(analysis)), axis("count")
    ), "Look for skew or a lone bar."


def _scale_location(analysis: Analysis) -> tuple[Figure, str]:
    size = np.sqrt(np.abs(_standardized(analysis)))
    fitted, x_axis = _horizontal_axis(analysis)
    traces = _points(analysis, fitted, size)
    if analysis.fit.n >= 15:
        known = np.flatnonzero(~np.isnan(size))
        parts = np.array_split(known[fitted[known].argsort()], min(8, len(known) // 5))
        traces.insert(
            0,
            line([fitted[part].mean() for part in parts], [size[part].mean() for part in parts], "residual"),
        )
    drawn = figure(traces, x_axis, axis("√|standardized residual|", rangemode="tozero"))
    return drawn, "Look for a rise or a fall."


def _against_leverage(analysis: Analysis) -> tuple[Figure, str]:
    standardized, leverage = _standardized(analysis), analysis.influence.leverage
    known = ~np.isnan(standardized)
    right = min(1.0, 1.15 * float(leverage[known].max())) or 1.0
    top = max(2.5, 1.15 * float(np.abs(standardized[known]).max()))
    h = np.linspace(right / 100, right, 100)
    traces, labels = [], []
    for distance, dash in zip(COOKS_CONTOURS, ("dot", "dash"), strict=True):
        contour = np.sqrt(distance * analysis.fit.p * (1 - h) / h)
        traces += [line(h, side * contour, "alarm", dash, 1) for side in (1, -1)]
        if (inside := np.flatnonzero(contour < 0.85 * top)).size:
            label = {"x": h[inside[0]], "y": contour[inside[0]], "text": f"{distance:g}", "showarrow": False}
            labels.append(label | {"xanchor": "left", "yanchor": "bottom", "font": {"color": "var(--alarm)"}})
    traces += _points(analysis, leverage, standardized)
    vertical = _about_zero("standardized residual") | {"range": [-top, top]}
    drawn = figure(traces, axis("leverage", range=[0, right * 1.03]), vertical, annotations=labels)
    return drawn, "The curves are Cook's D of 0.5 and 1. Past 1, a point is influential."


_PLOTS = (
    ("fitted", "Residuals against fitted values", "residual_plot", _against_fitted),
    ("order", "Residuals against row order", "independence", _against_order),
    ("qq", "Normal Q–Q", "qq_plot", _quantiles),
    ("histogram", "Histogram of residuals", "normality", _histogram),
    ("spread", "Scale–location", "scale_location", _scale_location),
    ("leverage", "Residuals against leverage", "cooks_distance", _against_leverage),
)


TAB = Tab("Checks", lambda analysis, _: diagnostics(analysis), purpose="Does a line suit these points?")
