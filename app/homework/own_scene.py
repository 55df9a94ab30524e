"""An instructor's scene as two plain columns of numbers, to which a student can fit a straight line."""

import numpy as np

from ..explain.analysis import Analysis, date_text
from ..explain.time_units import DAY, time_unit
from ..learn.quiz.question import points_of
from ..scene.exercise import require_shown
from ..scene.schema import ModelOptions, NumberColumn, Scene, TextColumn
from ..stats.arrays import Floats
from ..stats.errors import UndefinedError
from .user_text import as_plain_text

FEWEST_ROWS = 5


def plain_line(scene: Scene) -> Analysis:
    """The rows in the fit, on the fitted scales. Raises UndefinedError, with the reason, for any other model."""
    require_shown(scene, "Questions on these data", "line", "numbers", "tabs")
    analysis = Analysis(scene)
    _require_line(analysis)
    x, y = map(analysis.problem.used, points_of(analysis))
    columns = [
        _plain_column(analysis, analysis.x_index, analysis.x_name, x),
        _plain_column(analysis, scene.y, analysis.y_name, y),
    ]
    return Analysis(Scene(version=1, columns=[*columns], model=ModelOptions(level=scene.model.level)))


def _plain_column(analysis: Analysis, index: int, name: str, values: Floats) -> NumberColumn:
    column = analysis.scene.columns[index]
    # A transform changes the name, and leaves no unit.
    unit = column.unit if name == column.name else ""
    if analysis.fits_dates(index):
        start, step = float(values.min()), time_unit(float(np.ptp(values)))
        # Months differ in length, so a count of them would not come out whole.
        step = DAY if step.name == "month" else step
        name, unit = f"{name} in {step.name}s since {date_text(start)}", ""
        # A date is kept in days, and so only to about a microsecond.
        values = np.round((values - start) * 86_400, 3) / (step.days * 86_400)
    return NumberColumn(name=as_plain_text(name), unit=as_plain_text(unit), values=values.tolist())


def _require_line(analysis: Analysis) -> None:
    scene = analysis.scene
    needs = {
        "one predictor, and this scene has several": len(scene.x) > 1,
        "numbers or dates for x, and this scene has groups": isinstance(analysis.x_column, TextColumn),
        "all points to count equally, and this fit is weighted. Under Model, weigh by nothing": bool(
            scene.weighting
        ),
        "a straight line, and this model has another shape": not analysis.straight,
        "an intercept, and this line goes through the origin": scene.model.through_origin,
    }
    for need, unmet in needs.items():
        if unmet:
            raise UndefinedError(f"These questions need {need}.")
    if scene.row_count < FEWEST_ROWS or analysis.fit.n < FEWEST_ROWS:
        raise UndefinedError(f"These questions need at least {FEWEST_ROWS} points in the fit.")
