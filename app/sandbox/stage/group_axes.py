"""The stage's coordinates where it shows groups. Strips stand at x = 1, 2, 3, …"""

import numpy as np

from ...explain.analysis import Analysis
from ...scene.groups import Grouping
from ...stats.arrays import Floats
from ...stats.fit import Fit
from .axes import StageAxes, Stretch
from .marks import Mark

# A strip's mean and its bands reach this far to each side.
_STRIP = np.array([-0.33, 0.33])


class GroupAxes(StageAxes):
    """Any fit on the group's column, the number's or both can be drawn, with a stretch of curve for each group."""

    def __init__(self, analysis: Analysis, grouping: Grouping) -> None:
        self.grouping, self.strips = grouping, grouping.number is None
        super().__init__(analysis)

    def shown_x_range(self) -> tuple[float, float]:
        return (0.5, len(self.grouping.names) + 0.5) if self.strips else super().shown_x_range()

    def stretch(self, fit: Fit, group: int, row: int | None, x: Floats) -> Stretch:
        """`row` is one of the group's. A group with no row in the fit has no curve."""
        problem = fit.problem
        if row is None:
            return Stretch(group, x, [np.full(len(x), np.nan) for _ in problem.predictors])
        u = [
            np.full(len(x), predictor.values[row]) if predictor.indicator else self.u_in(fit, x)
            for predictor in problem.predictors
        ]
        return Stretch(group, x, u)

    def stretches(self, fit: Fit, x: Floats) -> list[Stretch]:
        rows = self.grouping.examples(fit.problem)
        return [
            self.stretch(fit, group, rows.get(group), group + 1 + _STRIP if self.strips else x)
            for group in range(len(self.grouping.names))
        ]

    def band_stretches(self, fit: Fit) -> list[Stretch]:
        """Each group's band keeps to that group's own data, since bands across the whole view would hide each other."""
        if self.strips:
            return self.stretches(fit, self.samples)
        x = self.x_of(fit.problem.used(self.analysis.levels.variable(self.analysis.x_index).values))
        codes, count = self.grouping.codes[fit.problem.rows], len(self.band_samples)
        return [
            self.stretch(fit, group, row, np.linspace((own := x[codes == group]).min(), own.max(), count))
            for group, row in self.grouping.examples(fit.problem).items()
        ]

    def group_knots(self) -> Floats:
        return self.knots(self.analysis.scene.model.degree == 1)

    def curves(self, fit: Fit) -> list[Mark]:
        """The fit, as a mark for each group."""
        marks = []
        for group, x, u in self.stretches(fit, self.group_knots()):
            y = self.y_of_fitted(fit, fit.at(u))
            if self.strips:
                marks.append(Mark("path", "fit", x, self.within_reach(y)))
            elif len(x) == 2:
                marks.append(Mark("line", f"group-{group} line-{group}", x, y))
            else:
                marks.append(Mark("path", f"group-{group} line-{group}", x, self.within_reach(y)))
        return marks

    def curve(self, role: str, fit: Fit, label: str = "") -> Mark:
        """All the groups' curves as one mark."""
        stretches = self.stretches(fit, self.group_knots())
        return self.path(role, [(x, self.y_of_fitted(fit, fit.at(u))) for _, x, u in stretches], label)
