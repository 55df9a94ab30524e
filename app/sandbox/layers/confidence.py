"""The band that holds the mean of y at each x."""

from functools import partial

from ..drawing import Layer
from ..stage.bands import draw_band

LAYER = Layer("Confidence band", "confidence_interval", partial(draw_band, "confidence"))
