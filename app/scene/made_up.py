"""Points that were made up from summary numbers. Only what those numbers determine may be shown."""

from collections.abc import Sequence

from ..stats.errors import UndefinedError
from .schema import ModelOptions, Scene

NEEDS_REAL_POINTS = (
    "These points are made up, so residuals, unusual points, checks of the assumptions and resampling are withheld. "
    "They need the real data."
)
RANGE_UNKNOWN = "The summary numbers do not give the range of x, so this may be an extrapolation."
_LINE_ONLY = "Means, SDs and r determine a straight line through all the points, and no other model. That needs the real data."


def require_real_points(scene: Scene) -> None:
    if scene.made_from:
        raise UndefinedError(NEEDS_REAL_POINTS)


def require_determined(scene: Scene, x: Sequence[int], model: ModelOptions) -> None:
    """Refuses a model that would differ between two data sets with the same summary numbers."""
    if not scene.made_from:
        return
    is_line = model.degree <= 1 and model.x_transform == model.y_transform == "none"
    if not is_line or scene.excluded or scene.weighting or sorted([*x, scene.y]) != [0, 1]:
        raise UndefinedError(_LINE_ONLY)
