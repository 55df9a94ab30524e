"""How a script works out the weights of the rows, and of a new observation."""

import math
from dataclasses import dataclass

from ..stats.problem import Problem
from .column_text import exact_numbers
from .script_data import ScriptData

# The size of each transform's derivative, from the transformed value. Both languages read these.
_STRETCH = {
    "none": "",
    "log": " / {exp}",
    "log10": " / ({power} * {ln_10})",
    "sqrt": " / (2 * {v})",
    "reciprocal": " * {square}",
}


@dataclass
class ScriptWeights:
    """`of_rows` and `of_new` are expressions. `of_new` uses the name `fitted`, and is empty if it is not known."""

    name: str
    of_rows: str
    of_new: str
    known: bool
    carried: bool  # error bars that went through a transform
    has_zero: bool


def script_weights(
    problem: Problem, data: ScriptData, column: str, response: str, new: float
) -> ScriptWeights:
    """`column` and `response` name the error bars or weights, and y on the fitted scale.

    `new` is a new observation's error bar or weight, or NaN.
    """
    weighting, language = problem.weighting, data.language
    assert weighting

    def weight(value: str, v: str) -> str:
        if not weighting.bars:
            return value
        stretch = _STRETCH[problem.model.y_transform].format(
            v=v,
            exp=language.exp.format(v),
            power=language.power.format(10, v),
            ln_10=language.transforms["log"].format(10),
            square=language.power.format(v, 2),
        )
        return "1 / " + language.power.format(f"({value}{stretch})" if stretch else value, 2)

    return ScriptWeights(
        data.names.claim("weight"),
        weight(language.data_column.format(column), language.data_column.format(response)),
        "" if math.isnan(new) else weight(exact_numbers([new])[0], "fitted"),
        problem.known_errors,
        weighting.bars and problem.model.y_transform != "none",
        bool((weighting.values == 0).any()),
    )
