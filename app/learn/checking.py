"""Whether a scene does what a task asks, by the means that the task allows."""

import math
from dataclasses import dataclass

from ..explain.numbers import count, typed
from ..scene.schema import Scene
from .lesson_format import Allowed, Goal, Part, Setting
from .measures import MeasuredScene, find_measure

_MODEL_WORDS: dict[Setting, str] = {
    "degree": "the model's shape",
    "through_origin": "the intercept",
    "level": "the confidence level",
    "x_transform": "the scale of x",
    "y_transform": "the scale of y",
}


class OffTask(Exception):
    """The scene was changed in a way that the task rules out. The message says which."""


@dataclass
class Progress:
    """`goals` has each one's text, value and whether it is met; `watched`, each label, term and value."""

    goals: list[tuple[str, str, bool]]
    watched: list[tuple[str, str, str]]
    objection: str
    measured: MeasuredScene

    @property
    def done(self) -> bool:
        return all(met for _, _, met in self.goals)


def check(part: Part, scene: Scene) -> Progress:
    try:
        placed, objection = _placed_rows(part.start(), scene, part.allow), ""
    except OffTask as reason:
        placed, objection = [], str(reason)
    about = placed or scene.selected
    measured = MeasuredScene(scene, about[0] if len(about) == 1 else None)
    return Progress(
        [
            (goal.text, measured.text(goal.measure), not objection and _met(goal, measured))
            for goal in part.goals
        ],
        [(*find_measure(name), measured.text(name)) for name in part.watch],
        objection,
        measured,
    )


def _met(goal: Goal, measured: MeasuredScene) -> bool:
    low = -math.inf if goal.above is None else goal.above
    high = math.inf if goal.below is None else goal.below
    return low < measured.value(goal.measure) < high


def _placed_rows(start: Scene, scene: Scene, allow: Allowed) -> list[int]:
    """The rows that were moved or added. Raises OffTask for any change that is not allowed."""
    _check_model(start, scene, allow)
    if scene.row_count < start.row_count:
        raise OffTask("A point has been deleted, and this task needs them all.")
    before, after = (list(zip(*(c.values for c in it.columns), strict=True)) for it in (start, scene))
    moved = [row for row, cells in enumerate(before) if cells != after[row]]
    added = list(range(len(before), len(after)))
    excluded = set(scene.excluded) ^ set(start.excluded)
    for verb, rows, most in (
        ("add", added, allow.add),
        ("move", moved, allow.move),
        ("exclude", excluded, allow.exclude),
    ):
        if len(rows) > most:
            rule = f"{verb} {count(most, 'point')} at most" if most else f"{verb} no points"
            raise OffTask(
                f"In this task you may {rule}, and you have {verb.removesuffix('e')}ed {count(len(rows))}."
            )

    for index, span in ((start.x[0], allow.x or start.view.x), (start.y, allow.y or start.view.y)):
        for cell in (after[row][index] for row in moved + added):
            if cell is None:
                raise OffTask("A point has lost one of its values, and this task needs them all.")
            if span and isinstance(cell, float) and not span[0] <= cell <= span[1]:
                name = start.columns[index].name
                raise OffTask(
                    f"In this task, {name} must stay between {typed(span[0])} and {typed(span[1])}."
                )
    return moved + added


def _check_model(start: Scene, scene: Scene, allow: Allowed) -> None:
    if [column.name for column in scene.columns] != [column.name for column in start.columns]:
        raise OffTask("This task needs the columns that it started with.")
    swapped = "swap" in allow.settings and (scene.x, scene.y) == ([start.y], start.x[0])
    if not swapped and (scene.y != start.y or (scene.x != start.x and "predictors" not in allow.settings)):
        raise OffTask("This task needs the x and y that it started with.")
    for name, words in _MODEL_WORDS.items():
        if name not in allow.settings and getattr(scene.model, name) != getattr(start.model, name):
            raise OffTask(f"In this task, {words} must stay as it was.")
