"""The format of a lesson file. docs/lessons.md describes it for instructors."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, field

from ..content import library
from ..scene.schema import Pair, Scene, Strict
from ..scene.validate import check_whole
from ..stats.errors import InputError

Amount = Annotated[int, Meta(ge=0)]
Point = Annotated[int, Meta(ge=1)]  # counted from 1, as the page does
Setting = Literal["degree", "through_origin", "level", "x_transform", "y_transform", "predictors", "swap"]


class Option(Strict, kw_only=True):
    text: str
    feedback: str
    right: bool = False


class Goal(Strict, kw_only=True):
    """A goal without bounds is met once its measure has a value."""

    text: str
    measure: str
    above: float | None = None
    below: float | None = None


class Allowed(Strict, kw_only=True):
    """What a student may change. Points that are moved or added must stay in `x` and `y`, or else in the view."""

    move: Amount = 0
    add: Amount = 0
    exclude: Amount = 0
    x: Pair | None = None
    y: Pair | None = None
    settings: list[Setting] = field(default_factory=list)


class Solution(Strict, kw_only=True):
    move: list[tuple[Point, float, float]] = field(default_factory=list)
    add: list[Pair] = field(default_factory=list)
    exclude: list[Point] = field(default_factory=list)
    scene: dict[str, Any] = field(default_factory=dict)


class Part(Strict, kw_only=True):
    """One round of predict, do, explain."""

    title: str
    scene: dict[str, Any]
    setup: str
    # What is drawn before the guess, besides the points.
    shown: list[Literal["line", "residuals"]] = field(default_factory=list)
    question: str
    options: Annotated[list[Option], Meta(min_length=2, max_length=6)]
    task: str
    allow: Allowed = field(default_factory=Allowed)
    goals: Annotated[list[Goal], Meta(min_length=1)]
    watch: list[str] = field(default_factory=list)
    hint: str
    solution: Solution
    explanation: str

    def start(self) -> Scene:
        changes = dict(self.scene)
        base = _from_library(str(changes.pop("library"))) if "library" in changes else {"version": 1}
        return _scene_of(base, changes)

    def solved(self) -> Scene:
        scene, solution = _scene_of(msgspec.to_builtins(self.start()), self.solution.scene), self.solution
        named = [*(point for point, _, _ in solution.move), *solution.exclude]
        if max(named, default=0) > scene.row_count:
            raise InputError(f"The solution names point {max(named)}, but there are {scene.row_count}.")
        placed = [(point - 1, x, y) for point, x, y in solution.move]
        placed += [(scene.row_count + index, x, y) for index, (x, y) in enumerate(solution.add)]
        values: list[list[Any]] = [column.values for column in scene.columns]
        for cells in values:
            cells += [None] * len(solution.add)
        for row, x, y in placed:
            values[scene.x[0]][row], values[scene.y][row] = x, y
        scene.excluded += [point - 1 for point in solution.exclude]
        scene.selected = [row for row, _, _ in placed] if len(placed) == 1 else scene.selected
        return scene


class Lesson(Strict, kw_only=True):
    title: str
    summary: str
    parts: Annotated[list[Part], Meta(min_length=1)]
    takeaways: list[str] = field(default_factory=list)


def _from_library(path: str) -> dict[str, Any]:
    # A library scene's note and layers would give answers away.
    return dict(msgspec.to_builtins(library.find(path)), note="", layers=[])


def _scene_of(base: dict[str, Any], changes: dict[str, Any]) -> Scene:
    merged = base | changes
    for key, value in changes.items():
        if isinstance(value, dict) and isinstance(base.get(key), dict):
            merged[key] = base[key] | value
    if isinstance(columns := merged.get("columns"), list):
        merged["columns"] = [{"kind": "number"} | it if isinstance(it, dict) else it for it in columns]
    try:
        return check_whole(msgspec.convert(merged, Scene))
    except msgspec.ValidationError as error:
        raise InputError(f"In the scene: {error}") from None
