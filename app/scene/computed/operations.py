"""All that a formula can do."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...stats.arrays import Floats

TOO_LARGE = "the result is too large"


@dataclass(frozen=True)
class Operation:
    apply: Callable[..., Floats]
    undefined: str = TOO_LARGE  # why it can have no value


CONSTANTS = {"pi": math.pi, "e": math.e}
FUNCTIONS = {
    "ln": Operation(np.log, "ln needs a number above 0"),
    "log10": Operation(np.log10, "log10 needs a number above 0"),
    "log2": Operation(np.log2, "log2 needs a number above 0"),
    "exp": Operation(np.exp),
    "sqrt": Operation(np.sqrt, "sqrt needs a number that is not negative"),
    "abs": Operation(np.abs),
    "sin": Operation(np.sin),
    "cos": Operation(np.cos),
    "tan": Operation(np.tan),
    "asin": Operation(np.arcsin, "asin needs a number from −1 to 1"),
    "acos": Operation(np.arccos, "acos needs a number from −1 to 1"),
    "atan": Operation(np.arctan),
}
OPERATORS = {
    "+": Operation(np.add),
    "-": Operation(np.subtract),
    "*": Operation(np.multiply),
    "/": Operation(np.divide, "it divides by 0"),
    "^": Operation(np.power, "a negative number has no fractional power, and 0 has no negative one"),
}
NEGATIVE = "negative"
OPERATIONS = FUNCTIONS | OPERATORS | {NEGATIVE: Operation(np.negative)}
