"""A scene's columns as a script writes them: typed ones as their values, and computed ones as their formulas."""

from collections.abc import Sequence

import numpy as np

from ..scene.computed.values import formula_of, inputs_of
from ..scene.schema import Cell, Column, DateColumn, Scene, TextColumn
from .column_text import UniqueNames, date_note, exact_numbers, iso_dates
from .formula_code import ScriptFormula, formula_code
from .languages import Language, comment, identifier

# The days, either side of 1970, that every version of pandas can hold.
_PANDAS_DAYS = 106_000
_ON_A_LONG_LINE = 100


class ScriptData:
    def __init__(self, scene: Scene, language: Language) -> None:
        self._scene, self.language = scene, language
        self.names = UniqueNames("_")
        self.name_of: dict[int, str] = {}  # each column's name, by its index
        self.has_dates = False
        self.long_vectors: dict[str, list[str]] = {}  # each one's lines, by name
        self.columns: dict[str, str] = {}  # each one's values, by name
        self.legends: list[str] = []  # comments that give the columns' full names
        self.computed: list[ScriptFormula] = []
        self.predictors = [self._add_column(index, "x") for index in scene.x]
        self.y = self._add_column(scene.y, "y")
        if scene.weighting:
            self._add_column(scene.weighting.column, "w")
        self.excluded = self._row_numbers(sorted(set(scene.excluded)))

    def _add_column(self, index: int, role: str) -> str:
        """A computed column comes after its inputs, as its formula."""
        if index in self.name_of:
            return self.name_of[index]
        column = self._scene.columns[index]
        for source in inputs_of(column):
            self._add_column(source, "column")
        name = self.name_of[index] = self.names.claim(identifier(column.name, role))
        unit = date_note(column)
        if column.label + unit != name:
            self.legends.append(comment(f"{name} is “{column.label}”{unit}"))
        if formula := formula_of(column):
            gaps = [row for row, cell in enumerate(column.values) if cell is None]
            code = formula_code(formula, self.name_of, self.language)
            self.computed.append(ScriptFormula(name, code, self._row_numbers(gaps)))
        else:
            self.columns[name] = self.written_values(column, column.values)
        return name

    def written_values(self, column: Column, values: Sequence[Cell]) -> str:
        language = self.language
        if isinstance(column, TextColumn):
            written = {
                value: language.literal(str(value)) if value else language.missing for value in set(values)
            }
            return self._vector([written[value] for value in values])
        if isinstance(column, DateColumn):
            days = np.array(values, dtype=np.float64)
            known = days[~np.isnan(days)]
            if len(known) and not (known % 1).any() and np.abs(known).max() < _PANDAS_DAYS:
                self.has_dates = True
                dates = [f'"{date}"' if date else language.missing for date in iso_dates(days)]
                return f"days({self._vector(dates)})"
        return self._vector(exact_numbers(values, language.missing, language.whole))

    def _row_numbers(self, rows: list[int]) -> str:
        return self._vector([str(row + 1) for row in rows], 0) if rows else ""

    def _vector(self, items: list[str], depth: int = 1) -> str:
        if len(items) <= self.language.most_in_a_statement:
            return self.language.vector(items, depth)
        name = f"values_{len(self.long_vectors) + 1}"
        starts = range(0, len(items), _ON_A_LONG_LINE)
        self.long_vectors[name] = [", ".join(items[at : at + _ON_A_LONG_LINE]) for at in starts]
        return name
