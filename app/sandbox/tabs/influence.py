"""The Influence tab: how fragile the result is, the fit with and without the selection, and every row's influence."""

from ...explain.analysis import Analysis
from .both_ways import both_ways
from .fragility import fragility
from .influence_table import InfluenceTable
from .tab import Tab, TabRequest


def _content(analysis: Analysis, asked: TabRequest) -> dict[str, object]:
    return {
        "table": InfluenceTable(analysis, asked.sort, asked.descending, asked.page),
        "both": both_ways(analysis) if analysis.scene.selected else None,
        "findings": fragility(analysis),
    }


TAB = Tab("Influence", _content)
