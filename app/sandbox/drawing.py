"""A frame while it is being drawn. Every layer, card and tab adds to it through one kind of function, `Draw`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from ..explain.analysis import Analysis
from ..explain.markup import render
from ..stats.errors import InputError, UndefinedError
from .frame import Frame
from .stage.axes import StageAxes
from .stage.group_axes import GroupAxes


class Drawing:
    def __init__(self, analysis: Analysis, frame: Frame) -> None:
        self.analysis, self.scene, self.frame = analysis, analysis.scene, frame

    @cached_property
    def axes(self) -> StageAxes:
        """For what needs a scatter plot with one fitted curve."""
        if not self.analysis.scatter:
            raise UndefinedError("The mean point and other lines are drawn for one numeric predictor only.")
        return StageAxes(self.analysis)

    @cached_property
    def group_axes(self) -> GroupAxes | None:
        groups = self.analysis.groups_on_stage
        return GroupAxes(self.analysis, groups) if groups else None

    @property
    def shows_data(self) -> bool:
        """Whether the stage has the data themselves, and not an added-variable plot."""
        return self.analysis.scatter or self.group_axes is not None

    @property
    def data_axes(self) -> StageAxes:
        """For what can be drawn for each group too."""
        if not self.shows_data:
            raise UndefinedError("Bands are drawn for one numeric predictor only, alone or with groups.")
        return self.group_axes or self.axes

    def add_card(self, name: str, content: object) -> None:
        self.frame.asides[name] = render(f"sandbox/cards/{name}.html", it=content)

    def add_note(self, note: str) -> None:
        if note not in self.frame.notes:
            self.frame.notes.append(note)

    def attempt(self, draw: "Draw") -> None:
        """If this part has no answer, its reason becomes a note and the rest of the frame stays."""
        try:
            draw(self)
        except (UndefinedError, InputError) as reason:
            self.add_note(str(reason))


Draw = Callable[[Drawing], None]


@dataclass(frozen=True)
class Layer:
    """A switch in the Show menu."""

    label: str
    glossary: str
    draw: Draw | None = None  # None where the page draws it
    folded: bool = False  # it is for specialists, and so is listed under More
    card: bool = False  # it fills the template of its own name in templates/sandbox/cards
