"""Anscombe's four data sets have the same statistics, which only a table of all four shows."""

from functools import cache

from ...content import library
from ...explain.analysis import Analysis
from ...explain.numbers import fixed
from ...scene.schema import Scene


@cache
def _scenes() -> list[Scene]:
    return [library.scene("gallery", name) for name in library.ANSCOMBE]


def is_anscombe(scene: Scene) -> bool:
    return scene.measured and any(scene.title == one.title for one in _scenes())


@cache
def quartet() -> list[dict[str, str]]:
    fits = [Analysis(scene).fit for scene in _scenes()]
    return [
        {
            "mean of x": fixed(fit.design.axes[0].centre, 2),
            "mean of y": fixed(fit.baseline, 2),
            "slope": fixed(fit.slope, 2),
            "intercept": fixed(fit.intercept, 2),
            "r": fixed(fit.r, 2),
            "sₑ": fixed(fit.residual_sd, 2),
        }
        for fit in fits
    ]
