"""What a tab is made of, and what the page sends to fill one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from ...explain.analysis import Analysis
from ...scene.schema import Scene, Strict
from ..drawing import Draw
from .influence_table import SortKey


class TabRequest(Strict, kw_only=True):
    """The scene, and the options that a tab remembers outside the scene."""

    scene: Scene
    sort: SortKey = "cooks_distance"
    descending: bool = True
    page: Annotated[int, Meta(ge=0)] = 0
    turn: Annotated[int, Meta(ge=0, lt=360)] = 0


@dataclass(frozen=True)
class Tab:
    label: str
    content: Callable[[Analysis, TabRequest], object] | None = (
        None  # its template's `it`; None if the page fills it
    )
    draw: Draw | None = None  # what it adds to the stage while it is open
    live: bool = False  # light enough to follow a drag
    purpose: str = field(kw_only=True)  # a few words beside its label, for someone who has never opened it
