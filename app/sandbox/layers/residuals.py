"""A segment from each point to the curve. The page draws these, since it has both."""

from ..drawing import Layer

LAYER = Layer("Residuals", "residual")
