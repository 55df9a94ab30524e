"""The fit with the selected rows and without them."""

from dataclasses import dataclass

from ..scene.problem import problem_of
from ..stats.errors import InputError, UndefinedError
from ..stats.fit import Fit
from .analysis import Analysis


@dataclass
class WithAndWithout:
    """Each side is a fit, or the reason why there is none."""

    with_them: Fit | str
    without: Fit | str
    all_excluded: bool


def with_and_without(analysis: Analysis) -> WithAndWithout:
    scene = analysis.scene
    excluded, selected = set(scene.excluded), set(scene.selected)

    def fit_leaving_out(rows: set[int]) -> Fit | str:
        try:
            return analysis.fit if rows == excluded else Fit(problem_of(scene, exclude=list(rows)))
        except (UndefinedError, InputError) as reason:
            return str(reason)

    return WithAndWithout(
        fit_leaving_out(excluded - selected), fit_leaving_out(excluded | selected), selected <= excluded
    )
