"""Beat the line: the user's own line, scored against least squares."""

import numpy as np
from msgspec import Struct

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.figures import Figure, axis, figure
from ...explain.numbers import fixed, percent
from ...scene.exercise import require_shown
from ...stats.arrays import Floats
from ...stats.errors import UndefinedError
from ...stats.fit import Fit
from ..drawing import Drawing
from ..stage.axes import StageAxes

FEATURE = "Beat the line"


class SseContours(Struct):
    """A line is given by its slope, and by its height at x = `pivot`."""

    figure: Figure
    pivot: float
    height_label: str


def playable_fit(analysis: Analysis) -> Fit:
    require_shown(analysis.scene, FEATURE, "line", "numbers", "residuals")
    fit = analysis.require_line(FEATURE)
    if not StageAxes(analysis).fitted_scale:
        raise UndefinedError(f"{FEATURE} needs the transformed axes, where the fit is straight. See Model.")
    return fit


def sse_of(fit: Fit, height: Floats | float, slope: Floats | float, pivot: float = 0) -> Floats:
    """The SSE of the line with this height at x = `pivot`.

    It is the best SSE, plus n × (the line's miss at x̄)², plus Sxx × (its slope's miss)².
    """
    miss_at_centre = height + slope * (fit.design.axes[0].centre - pivot) - fit.baseline
    slope_miss = (slope - fit.slope) / np.linalg.norm(fit.covariance_root[1])
    return np.asarray(fit.sse + fit.n * np.square(miss_at_centre) + np.square(slope_miss))


def draw(drawing: Drawing) -> None:
    """The score, and every row's residual from the user's line."""
    guess, frame = drawing.scene.guess, drawing.frame
    if not guess:
        return
    fit = playable_fit(drawing.analysis)
    (x0, y0), (x1, y1) = guess.handles
    slope = (y1 - y0) / (x1 - x0) if x1 != x0 else np.inf
    with np.errstate(all="ignore"):
        sse = float(sse_of(fit, y0, slope, pivot=x0))
    if not np.isfinite(sse):
        raise UndefinedError("Your line is vertical, so it has no residuals. Move a handle sideways.")
    yours, best = statistics.text(sse, "sse"), statistics.text(fit.sse, "sse")
    drawing.add_card("score", {"sse": yours, "best": best, "verdict": _verdict(sse, fit)})
    frame.guessing, frame.residuals = True, fit.problem.v - y0 - slope * (fit.problem.u[0] - x0)
    if not guess.revealed:
        frame.equation, frame.readouts = "ŷ = ?", dict.fromkeys(frame.readouts, "?")
        frame.sentence = "The fit is hidden. Move the two handles to make the squares' total area small."


def _verdict(sse: float, fit: Fit) -> str:
    if sse <= fit.sse * (1 + 1e-9) + fit.n * fit.noise**2:
        return "You have found the least-squares line. No line does better."
    if fit.exact:
        return "One line passes through every point."
    ratio = sse / fit.sse
    return f"{percent(ratio - 1)} above the best." if ratio < 2 else f"{fixed(ratio, 1)} times the best."


def sse_contours(analysis: Analysis) -> SseContours | None:
    """SSE over every line that crosses the view at a moderate tilt, and well around the best one."""
    try:
        fit, axes = playable_fit(analysis), StageAxes(analysis)
    except UndefinedError:
        return None
    (left, right), (bottom, top) = axes.x_range, axes.y_range
    tilt = max(1.5 * (top - bottom) / (right - left), 1.4 * abs(fit.slope))
    centre = fit.design.axes[0].centre
    # Where x = 0 is far from the data, a small change of slope or intercept takes the line out of view.
    zero_is_near = abs(centre) <= right - left
    pivot, label = (0.0, "intercept") if zero_is_near else (float(centre), "height at mean x")
    reach = (top - bottom) / 2 + tilt * abs(centre - pivot)
    slopes = np.linspace(-tilt, tilt, 91)
    heights = fit.baseline + np.linspace(-reach, reach, 91)
    sse = sse_of(fit, heights[:, None], slopes, pivot)
    # SSE grows with the square of the distance from the best line, so its root has evenly spaced contours.
    contour = {
        "type": "contour",
        "x": slopes,
        "y": heights,
        "z": np.sqrt(sse),
        "ncontours": 14,
        "colorscale": [[0, "var(--guess-soft)"], [0.5, "var(--paper)"], [1, "var(--paper)"]],
        "line": {"color": "var(--axis)", "width": 0.6},
        "showscale": False,
        "hoverinfo": "skip",
    }
    traces = [contour]
    if analysis.scene.guess and analysis.scene.guess.revealed:
        marker = {"symbol": "x", "size": 10, "color": "var(--fit)"}
        best_height = fit.baseline + fit.slope * (pivot - centre)
        traces.append({"x": [fit.slope], "y": [best_height], "marker": marker, "hoverinfo": "skip"})
    drawn = figure(
        traces,
        axis("slope", range=[-tilt, tilt], automargin=False),
        axis(label, range=[heights[0], heights[-1]], automargin=False),
        # Fixed, because the stylesheet lays the marker's pad over the plotting area.
        margin={"l": 56, "r": 8, "t": 4, "b": 36},
    )
    return SseContours(drawn, pivot, label)
