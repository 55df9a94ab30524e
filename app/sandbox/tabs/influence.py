"""The Influence tab: the fit with and without the selection, how fragile the result is, and every row's influence."""

import numpy as np
from msgspec.structs import replace

from ...explain.analysis import Analysis
from .both_ways import BothWays, both_ways
from .fragility import fragility
from .influence_table import InfluenceTable
from .tab import Tab, TabRequest


def _content(analysis: Analysis, asked: TabRequest) -> dict[str, object]:
    return {
        "table": InfluenceTable(analysis, asked.sort, asked.descending, asked.page),
        "both": both_ways(analysis) if analysis.scene.selected else _most_influential(analysis),
        "selected": bool(analysis.scene.selected),
        "findings": fragility(analysis),
    }


def _most_influential(analysis: Analysis) -> BothWays | None:
    """The result both ways for the row with the largest Cook's D, unless a row has none to compare."""
    distances = analysis.influence.cooks_distance
    if np.isnan(distances).any():
        return None
    row = int(analysis.problem.rows[distances.argmax()])
    return both_ways(Analysis(replace(analysis.scene, selected=[row])))


TAB = Tab("Outliers", _content, purpose="Which points matter most?")
