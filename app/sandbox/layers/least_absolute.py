"""The line with the least sum of absolute residuals."""

from functools import partial

from ..drawing import Layer
from ..stage.resistant_lines import draw_line

LAYER = Layer(
    "Least absolute deviations", "least_absolute", partial(draw_line, "least_absolute"), folded=True
)
