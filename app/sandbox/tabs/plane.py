"""Two numeric predictors, as points around a surface in three dimensions."""

import math

import numpy as np

from ...explain.analysis import Analysis
from ...explain.figures import Figure, Trace, axis, date_labels, figure, number_labels, text, thinned
from ...explain.ranges import padded
from ...stats.arrays import Floats, Indices
from ...stats.fit import Fit

# With more points than this, stems and large dots would hide the surface.
FEW_POINTS = 200
_AXIS_STYLE = {"gridcolor": "var(--rule)", "showbackground": False, "showspikes": False, "nticks": 5}


def plane(analysis: Analysis, turn: int) -> Figure | None:
    """On the fitted scales, seen from `turn` degrees around the vertical. None for any other kind of model."""
    fit, predictors = analysis.fit, analysis.problem.predictors
    if (
        len(predictors) != 2
        or any(predictor.indicator for predictor in predictors)
        or analysis.scene.hides("line")
    ):
        return None
    shown = thinned(fit.residuals, *fit.design.u)
    selected = np.isin(fit.problem.rows[shown], analysis.scene.selected)
    size = 3.5 if len(shown) <= FEW_POINTS else 1.75
    traces = [
        _surface(fit),
        _points(fit, shown[~selected], "point", size),
        _points(fit, shown[selected], "selected", 2 * size),
    ]
    if len(shown) <= FEW_POINTS:
        traces.append(_stems(fit))
    # While uirevision stays the same, a refit keeps the view that the user has dragged to.
    layout = {"uirevision": f"turn {turn}", "dragmode": "turntable", "margin": dict.fromkeys("lrtb", 0)}
    return figure(traces, axis(""), axis(""), scene=_view(analysis, turn), **layout)


def _surface(fit: Fit) -> Trace:
    steps = 7 if fit.p <= 3 else 25
    x, y = (np.linspace(one.low, one.high, steps) for one in fit.design.axes)
    z = fit.at([grid.ravel() for grid in np.meshgrid(x, y)]).reshape(steps, steps)
    style = {"opacity": 0.45, "showscale": False, "colorscale": [[0, "var(--fit)"], [1, "var(--fit)"]]}
    return {"type": "surface", "x": x, "y": y, "z": z, "hoverinfo": "skip"} | style


def _points(fit: Fit, chosen: Indices, colour: str, size: float) -> Trace:
    x, y, z = (values[chosen] for values in (*fit.design.u, fit.v))
    hover = {"text": fit.problem.rows[chosen] + 1, "hovertemplate": "Row %{text}<extra></extra>"}
    marker = {"size": size, "color": f"var(--{colour})"}
    return {"type": "scatter3d", "mode": "markers", "x": x, "y": y, "z": z, "marker": marker} | hover


def _stems(fit: Fit) -> Trace:
    def segments(start: Floats, end: Floats) -> Floats:
        return np.column_stack([start, end, np.full(fit.n, np.nan)]).ravel()

    x, y = fit.design.u
    ends = {"x": segments(x, x), "y": segments(y, y), "z": segments(fit.v, fit.fitted)}
    style = {"color": "var(--residual)", "width": 3}
    return {"type": "scatter3d", "mode": "lines", "line": style, "hoverinfo": "skip"} | ends


def _view(analysis: Analysis, turn: int) -> dict[str, object]:
    scene, fit = analysis.scene, analysis.fit
    x, y = (
        _axis(analysis.x_transform.label.format(predictor.name), values, analysis.fits_dates(index))
        for predictor, values, index in zip(fit.problem.predictors, fit.design.u, scene.x, strict=True)
    )
    z = _axis(analysis.y_name, np.concatenate([fit.v, fit.fitted]), analysis.fits_dates(scene.y))
    axes = {"xaxis": x, "yaxis": y, "zaxis": z}
    angle = math.radians(turn - 55)
    eye = {"x": 1.9 * math.cos(angle), "y": 1.9 * math.sin(angle), "z": 0.45}
    camera = {"eye": eye, "center": {"x": 0, "y": 0, "z": -0.15}}
    return {**axes, "camera": camera, "aspectmode": "cube", "dragmode": "turntable"}


def _axis(title: str, values: Floats, dates: bool) -> dict[str, object]:
    labels = date_labels(padded(values, 0.06)) if dates else number_labels(float(np.abs(values).max()))
    return {"title": {"text": text(title)}, **_AXIS_STYLE, **labels}
