"""What the Predict tab draws on the stage: both bands, the prediction and the calibration."""

import math
from functools import partial

import numpy as np

from ...explain.analysis import Analysis
from ...explain.query import asked_cells, positions
from ...scene.groups import Grouping
from ...stats.calibration import calibrate
from ...stats.prediction import margins, predict
from ..drawing import Drawing
from ..stage.bands import draw_band
from ..stage.marks import Mark


def draw(drawing: Drawing) -> None:
    if not drawing.shows_data:
        return
    axes, analysis, stretches = drawing.group_axes, drawing.analysis, None
    if axes:
        stretches = [axes.stretches(analysis.fit, axes.band_samples)[_asked_group(analysis, axes.grouping)]]
    for band in ("confidence", "prediction"):
        if band not in drawing.scene.layers:
            drawing.attempt(partial(draw_band, band, stretches=stretches))
    if not axes:
        drawing.attempt(_draw_calibration)
    drawing.attempt(_draw_prediction)


def _asked_group(analysis: Analysis, grouping: Grouping) -> int:
    return grouping.names.index(str(asked_cells(analysis)[analysis.scene.x.index(grouping.column)]))


def _draw_prediction(drawing: Drawing) -> None:
    analysis, axes, cells = drawing.analysis, drawing.data_axes, asked_cells(drawing.analysis)
    fit, at = analysis.fit, positions(analysis, cells)
    if drawing.group_axes and drawing.group_axes.strips:
        x = _asked_group(analysis, drawing.group_axes.grouping) + 1.0
    else:
        asked = cells[analysis.scene.x.index(analysis.x_index)]
        drawing.frame.probe = x = float(axes.x_of(np.array([asked]))[0])
    if axes.fitted_scale:
        u = fit.problem.to_fitted_scale(at)
        centre, (mean, single) = fit.at(u), margins(fit, u)
        heights = [centre, centre - mean, centre + mean, centre - single, centre + single]
    else:
        result = predict(fit, at)
        heights = [result.fitted, result.ci_lower, result.ci_upper, result.pi_lower, result.pi_upper]
    y = axes.within_reach(np.concatenate(heights))
    drawing.frame.marks += [
        Mark("path", "prediction-bar", [x, x], y[3:5]),
        Mark("path", "confidence-bar", [x, x], y[1:3]),
        Mark("dots", "predicted", [x], y[:1]),
    ]


def _draw_calibration(drawing: Drawing) -> None:
    axes, reading = drawing.axes, drawing.scene.query.reading
    if reading is None:
        return
    found = calibrate(drawing.analysis.problem, reading, drawing.scene.query.replicates)
    if not math.isfinite(found.estimate):
        return
    (left, right), floor = axes.x_range, axes.y_range[0]
    y = float(axes.y_of(np.array([reading]))[0])
    ends = axes.x_of(np.array([found.estimate, found.lower, found.upper]))
    x = float(ends[0])
    lower, upper = ends[1:].clip(2 * left - right, 2 * right - left).tolist()
    drawing.frame.marks += [
        Mark("area", "calibration-interval", [lower, upper, upper, lower], [floor, floor, y, y]),
        Mark("path", "calibration", [left, x, x], [y, y, floor], "From the reading back to x"),
        Mark("dots", "calibrated", [x], [y]),
    ]
