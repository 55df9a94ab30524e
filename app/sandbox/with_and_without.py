"""The fit with the selected rows and without them."""

from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from ..explain.analysis import Analysis
from ..scene.problem import problem_of
from ..stats.errors import InputError, UndefinedError
from ..stats.fit import Fit


class WithAndWithout:
    """Each side is a fit, or the reason why there is none."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        self._excluded, self._selected = set(analysis.scene.excluded), set(analysis.scene.selected)
        self.all_excluded = self._selected <= self._excluded

    @cached_property
    def with_them(self) -> Fit | str:
        return self._leaving_out(self._excluded - self._selected)

    @cached_property
    def without(self) -> Fit | str:
        return self._leaving_out(self._excluded | self._selected)

    def _leaving_out(self, rows: set[int]) -> Fit | str:
        analysis, scene = self._analysis, self._analysis.scene
        try:
            if rows == self._excluded:
                return analysis.fit
            # Reusing the arrays is quicker. It fails where a text column has lost a value, and needs new indicators.
            if rows > self._excluded:
                with suppress(UndefinedError):
                    return Fit(analysis.problem.without(list(rows)))
            return Fit(problem_of(replace(scene, excluded=list(rows))))
        except (UndefinedError, InputError) as reason:
            return str(reason)
