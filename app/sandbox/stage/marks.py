"""The shapes that the stage can paint. A mark's role names its style, and its label goes in the legend."""

from typing import Literal

import msgspec

from ...stats.arrays import Floats

Shape = Literal[
    "line",  # straight through two points, and on to the edges of the stage
    "path",  # joins its points; NaN lifts the pen
    "area",  # a filled path
    "dots",
]


class Mark(msgspec.Struct, omit_defaults=True):
    shape: Shape
    role: str
    x: Floats | list[float]
    y: Floats | list[float]
    label: str = ""
