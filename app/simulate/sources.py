"""What a tool starts from, the sliders or a scene, and the scenes that its samples open as."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from ..explain.analysis import Analysis
from ..explain.equation import coefficient_texts, line_text
from ..explain.numbers import count, typed
from ..explain.ranges import Span, padded
from ..limits import MAX_NAME
from ..scene.computed.values import formula_of
from ..scene.schema import Column, DateColumn, ModelOptions, NumberColumn, Scene
from ..stats.arrays import Floats, Indices
from ..stats.errors import UndefinedError
from ..stats.inference import no_scatter_reason
from ..stats.simulate.truth import Truth
from .run import Run

# The sliders' x are centred on the sandbox's own grid.
GRID: Span = (0.0, 20.0)
# The room at each end of an axis, as a share of the data's range.
PADDING = 0.125


@dataclass(frozen=True)
class StartingLine:
    """A true line, with empty columns that name its x and y."""

    truth: Truth
    window: Span
    x: NumberColumn | DateColumn
    y: NumberColumn | DateColumn
    equation: str
    origin: str = ""

    @property
    def has_dates(self) -> bool:
        return has_dates(self.x, self.y)


def has_dates(*columns: Column) -> bool:
    return any(isinstance(column, DateColumn) for column in columns)


def from_sliders(run: Run) -> StartingLine:
    x = sum(GRID) / 2 + run.spread * np.linspace(-0.5, 0.5, run.n)
    x_column, y_column = (NumberColumn(name=name, values=[]) for name in "xy")
    words = line_text("y", typed(run.intercept), typed(run.slope))
    return StartingLine(Truth(x, run.intercept, run.slope, run.sigma), GRID, x_column, y_column, words)


def from_scene(analysis: Analysis) -> StartingLine:
    """The scene's fit is taken as the truth, at the scene's own x, on the fitted scales."""
    fit = analysis.require_line("Sampling from a fit")
    if reason := no_scatter_reason(fit):
        raise UndefinedError(reason)
    x = np.sort(fit.design.u[0])
    truth = Truth(x, fit.intercept, fit.slope, fit.residual_sd)
    words = line_text("y", *coefficient_texts(fit))
    return StartingLine(
        truth, padded(x, PADDING), fitted_x(analysis), fitted_y(analysis), words, describe_data(analysis)
    )


def describe_data(analysis: Analysis) -> str:
    """The data's title, and how many rows take part."""
    scene, n = analysis.scene, analysis.fit.n
    facts = [count(n, "row")]
    if n < scene.row_count:
        facts.append(f"{count(scene.row_count - n)} left out")
    if scene.changes.edited or scene.changes.added or scene.changes.deleted:
        facts.append("changed from the original")
    return f"{scene.title or 'Your data'} ({', '.join(facts)})"


def fitted_x(analysis: Analysis) -> NumberColumn | DateColumn:
    return _on_fitted_scale(analysis.x_column, analysis.x_name)


def fitted_y(analysis: Analysis) -> NumberColumn | DateColumn:
    return _on_fitted_scale(analysis.y_column, analysis.y_name)


def _on_fitted_scale(column: Column, name: str) -> NumberColumn | DateColumn:
    if name != column.name:
        return NumberColumn(name=name[:MAX_NAME], values=[])
    kind = DateColumn if isinstance(column, DateColumn) else NumberColumn
    return kind(name=name, unit=column.unit, values=[])


def with_values(column: Column, values: Floats) -> Column:
    return replace(column, values=values.tolist())


def with_rows(column: Column, rows: Indices) -> Column:
    return replace(column, values=[column.values[row] for row in rows.tolist()])


def sample_scene(title: str, note: str, x: list[Column], y: Column, model: ModelOptions) -> Scene:
    """The scene is not marked as measured, because its rows were simulated."""
    # A sample does not have the columns that a formula refers to.
    columns = [replace(column, formula=[]) if formula_of(column) else column for column in (*x, y)]
    return Scene(
        version=1, title=title, note=note, columns=columns, x=list(range(len(x))), y=len(x), model=model
    )
