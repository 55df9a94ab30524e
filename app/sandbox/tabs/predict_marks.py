"""What the Predict tab draws on the stage: both bands, the prediction and the calibration."""

import math
from functools import partial

import numpy as np

from ...explain.query import asked_cells, positions
from ...stats.calibration import calibrate
from ...stats.prediction import margins, predict
from ..drawing import Drawing
from ..stage.bands import draw_band
from ..stage.marks import Mark


def draw(drawing: Drawing) -> None:
    if not drawing.analysis.scatter:
        return
    for band in ("confidence", "prediction"):
        if band not in drawing.scene.layers:
            drawing.attempt(partial(draw_band, band))
    drawing.attempt(_draw_calibration)
    drawing.attempt(_draw_prediction)


def _draw_prediction(drawing: Drawing) -> None:
    analysis, axes = drawing.analysis, drawing.axes
    fit, at = analysis.fit, positions(analysis, asked_cells(analysis))
    drawing.frame.probe = x = float(axes.x_of(at[0])[0])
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
