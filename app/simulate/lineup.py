"""The lineup. Its plots are buttons, so they are small SVG paths and not Plotly figures."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ..explain.analysis import Analysis
from ..explain.figures import MOST_POINTS, thinned
from ..explain.numbers import number
from ..scene.schema import Scene
from ..stats.arrays import Floats
from ..stats.simulate.resampling import PANELS, Lineup
from .run import Run
from .sources import describe_data, fitted_y, sample_scene, with_rows, with_values

# A panel's coordinates run from 0 to this.
SIDE = 400


@dataclass(frozen=True)
class Panel:
    number: int
    path: str
    description: str  # what the eye would see, for a screen reader


class LineupView:
    """`real` stays None until a plot has been picked, so that the page cannot give it away."""

    def __init__(self, run: Run, analysis: Analysis) -> None:
        self.run, self.analysis, self.fit = run, analysis, analysis.fit
        self._lineup = Lineup(self.fit, run.seed)
        self.origin = describe_data(analysis)
        self.against = analysis.x_name if analysis.scatter else ""
        self.thinned = self.fit.n > MOST_POINTS
        self.real = self._lineup.real + 1 if run.pick else None
        self.shown = min(run.shown or run.pick or 1, PANELS)

    def panels(self) -> list[Panel]:
        x = self.fit.design.u[0] if self.analysis.scatter else self.fit.fitted
        across = (x - x.min()) / np.ptp(x) if self.fit.ssr or self.analysis.scatter else np.full(len(x), 0.5)
        residuals = [self._lineup.residuals(panel) for panel in range(PANELS)]
        reach = max(float(np.abs(values).max()) for values in residuals)
        thirds = np.array_split(x.argsort(kind="stable"), 3)
        return [
            Panel(index + 1, _path(across, values / reach), self._describe([values[rows] for rows in thirds]))
            for index, values in enumerate(residuals)
        ]

    def scene(self) -> Scene:
        """Data with this plot's residuals about the same fit, with y on the fitted scale."""
        analysis, scene = self.analysis, self.analysis.scene
        x = [with_rows(scene.columns[index], analysis.problem.rows) for index in scene.x]
        y = with_values(fitted_y(analysis), self.fit.fitted + self._lineup.residuals(self.shown - 1))
        note = f"Simulated with seed {self.run.seed} from the fit to {self.origin}."
        if self.shown == self._lineup.real + 1:
            note = f"The real data: {self.origin}."
        return sample_scene(f"Lineup plot {self.shown}", note, x, y, replace(scene.model, y_transform="none"))

    def _describe(self, thirds: list[Floats]) -> str:
        def row(values: list[float]) -> str:
            return ", ".join(number(value, self.fit.residual_sd) for value in values)

        averages = [float(part.mean()) for part in thirds]
        largest = [float(np.abs(part).max()) for part in thirds]
        return f"Left, middle and right: average residual {row(averages)}; largest size {row(largest)}."


def _path(across: Floats, up: Floats) -> str:
    """With round line caps, a stroke of no length is drawn as a dot."""
    kept = thinned(across, up)
    x, y = (SIDE * (0.06 + 0.88 * share[kept]) for share in (across, (1 - up) / 2))
    pixels = np.column_stack([x, y]).round().astype(int).ravel().tolist()
    return ("M{} {}h0" * len(kept)).format(*pixels)
