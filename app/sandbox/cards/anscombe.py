"""Anscombe's four data sets have the same statistics, which only a table of all four shows."""

from functools import cache

from ...content import library
from ...explain.analysis import Analysis
from ...explain.numbers import fixed
from ...explain.statistics import label
from ...scene.schema import Scene
from ..drawing import Drawing


def draw(drawing: Drawing) -> None:
    if drawing.scene.measured and any(drawing.scene.title == one.title for one in _scenes()):
        drawing.add_card("anscombe", _published())


@cache
def _scenes() -> list[Scene]:
    return [library.scene("gallery", name) for name in library.ANSCOMBE]


@cache
def _published() -> dict[str, list[str]]:
    """To the two decimals at which the four agree."""
    fits = [Analysis(scene).fit for scene in _scenes()]
    rows = {
        "mean of x": [fit.design.axes[0].centre for fit in fits],
        "mean of y": [fit.baseline for fit in fits],
    }
    rows |= {
        label(name): [getattr(fit, name) for fit in fits]
        for name in ("slope", "intercept", "r", "residual_sd")
    }
    return {name: [fixed(value, 2) for value in values] for name, values in rows.items()}
