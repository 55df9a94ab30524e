"""Beat the line: the user's own line, scored against least squares."""

from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis
from ...explain.figures import Figure, axis, figure
from ...explain.numbers import fixed, number, percent
from ...scene.schema import Guess
from ...stats.arrays import Floats
from ...stats.errors import UndefinedError
from ...stats.fit import Fit
from ..stage.axes import StageAxes

FEATURE = "Beat the line"


@dataclass
class Score:
    sse: str
    best: str
    verdict: str


def playable_fit(analysis: Analysis) -> Fit:
    fit = analysis.require_line(FEATURE)
    if not StageAxes(analysis).fitted_scale:
        raise UndefinedError(f"{FEATURE} needs the transformed axes, where the fit is straight. See Model.")
    return fit


def sse_of(fit: Fit, intercept: Floats | float, slope: Floats | float) -> Floats:
    """Any line's SSE is the best, plus n × (its miss at x̄)², plus Sxx × (its slope's miss)²."""
    miss_at_centre = intercept + slope * fit.design.axes[0].centre - fit.baseline
    slope_miss = (slope - fit.slope) / np.linalg.norm(fit.covariance_root[1])
    return np.asarray(fit.sse + fit.n * np.square(miss_at_centre) + np.square(slope_miss))


def score(analysis: Analysis, guess: Guess) -> tuple[Score, Floats]:
    """The score, and every row's residual from the user's line."""
    fit = playable_fit(analysis)
    (x0, y0), (x1, y1) = guess.handles
    slope = (y1 - y0) / (x1 - x0) if x1 != x0 else np.inf
    intercept = y0 - slope * x0
    with np.errstate(all="ignore"):
        sse = float(sse_of(fit, intercept, slope))
    if not np.isfinite(sse):
        raise UndefinedError("Your line is vertical, so it has no residuals. Move a handle sideways.")
    residuals = fit.problem.v - intercept - slope * fit.problem.u[0]
    return Score(number(sse), number(fit.sse), _verdict(sse, fit)), residuals


def _verdict(sse: float, fit: Fit) -> str:
    if sse <= fit.sse * (1 + 1e-9) + fit.n * fit.noise**2:
        return "You have found the least-squares line. No line does better."
    if fit.exact:
        return "One line passes through every point."
    ratio = sse / fit.sse
    return f"{percent(ratio - 1)} above the best." if ratio < 2 else f"{fixed(ratio, 1)} times the best."


def bowl(analysis: Analysis) -> Figure:
    """SSE over every line that crosses the view at a moderate tilt, and well around the best one."""
    fit, axes = playable_fit(analysis), StageAxes(analysis)
    (left, right), (bottom, top) = axes.x_range, axes.y_range
    tilt = max(1.5 * (top - bottom) / (right - left), 1.4 * abs(fit.slope))
    centre = fit.design.axes[0].centre
    reach = (top - bottom) / 2 + tilt * abs(centre)
    slopes = np.linspace(-tilt, tilt, 91)
    intercepts = fit.baseline + np.linspace(-reach, reach, 91)
    sse = sse_of(fit, intercepts[:, None], slopes)
    # Contours of the square root are evenly spaced up the sides of the bowl.
    contour = {
        "type": "contour",
        "x": slopes,
        "y": intercepts,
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
        traces.append({"x": [fit.slope], "y": [fit.intercept], "marker": marker, "hoverinfo": "skip"})
    return figure(
        traces,
        axis("slope", range=[-tilt, tilt], automargin=False),
        axis("intercept", range=[intercepts[0], intercepts[-1]], automargin=False),
        # Fixed, because the stylesheet lays the marker's pad over the plotting area.
        margin={"l": 56, "r": 8, "t": 4, "b": 36},
    )
