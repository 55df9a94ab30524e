"""Every broken assumption side by side, to show which matter and which hardly do."""

from dataclasses import dataclass

from ..scene.schema import Scene
from ..stats.errors import listed
from ..stats.simulate.runs import Records
from ..stats.simulate.sampling import Comparison
from ..stats.simulate.truth import Flaw
from .coverage import Coverage
from .run import Run
from .sources import StartingLine
from .true_line import FLAW_NAMES, TrueLineTool


@dataclass(frozen=True)
class Row:
    flaw: Flaw
    name: str
    bias: float
    coverages: list[Coverage]  # of the slope, the mean response and a new observation


class ComparisonTool:
    template = "comparison"

    def __init__(self, run: Run, start: StartingLine) -> None:
        self.unbroken = TrueLineTool(run, start)
        self.experiment = Comparison(self.unbroken.experiment, run.strength)

    def view(self, records: Records) -> "ComparisonView":
        return ComparisonView(self, records)

    def scene(self) -> Scene:
        return self.unbroken.scene()


class ComparisonView:
    def __init__(self, tool: ComparisonTool, records: Records) -> None:
        self.tool, self.total = tool.unbroken, len(records)
        self.rows = [
            Row(
                one.truth.flaw,
                FLAW_NAMES[one.truth.flaw],
                one.truth.bias,
                [Coverage.of(hits, one.level) for hits in records["hits"][:, index].T],
            )
            for index, one in enumerate(tool.experiment.each)
        ]

    def flaws_with_slope_verdict(self, verdict: str) -> str:
        broken = [row for row in self.rows if row.flaw != "none"]
        return listed([row.name.lower() for row in broken if row.coverages[0].verdict == verdict])
