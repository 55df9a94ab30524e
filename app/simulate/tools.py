"""From a run, and the scene that it names, to its tool."""

from typing import Protocol

from ..explain.analysis import Analysis
from ..scene.schema import Scene
from ..stats.errors import UndefinedError
from ..stats.simulate.runs import Experiment, Records
from .comparison import AllFlaws
from .lurking import HiddenCause
from .own_data import ShuffleTest, SlopeBootstrap
from .run import SLIDERS, Run
from .sources import from_scene, from_sliders
from .true_line import TrueLine


class Tool(Protocol):
    """Any tool that piles up samples, which is all but the lineup."""

    @property
    def template(self) -> str: ...

    @property
    def experiment(self) -> Experiment: ...

    def view(self, records: Records) -> object:
        """What the template shows."""

    def scene(self) -> Scene:
        """The sample on show."""


def analysed(scene: Scene | None) -> Analysis:
    if scene is None:
        raise UndefinedError("No data came from the sandbox. Choose a data set from the list.")
    return Analysis(scene)


def tool_for(run: Run, scene: Scene | None) -> Tool:
    """Raises UndefinedError, with the reason, if the scene does not suit the tool."""
    if run.tool == "lurking":
        return HiddenCause(run)
    if run.tool == "shuffle":
        return ShuffleTest(run, analysed(scene))
    if run.tool == "bootstrap":
        return SlopeBootstrap(run, analysed(scene))
    start = from_sliders(run) if run.start == SLIDERS else from_scene(analysed(scene))
    return AllFlaws(run, start) if run.tool == "assumptions" and run.flaw == "all" else TrueLine(run, start)
