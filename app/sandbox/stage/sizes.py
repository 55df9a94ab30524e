"""Points sized by their leverage, their Cook's D or their weight."""

import numpy as np

from ...explain.statistics import label
from ...stats.errors import UndefinedError
from ...stats.inference import no_scatter_reason
from ..drawing import Drawing

# The size of the point with the most weight. Larger ones would hide each other.
HEAVIEST = 0.35


def draw(drawing: Drawing) -> None:
    """From 0 to 1 for each row. The top of the scale is fixed at 1, so that a drag shows a point grow."""
    analysis, fit, measure = drawing.analysis, drawing.analysis.fit, drawing.scene.options.size
    if measure == "same":
        _draw_weights(drawing)
        return
    if fit.exact and measure == "cooks_distance":
        raise UndefinedError(no_scatter_reason(fit))
    # In a large sample nothing comes near 1, so there the scale ends at 15 times the average leverage.
    top = min(1.0, 15 * fit.p / fit.n)
    sizes = np.minimum(getattr(analysis.influence, measure) / top, 1.0)
    drawing.frame.sizes = analysis.problem.to_all_rows(sizes.round(3))
    drawing.frame.size_label = f"Area shows {label(measure)}"


def _draw_weights(drawing: Drawing) -> None:
    """Relative weights have no bars to draw."""
    problem = drawing.analysis.problem
    if problem.weighting and not problem.weighting.bars:
        weights = problem.used(problem.weighting.values)
        drawing.frame.sizes = problem.to_all_rows((HEAVIEST * weights / weights.max()).round(3))
        drawing.frame.size_label = "Larger points weigh more"
