"""The card of a model on groups: each group's mean, or its own equation."""

from dataclasses import dataclass

import numpy as np

from ...explain.analysis import Analysis, date_text
from ...explain.equation import group_equation
from ...explain.numbers import DASH, count, number
from ...stats.group_lines import CONSTANT, group_coefficients
from ..drawing import Drawing


@dataclass
class GroupTable:
    headings: list[str]
    rows: list[list[str]]


def draw(drawing: Drawing) -> None:
    if table := group_table(drawing.analysis):
        drawing.add_card("group_fits", table)


def group_table(analysis: Analysis) -> GroupTable | None:
    fit, grouping = analysis.fit, analysis.grouping
    if not grouping:
        return None
    codes, strips = grouping.codes[fit.problem.rows], grouping.number is None
    weighted = analysis.scene.weighting is not None
    if not strips:
        headings = [f"fitted {analysis.y_name}"]
    else:
        headings = [f"weighted mean {analysis.y_name}"] if weighted else [f"mean {analysis.y_name}", "SD"]
    rows = []
    for code, row in grouping.examples(fit.problem).items():
        own = codes == code
        cells = [grouping.names[code], count(int(np.count_nonzero(own)))]
        if strips:
            mean = group_coefficients(fit, row, fit.coefficients)[CONSTANT]
            dated = analysis.fits_dates(analysis.scene.y)
            cells.append(date_text(mean) if dated else number(mean, (fit.high - fit.low) / 10))
            if not weighted:
                cells.append(number(float(fit.residuals[own].std(ddof=1))) if own.sum() > 1 else DASH)
        else:
            cells.append(group_equation(fit, row))
        rows.append(cells)
    return GroupTable([analysis.scene.columns[grouping.column].name, "n", *headings], rows)
