"""A run: all that a Simulate link holds. docs/simulate.md describes it.

Stored links must repeat their runs in every later release: add fields only with defaults that change nothing.
"""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from ..scene.schema import Name, Strict
from ..stats.errors import InputError
from ..stats.simulate.resampling import PANELS
from ..stats.simulate.runs import MAX_SAMPLES
from ..stats.simulate.truth import Flaw

ToolName = Literal["line", "intervals", "assumptions", "lurking", "shuffle", "bootstrap", "lineup"]

# `start` and `data` are one of these, or a scene of the library as "collection/name".
SLIDERS, STAGE = "sliders", "stage"
LEVELS = (0.5, 0.8, 0.9, 0.95, 0.99)


class Run(Strict, kw_only=True):
    tool: ToolName = "line"
    seed: Annotated[int, Meta(ge=0, le=999_999_999)] = 1
    count: Annotated[int, Meta(ge=1, le=MAX_SAMPLES)] = 1
    shown: Annotated[int, Meta(ge=1, le=MAX_SAMPLES)] | None = None  # the latest sample unless named
    level: float = 0.95

    start: Name = SLIDERS
    intercept: Annotated[float, Meta(ge=-10_000, le=10_000)] = 4
    slope: Annotated[float, Meta(ge=-1000, le=1000)] = 0.6
    sigma: Annotated[float, Meta(ge=0.001, le=10_000)] = 2
    n: Annotated[int, Meta(ge=3, le=2000)] = 30
    spread: Annotated[float, Meta(ge=0.1, le=20)] = 16
    at: Annotated[float, Meta(ge=0, le=1)] = 0.85  # how far x₀ is across the x axis
    flaw: Flaw | Literal["all"] = "correlated"
    strength: Annotated[float, Meta(ge=0, le=0.95)] = 0.8

    step: Literal["observe", "reveal", "adjust", "randomise"] = "observe"
    effect: Annotated[float, Meta(ge=-2, le=2)] = 0
    link: Annotated[float, Meta(ge=-0.95, le=0.95)] = 0.8
    pull: Annotated[float, Meta(ge=-8, le=8)] = 4
    farms: Annotated[int, Meta(ge=6, le=1000)] = 60

    data: Name = STAGE
    pick: Annotated[int, Meta(ge=1, le=PANELS)] | None = None

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise InputError(f"the level must be one of {', '.join(map(str, LEVELS))}")

    @property
    def source(self) -> str:
        """Where this tool's data or true line come from."""
        if self.tool == "lurking":
            return SLIDERS
        return self.data if self.tool in ("shuffle", "bootstrap", "lineup") else self.start

    def shown_among(self, drawn: int) -> int:
        """The index of the sample on show."""
        return min(self.shown or drawn, drawn) - 1


class Slider(NamedTuple):
    """A slider moves between its stops. The field beside it takes any value from `least` to `most`."""

    stops: list[float]
    least: float
    most: float
    whole: bool


def sliders() -> dict[str, Slider]:
    def steps(first: float, last: float, step: float) -> list[float]:
        return [round(first + i * step, 6) + 0 for i in range(round((last - first) / step) + 1)]

    sizes: list[float] = [6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100, 150, 200, 300, 500, 1000]
    stops = {
        "intercept": steps(-5, 20, 0.5),
        "slope": steps(-2, 2, 0.1),
        "sigma": [0.1, *steps(0.25, 6, 0.25)],
        "n": [3, 4, 5, *sizes, 2000],
        "spread": steps(1, 20, 1),
        "at": steps(0, 1, 0.025),
        "strength": steps(0, 0.95, 0.05),
        "effect": steps(-1, 1, 0.1),
        "link": steps(-0.95, 0.95, 0.05),
        "pull": steps(-8, 8, 0.5),
        "farms": sizes,
        "seed": [],
    }
    kinds = {name: Run.__annotations__[name] for name in stops}
    return {
        name: Slider(stops[name], kind.__metadata__[0].ge, kind.__metadata__[0].le, kind.__origin__ is int)
        for name, kind in kinds.items()
    }
