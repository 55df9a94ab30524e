"""The band that holds one new point at each x."""

from functools import partial

from ..drawing import Layer
from ..stage.bands import draw_band

LAYER = Layer("Prediction band", "prediction_interval", partial(draw_band, "prediction"))
