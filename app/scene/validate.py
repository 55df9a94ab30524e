"""The rules that tie a scene's parts together, which its types alone cannot state."""

from ..limits import MAX_ROWS
from ..stats.errors import InputError
from .computed.values import check_formulas, fill_computed
from .schema import NumberColumn, Scene, TextColumn


def check_in_use(scene: Scene) -> Scene:
    """Enough for a fit. To keep a drag light, the page sends no values for columns that have no role.

    It also works out the computed columns in use afresh, so that no fit has outdated values.
    """
    _check_roles(scene)
    fill_computed(scene.columns, scene.columns_in_use, scene.row_count)
    _check_lengths(scene, scene.columns_in_use)
    return _check_rows_and_view(scene, scene.row_count)


def check_whole(scene: Scene) -> Scene:
    """For a scene that comes with all its cells, as a link does."""
    every_column = list(range(len(scene.columns)))
    fill_computed(check_in_use(scene).columns, every_column, scene.row_count)
    _check_lengths(scene, every_column)
    for former in (*scene.changes.edited, *scene.changes.deleted):
        for cell, column in zip(former.was, scene.columns, strict=False):
            if cell is not None and isinstance(cell, str) != isinstance(column, TextColumn):
                raise InputError(f"An original value of {column.name} is of the wrong kind.")
    return scene


def check_outline(scene: Scene, row_count: int) -> Scene:
    """For a scene without its cells, which the page checks itself."""
    if row_count > MAX_ROWS:
        raise InputError(f"The scene has more rows than the limit of {MAX_ROWS:,}.")
    _check_roles(scene)
    return _check_rows_and_view(scene, row_count)


def _check_roles(scene: Scene) -> None:
    if max(scene.columns_in_use) >= len(scene.columns):
        raise InputError("The scene refers to a column that it does not have.")
    if any(len(set(x)) < len(x) for x in (scene.x, scene.ghost.x if scene.ghost else [])):
        raise InputError("The scene has the same column as a predictor twice.")
    for model in filter(None, [scene.present_model, scene.ghost]):
        if any(len(set(pair).intersection(model.x)) < 2 for pair in model.interactions):
            raise InputError("An interaction must pair two different predictors of its model.")
    if isinstance(scene.columns[scene.y], TextColumn):
        raise InputError("y must be a column of numbers.")
    if scene.weighting and not isinstance(scene.columns[scene.weighting.column], NumberColumn):
        raise InputError("Error bars and weights must be a column of numbers.")
    check_formulas(scene.columns)


def _check_rows_and_view(scene: Scene, row_count: int) -> Scene:
    changed = [*scene.changes.added, *(former.row for former in scene.changes.edited)]
    if max([*scene.excluded, *scene.selected, *changed], default=-1) >= row_count:
        raise InputError("The scene refers to a row that it does not have.")
    for span in (scene.view.x, scene.view.y):
        if span and not span[0] < span[1]:
            raise InputError("The scene's view must run from a lower value to a higher one.")
    return scene


def _check_lengths(scene: Scene, indices: list[int]) -> None:
    if any(len(scene.columns[index].values) != scene.row_count for index in indices):
        raise InputError("The scene's columns must all have the same number of rows.")
