"""The line whose slope is the median of the slopes between pairs of points."""

from functools import partial

from ..drawing import Layer
from ..stage.resistant_lines import draw_line

LAYER = Layer("Theil–Sen line", "theil_sen", partial(draw_line, "theil_sen"), folded=True)
