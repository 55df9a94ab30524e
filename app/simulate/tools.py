"""Builds the tool that a run asks for."""

from typing import Protocol

from ..explain.analysis import Analysis
from ..scene.exercise import require_shown
from ..scene.made_up import require_real_points
from ..scene.schema import Scene
from ..stats.errors import UndefinedError
from ..stats.simulate.runs import Experiment, Records
from .comparison import ComparisonTool
from .lurking import LurkingTool
from .resampling import ResamplingTool
from .run import SLIDERS, Run
from .sources import from_scene, from_sliders
from .true_line import TrueLineTool


class Tool(Protocol):
    """A tool that draws more and more samples. Only the lineup does not."""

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
    require_real_points(scene)
    require_shown(scene, "Simulating from these data", "line", "numbers", "tabs")
    return Analysis(scene)


def tool_for(run: Run, scene: Scene | None) -> Tool:
    """Raises UndefinedError, with the reason, if the scene does not suit the tool."""
    if run.tool == "lurking":
        return LurkingTool(run)
    if run.tool in ("shuffle", "bootstrap"):
        return ResamplingTool(run, analysed(scene))
    start = from_sliders(run) if run.start == SLIDERS else from_scene(analysed(scene))
    if run.tool == "assumptions" and run.flaw == "all":
        return ComparisonTool(run, start)
    return TrueLineTool(run, start)
