"""One reading of a grid: its rows, its columns, and what there is to say or ask about them."""

from collections import Counter

import numpy as np

from ..limits import MAX_COLUMNS, MAX_ROWS
from ..stats.errors import InputError, listed
from .axes import choose_axes, find_groups
from .cells import MISSING, TEXT, quoted
from .columns.column_cells import ColumnCells
from .columns.guess_columns import ColumnGuesser
from .columns.values import ReadColumn, read_column
from .grid import NO_NUMBERS, TOO_MANY_COLUMNS, TOO_MANY_ROWS, Grid
from .notes import describe_columns, describe_layout, describe_shifted, name_unread
from .result import Column, Option, Question
from .rows.layout import find_layout
from .rows.names import read_header, unique_names
from .settings import ColumnSettings, Doubt, Settings
from .units import split_unit

MOST_SHIFTED_SHARE = 0.1


class Reading:
    def __init__(self, grid: Grid, settings: Settings) -> None:
        self.grid = grid
        self.given = settings
        self.layout = find_layout(grid, settings)
        self.read_columns: list[ReadColumn] = []
        self.columns: list[Column] = []
        self.column_settings: dict[int, ColumnSettings] = {}
        self.index_of_place: dict[int, int] = {}
        self.questions: list[Question] = []
        self.notes: list[str] = []
        self.has_unread_column = False  # one that looks like values, but was kept as text
        self._auxiliary: set[int] = set()
        self._uncertainty_of: dict[int, int] = {}
        self._remarks: list[str] = []  # on single columns; they follow the other notes
        if len(self.layout.rows) > MAX_ROWS:
            raise InputError(TOO_MANY_ROWS)
        if len(self.layout.rows):
            self._read()

    def _read(self) -> None:
        header = read_header(self.grid, self.layout.header_rows, self.layout.rows)
        self.notes += describe_layout(self.grid, self.layout, header)
        for doubt in self.layout.doubts:
            self._ask(doubt, column=0)
        columns = self._cells_by_column(header.names, header.units)
        guesser = ColumnGuesser(columns, self.grid.separator)
        doubts = {}
        for index, cells in enumerate(columns):
            given = self.given.columns.get(cells.place)
            self.column_settings[cells.place], doubts[index] = guesser.settle(index, given)
        for index, cells in enumerate(columns):
            neighbours = [*columns[index + 1 : index + 2], *columns[index - 1 : index]]
            times = next((other for other in neighbours if self._is_time_of_day(other)), None)
            self._add(self._read_or_keep_text(cells, times), doubts[index])
        self.notes += describe_columns(self.read_columns) + self._remarks
        for column, name in zip(
            self.columns, unique_names([column.name for column in self.columns]), strict=True
        ):
            column.name = name
        _take_units_from_names(self.columns)

    def _cells_by_column(self, names: list[str], units: list[str]) -> list[ColumnCells]:
        rows = self.layout.rows
        is_used = self.grid.kinds[rows].max(axis=0) > MISSING
        places = np.flatnonzero(is_used).tolist()
        if len(places) > MAX_COLUMNS:
            raise InputError(TOO_MANY_COLUMNS)
        if empty := [quoted(name) for name, used in zip(names, is_used, strict=True) if name and not used]:
            self.notes.append(f"Skipped for having no values: {listed(empty)}.")
        return [
            ColumnCells(place, name, units[place], self.grid, rows)
            for place, name in zip(places, unique_names([names[place] for place in places]), strict=True)
        ]

    def _is_time_of_day(self, cells: ColumnCells) -> bool:
        return self.column_settings[cells.place].format == "with-date"

    def _read_or_keep_text(self, cells: ColumnCells, times: ColumnCells | None) -> ReadColumn:
        """A guessed format that fits under half of the cells gives way to text, which loses nothing."""
        read = read_column(cells, self.column_settings[cells.place], times)
        if not read.is_unread.any():
            return read
        which = name_unread(read, self.grid, self.layout.rows)
        if read.is_unread.sum() <= read.has_value.sum() or cells.place in self.given.columns:
            self._remarks.append(
                f"In {quoted(cells.name)}, {which} could not be read like the rest: left as missing."
            )
            return read
        self._remarks.append(f"{quoted(cells.name)} was kept as text, because no one format fits {which}.")
        self.column_settings[cells.place] = ColumnSettings("text")
        self.has_unread_column = True
        return read_column(cells, ColumnSettings("text"))

    def _add(self, read: ReadColumn, doubt: Doubt | None) -> None:
        index = self.index_of_place[read.cells.place] = len(self.columns)
        self.read_columns.append(read)
        self.columns.append(read.column)
        if doubt:
            self._ask(doubt, index)
            read.conventions = []  # the question says how it was read
        if self._is_time_of_day(read.cells):
            self._auxiliary.add(index)
        if read.uncertainties:
            name, unit = split_unit(read.column.name)
            self._auxiliary.add(len(self.columns))
            self._uncertainty_of[index] = len(self.columns)
            self.columns.append(
                Column(f"{name} uncertainty", "number", read.uncertainties, read.column.unit or unit)
            )

    def _ask(self, doubt: Doubt, column: int) -> None:
        options = [Option(key, answer.label) for key, answer in doubt.answers.items()]
        message = f"{doubt.subject} could be {' or '.join(option.label for option in options)}."
        settings = {key: answer.settings for key, answer in doubt.answers.items()}
        self.questions.append(Question(column, message, options, doubt.chosen, settings))
        self._remarks.append(
            f"{message} This is ambiguous; it was read as {doubt.answers[doubt.chosen].label}."
        )

    def axes(self) -> tuple[int, int]:
        """The columns to plot first. Raises an InputError if this reading leaves nothing to plot."""
        self._refuse_many_shifted_rows()
        usable = [index for index, column in enumerate(self.columns) if column.kind != "text"]
        if not any(column.kind == "number" for column in self.columns):
            raise InputError(" ".join([NO_NUMBERS, *self._remarks[-1:]]))
        measured = [index for index in usable if index not in self._auxiliary] or usable
        needs_row_numbers = len(measured) == 1 and self.columns[measured[0]].kind == "number"
        if len(self.columns) + needs_row_numbers > MAX_COLUMNS:
            raise InputError(TOO_MANY_COLUMNS)
        if not needs_row_numbers:
            return choose_axes(self.columns, self._auxiliary)
        name = unique_names([*(column.name for column in self.columns), "Row"])[-1]
        self.columns.append(Column(name, "number", np.arange(1.0, len(self.layout.rows) + 1).tolist()))
        if (groups := find_groups(self.columns)) is not None:
            return groups, measured[0]
        self.notes.append("There is only one column of numbers, so a column of row numbers was added as x.")
        self._note_unread_columns()
        return len(self.columns) - 1, measured[0]

    def error_bars(self, y: int) -> int | None:
        """The column of y's uncertainties, unless a weighted fit would lose a row for lack of one."""
        if (bars := self._uncertainty_of.get(y)) is None:
            return None
        rows = zip(self.columns[y].values, self.columns[bars].values, strict=True)
        return bars if all(bar for value, bar in rows if value is not None) else None

    def _note_unread_columns(self) -> None:
        """Text such as 3/8 or 5'4" was probably meant to be the other variable."""
        for read in self.read_columns:
            cells, is_text = read.cells, read.column.kind == "text"
            is_guessed = cells.place not in self.given.columns
            if is_text and is_guessed and 2 * cells.counts[TEXT] > sum(cells.counts[TEXT:]):
                example = cells.first(TEXT)
                if example[0].isdigit():
                    self.has_unread_column = True
                    self.notes.append(
                        f"{quoted(cells.name)} was kept as text, because {quoted(example)} is no number or date "
                        "in a known format."
                    )

    def _refuse_many_shifted_rows(self) -> None:
        shifted, is_guessed = len(self.layout.shifted), self.given.data_rows is None and not self.given.rows
        if is_guessed and shifted > MOST_SHIFTED_SHARE * (shifted + len(self.layout.rows)):
            culprit = "commas" if self.grid.separator == "," else "spaces"
            raise InputError(
                f"{describe_shifted(self.grid, self.layout)}, so it is unclear which number belongs to which "
                f"column. Name every column, and put quotation marks round cells that have {culprit}."
            )


def _take_units_from_names(columns: list[Column]) -> None:
    """Unless the brackets tell columns apart, as in 'T (min)' and 'T (max)', or the cells have another unit."""
    parts = [split_unit(column.name) for column in columns]
    uses = Counter(name for name, _ in parts)
    for column, (name, unit) in zip(columns, parts, strict=True):
        is_time_format = (
            name != column.name and ":" in column.name[len(name) :] and column.unit in ("s", "min")
        )
        if (
            column.kind == "number"
            and uses[name] == 1
            and (is_time_format or (unit and column.unit in ("", unit)))
        ):
            column.short_name = name
            column.unit = column.unit or unit
