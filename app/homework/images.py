"""A question's figure as an SVG file. Canvas strips an SVG that is written into a page, but takes one as a file.

The colours are fixed and the ground is white, so that it reads on paper and under any theme.
"""

import hashlib
from dataclasses import dataclass

import numpy as np

from ..explain.figures import Figure
from ..explain.markup import render
from ..export.static_figure import Scale

SIZE = (380, 260)
THUMBNAIL_SIZE = (200, 96)
# The width of a digit, and the most letters that fit along each axis.
DIGIT_WIDTH = 8
LONGEST_X_TITLE, LONGEST_Y_TITLE = 40, 28


@dataclass(frozen=True)
class Image:
    svg: bytes
    alt: str
    width: int
    height: int

    @property
    def name(self) -> str:
        """From its content, so that it tells a student nothing."""
        return f"figure-{hashlib.sha256(self.svg).hexdigest()[:12]}.svg"


@dataclass(frozen=True)
class _Box:
    """The plotting area, in pixels."""

    left: int
    top: int
    right: int
    bottom: int


def scatter_image(figure: Figure) -> Image:
    """For a figure from `quiz.plots.scatter`. The alt text says what is drawn, and nothing about its shape."""
    width, height = SIZE
    top, right, bottom = 8, width - 14, height - 46
    y = _scale(figure, "y", bottom, top)
    y_ticks = y.ticks()
    left = 32 + DIGIT_WIDTH * max(len(label) for _, label in y_ticks)
    x = _scale(figure, "x", left, right)
    marks = _marks(figure, x, y)
    svg = render(
        "homework/scatter.svg",
        width=width,
        height=height,
        box=_Box(left, top, right, bottom),
        x_title=_shortened(x.title, LONGEST_X_TITLE),
        y_title=_shortened(y.title, LONGEST_Y_TITLE),
        x_ticks=x.ticks(),
        y_ticks=y_ticks,
        marks=marks,
    )
    alt = (
        f"Scatter plot of {y.title} against {x.title}{', with the least-squares line' if marks.line else ''}."
    )
    if marks.letters:
        alt += f" Ringed and labelled: {', '.join(marks.letters)}."
    return Image(svg.encode(), alt, width, height)


def thumbnail_image(figure: Figure, alt: str) -> Image:
    """For a figure from `quiz.plots.thumbnail`."""
    width, height = THUMBNAIL_SIZE
    marks = _marks(figure, _scale(figure, "x", 2, width - 2), _scale(figure, "y", height - 2, 2))
    svg = render("homework/thumbnail.svg", width=width, height=height, marks=marks)
    return Image(svg.encode(), alt, width, height)


def _scale(figure: Figure, axis: str, start: int, end: int) -> Scale:
    values = np.concatenate([trace[axis] for trace in figure["data"]])
    return Scale(figure["layout"][f"{axis}axis"], values, start, end)


@dataclass
class _Marks:
    """The line and the dots as SVG paths, and each lettered point's pixel."""

    line: str
    dots: str
    letters: dict[str, tuple[float, float]]


def _marks(figure: Figure, x: Scale, y: Scale) -> _Marks:
    marks = _Marks("", "", {})
    for trace in figure["data"]:
        pixels = list(
            zip(x.pixel(trace["x"]).round(1).tolist(), y.pixel(trace["y"]).round(1).tolist(), strict=True)
        )
        if trace["mode"] == "lines":
            marks.line = "M" + "L".join(f"{left} {top}" for left, top in pixels)
        elif "text" in trace:
            marks.letters = dict(zip(trace["text"], pixels, strict=True))
        else:
            # A very short stroke with round ends is a dot. Some PDF readers drop one of no length.
            marks.dots = "".join([f"M{left} {top}h.01" for left, top in pixels])
    return marks


def _shortened(title: str, most: int) -> str:
    return title if len(title) <= most else f"{title[: most - 1]}…"
