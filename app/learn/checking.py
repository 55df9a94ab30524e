"""Whether a scene does what a task asks, by the means that the task allows."""

import math
from dataclasses import dataclass

from ..explain.numbers import count, typed
from ..scene.schema import Scene
from .lesson_format import Allowed, Goal, Part, Setting
from .measures import Measure, MeasuredScene, find_measure

_MODEL_WORDS: dict[Setting, str] = {
    "degree": "the model's shape",
    "through_origin": "the intercept",
    "level": "the confidence level",
    "x_transform": "the scale of x",
    "y_transform": "the scale of y",
}


class NotAllowed(Exception):
    """The scene was changed in a way that the task rules out. The message says which."""


@dataclass
class Progress:
    """How far a scene has got with a part's task."""

    part: Part
    measured: MeasuredScene
    objection: str  # the change that the task does not allow, if there is one

    def meets(self, goal: Goal) -> bool:
        low = -math.inf if goal.above is None else goal.above
        high = math.inf if goal.below is None else goal.below
        return not self.objection and low < self.measured.value(goal.measure) < high

    @property
    def done(self) -> bool:
        return all(map(self.meets, self.part.goals))

    @property
    def watched(self) -> dict[str, Measure]:
        return {name: find_measure(name) for name in self.part.watch}


def check(part: Part, scene: Scene) -> Progress:
    try:
        placed, objection = _placed_rows(part.start(), scene, part.allow), ""
    except NotAllowed as reason:
        placed, objection = [], str(reason)
    rows = placed or scene.selected
    return Progress(part, MeasuredScene(scene, rows[0] if len(rows) == 1 else None), objection)


def _placed_rows(start: Scene, scene: Scene, allow: Allowed) -> list[int]:
    """The rows that were moved or added. Raises NotAllowed for any change that is not allowed."""
    _check_model(start, scene, allow)
    if scene.row_count < start.row_count:
        raise NotAllowed("A point has been deleted, and this task needs them all.")
    before, after = (list(zip(*(c.values for c in it.columns), strict=True)) for it in (start, scene))
    moved = [row for row, cells in enumerate(before) if cells != after[row]]
    added = list(range(len(before), len(after)))
    _check_count(len(added), allow.add, "add", "added")
    _check_count(len(moved), allow.move, "move", "moved")
    _check_count(len(set(scene.excluded) ^ set(start.excluded)), allow.exclude, "exclude", "excluded")

    for index, span in ((start.x[0], allow.x or start.view.x), (start.y, allow.y or start.view.y)):
        for cell in (after[row][index] for row in moved + added):
            if cell is None:
                raise NotAllowed("A point has lost one of its values, and this task needs them all.")
            if span and isinstance(cell, float) and not span[0] <= cell <= span[1]:
                name = start.columns[index].name
                raise NotAllowed(
                    f"In this task, {name} must stay between {typed(span[0])} and {typed(span[1])}."
                )
    return moved + added


def _check_count(points: int, most: int, verb: str, past_tense: str) -> None:
    if points > most:
        rule = f"{verb} {count(most, 'point')} at most" if most else f"{verb} no points"
        raise NotAllowed(f"In this task you may {rule}, and you have {past_tense} {count(points)}.")


def _check_model(start: Scene, scene: Scene, allow: Allowed) -> None:
    if [column.name for column in scene.columns] != [column.name for column in start.columns]:
        raise NotAllowed("This task needs the columns that it started with.")
    swapped = "swap" in allow.settings and (scene.x, scene.y) == ([start.y], start.x[0])
    if not swapped and (scene.y != start.y or (scene.x != start.x and "predictors" not in allow.settings)):
        raise NotAllowed("This task needs the x and y that it started with.")
    if scene.interactions != start.interactions and "predictors" not in allow.settings:
        raise NotAllowed("In this task, the interactions must stay as they were.")
    for name, words in _MODEL_WORDS.items():
        if name not in allow.settings and getattr(scene.model, name) != getattr(start.model, name):
            raise NotAllowed(f"In this task, {words} must stay as it was.")
