"""Two numeric predictors, as points around a surface in three dimensions."""

import math

import numpy as np

from ...explain.analysis import Analysis
from ...explain.figures import Figure, Trace, axis, figure, text, thinned


def has_plane(analysis: Analysis) -> bool:
    predictors = analysis.problem.predictors
    return len(predictors) == 2 and not any(predictor.indicator for predictor in predictors)


def plane(analysis: Analysis, turn: int) -> Figure:
    """On the fitted scales, seen from `turn` degrees around the vertical."""
    fit, problem = analysis.fit, analysis.problem
    steps = 7 if problem.model.degree == 1 else 25
    across, along = (np.linspace(one.low, one.high, steps) for one in fit.design.axes)
    heights = fit.at([grid.ravel() for grid in np.meshgrid(across, along)]).reshape(steps, steps)
    shown = thinned(fit.residuals, *fit.design.u)
    x, y, z = fit.design.u[0][shown], fit.design.u[1][shown], fit.v[shown]
    selected = np.isin(problem.rows[shown], analysis.scene.selected)

    surface: Trace = {
        "type": "surface",
        "x": across,
        "y": along,
        "z": heights,
        "opacity": 0.45,
        "showscale": False,
    }
    surface |= {"colorscale": [[0, "var(--fit)"], [1, "var(--fit)"]], "hoverinfo": "skip"}
    traces = [surface]
    for chosen, colour, size in ((~selected, "point", 3.5), (selected, "selected", 7)):
        points: Trace = {
            "type": "scatter3d",
            "mode": "markers",
            "x": x[chosen],
            "y": y[chosen],
            "z": z[chosen],
        }
        marker = {"size": size if len(x) <= 200 else size / 2, "color": f"var(--{colour})"}
        traces.append(
            points
            | {
                "marker": marker,
                "text": problem.rows[shown][chosen] + 1,
                "hovertemplate": "Row %{text}<extra></extra>",
            }
        )
    if len(x) <= 200:
        gaps = np.full(len(x), np.nan)
        ends = {"x": (x, x), "y": (y, y), "z": (z, fit.fitted[shown])}
        stems: Trace = {name: np.column_stack([*pair, gaps]).ravel() for name, pair in ends.items()}
        traces.append(
            {
                "type": "scatter3d",
                "mode": "lines",
                "line": {"color": "var(--residual)", "width": 3},
                "hoverinfo": "skip",
            }
            | stems
        )

    names = [
        *(problem.x_transform.label.format(predictor.name) for predictor in problem.predictors),
        analysis.y_name,
    ]
    scene: dict[str, object] = {
        f"{letter}axis": {
            "title": {"text": text(name)},
            "gridcolor": "var(--rule)",
            "showbackground": False,
            "showspikes": False,
            "nticks": 5,
        }
        for letter, name in zip("xyz", names, strict=True)
    }
    angle = math.radians(turn - 55)
    scene |= {
        "camera": {
            "eye": {"x": 1.9 * math.cos(angle), "y": 1.9 * math.sin(angle), "z": 0.45},
            "center": {"x": 0, "y": 0, "z": -0.15},
        }
    }
    scene |= {"aspectmode": "cube", "dragmode": "turntable"}
    # While uirevision stays the same, a refit keeps the view that the user has dragged to.
    return figure(
        traces,
        axis(""),
        axis(""),
        scene=scene,
        uirevision=f"turn {turn}",
        dragmode="turntable",
        margin=dict.fromkeys("lrtb", 0),
    )
