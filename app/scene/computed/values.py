"""Works out computed columns. The values that a scene brings for them are never trusted."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter

import numpy as np

from ...limits import LARGEST_VALUE, MAX_COMPUTED_COLUMNS
from ...stats.arrays import Floats
from ...stats.errors import InputError, listed, name_rows
from ..schema import Column, NumberColumn, Scene, TextColumn
from .operations import OPERATIONS, TOO_LARGE
from .parser import Constant, FormulaError, Node, Reference, Token, parse
from .text import written


def formula_of(column: Column) -> list[Token]:
    """Empty unless the column is computed."""
    return column.formula if isinstance(column, NumberColumn) else []


def inputs_of(column: Column) -> list[int]:
    return [token for token in formula_of(column) if isinstance(token, int)]


def with_inputs(columns: Sequence[Column], wanted: Iterable[int]) -> list[int]:
    """These columns and all that they are computed from, with each after its own inputs."""
    inputs: dict[int, list[int]] = {}
    waiting = list(wanted)
    while waiting:
        index = waiting.pop(0)
        if index not in inputs:
            inputs[index] = inputs_of(columns[index])
            waiting += inputs[index]
    return list(TopologicalSorter(inputs).static_order())


def check_formula(columns: Sequence[Column], index: int) -> None:
    """Raises a FormulaError that points at the token at fault."""
    tokens = formula_of(columns[index])
    parse(tokens)
    for at, token in enumerate(tokens):
        if isinstance(token, str):
            continue
        if token >= len(columns):
            raise FormulaError("It refers to a column that the scene does not have.", at)
        if isinstance(columns[token], TextColumn):
            raise FormulaError(f"“{columns[token].name}” is text, and a formula needs numbers.", at)
        if token == index:
            raise FormulaError("A column cannot be computed from itself.", at)


def check_formulas(columns: Sequence[Column]) -> None:
    computed = [index for index, column in enumerate(columns) if formula_of(column)]
    if not computed:
        return
    if len(computed) > MAX_COMPUTED_COLUMNS:
        raise InputError(f"The limit is {MAX_COMPUTED_COLUMNS} computed columns.")
    for index in computed:
        try:
            check_formula(columns, index)
        except FormulaError as mistake:
            raise InputError(f"The formula of “{columns[index].name}” is wrong. {mistake}") from None
    try:
        with_inputs(columns, computed)
    except CycleError as cycle:
        names = listed([f"“{columns[index].name}”" for index in cycle.args[1][1:]])
        raise InputError(f"{names} would be computed from each other, in a circle.") from None


class Computation:
    """The wanted columns' values, which are NaN where an input is missing or the formula has no value."""

    def __init__(self, columns: Sequence[Column], wanted: Iterable[int], row_count: int) -> None:
        self._columns, self._row_count = columns, row_count
        self._arrays: dict[int, Floats] = {}
        self.values: dict[int, Floats] = {}
        self.gaps: dict[int, dict[str, list[int]]] = {}  # by column and reason, rows where it has no value
        for index in with_inputs(columns, wanted):
            if tokens := formula_of(columns[index]):
                self.gaps[index] = {}
                self.values[index] = self._arrays[index] = self._evaluate(parse(tokens), self.gaps[index])

    def _evaluate(self, node: Node, gaps: dict[str, list[int]]) -> Floats:
        if isinstance(node, Constant):
            return np.full(self._row_count, node.value)
        if isinstance(node, Reference):
            return self._input(node.column)
        arguments = [self._evaluate(argument, gaps) for argument in node.arguments]
        operation = OPERATIONS[node.operation]
        with np.errstate(all="ignore"):
            result = operation.apply(*arguments)
        # Checked at each step, since floats would make 1/ln(0) and NaN^0 into numbers.
        missing = np.isnan(arguments).any(axis=0)
        failed = ~(np.abs(result) <= LARGEST_VALUE) & ~missing
        if failed.any():
            undefined = failed & (np.isnan(result) | (np.array(arguments) == 0).any(axis=0))
            for reason, rows in ((operation.undefined, undefined), (TOO_LARGE, failed & ~undefined)):
                if rows.any():
                    gaps.setdefault(reason, []).extend(rows.nonzero()[0].tolist())
        # Adding 0 turns −0 into 0.
        return np.where(missing | failed, np.nan, result + 0.0)

    def _input(self, index: int) -> Floats:
        if index not in self._arrays:
            values = self._columns[index].values
            if len(values) != self._row_count:
                raise InputError("The scene's columns must all have the same number of rows.")
            self._arrays[index] = np.array(values, dtype=np.float64)
        return self._arrays[index]

    def notes(self) -> list[str]:
        """Where a formula has no value although its inputs have, and why."""
        return [
            f"{self._columns[index].name} has no value in {name_rows(sorted(set(rows)))}: {reason}."
            for index, gaps in self.gaps.items()
            for reason, rows in gaps.items()
        ]


def cells_of(values: Floats) -> list[float | None]:
    cells = values.astype(object)
    cells[np.isnan(values)] = None
    return list(cells.tolist())


def fill_computed(columns: Sequence[Column], wanted: Iterable[int], row_count: int) -> None:
    """Replaces the values of those that are computed."""
    wanted = [index for index in wanted if formula_of(columns[index])]
    if not wanted:
        return
    for index, values in Computation(columns, wanted, row_count).values.items():
        column = columns[index]
        assert isinstance(column, NumberColumn)
        column.values = cells_of(values)


def gap_notes(scene: Scene) -> list[str]:
    """Why the computed columns in use lack values, where their inputs have them."""
    computed = [index for index in scene.columns_in_use if formula_of(scene.columns[index])]
    lacking = [index for index in computed if None in scene.columns[index].values]
    return Computation(scene.columns, lacking, scene.row_count).notes() if lacking else []


def formula_notes(scene: Scene) -> list[str]:
    """The formula of each computed column in use, where its name does not give it."""
    names = [column.name for column in scene.columns]
    texts = {
        index: written(formula_of(scene.columns[index]), names)
        for index in with_inputs(scene.columns, scene.columns_in_use)
    }
    return [f"{names[index]} = {text}." for index, text in texts.items() if text and text != names[index]]
