"""What the Data tab asks about computed columns: a typed formula's tokens, and the values of some rows."""

from typing import Annotated

import msgspec
from msgspec import Meta

from ...limits import MAX_COLUMNS, MAX_FORMULA_TEXT, MAX_NAME, MAX_ROWS
from ...scene.computed.parser import FormulaError, Token
from ...scene.computed.text import TypingError, read_tokens, written
from ...scene.computed.values import Computation, check_formula, check_formulas, formula_of
from ...scene.schema import Column, ColumnIndex, NumberColumn, Strict
from ...stats.arrays import Floats
from ...stats.errors import InputError

Columns = Annotated[list[Column], Meta(max_length=MAX_COLUMNS)]


class TypedFormula(Strict, kw_only=True):
    columns: Columns  # without their values
    column: ColumnIndex  # the one that gets the formula; past the last one for a new column
    text: Annotated[str, Meta(max_length=MAX_FORMULA_TEXT)]


class FormulaMistake(msgspec.Struct):
    """The typed text, in three parts."""

    message: str
    before: str
    at_fault: str
    after: str


class ReadFormula(msgspec.Struct):
    formula: list[Token]
    name: str = ""
    mistake: FormulaMistake | None = None


class RowsToCompute(Strict, kw_only=True):
    columns: Columns  # those that formulas use hold the rows' values
    row_count: Annotated[int, Meta(ge=0, le=MAX_ROWS)]


class ComputedColumn(msgspec.Struct):
    index: int
    text: str  # its formula, as it is typed
    values: Floats
    gaps: dict[str, list[int]]  # by reason, the rows where its formula has no value


def read_formula(asked: TypedFormula) -> ReadFormula:
    try:
        tokens = _checked_tokens(asked)
    except TypingError as error:
        text, start, end = asked.text, error.start, error.end
        return ReadFormula([], mistake=FormulaMistake(str(error), text[:start], text[start:end], text[end:]))
    return ReadFormula(tokens, written(tokens, _names(asked.columns))[:MAX_NAME])


def _checked_tokens(asked: TypedFormula) -> list[Token]:
    columns, end = list(asked.columns), len(asked.text)
    typed = read_tokens(asked.text, _names(columns))
    tokens, index = [each.token for each in typed], min(asked.column, len(columns))
    name = columns[index].name if index < len(columns) else ""
    columns[index : index + 1] = [NumberColumn(name=name, values=[], formula=tokens)]
    try:
        check_formula(columns, index)
        check_formulas(columns)
    except FormulaError as error:
        span = (typed[error.at].start, typed[error.at].end) if error.at < len(typed) else (end, end)
        raise TypingError(str(error), *span) from None
    except InputError as error:
        raise TypingError(str(error), 0, end) from None
    return tokens


def computed_rows(asked: RowsToCompute) -> list[ComputedColumn]:
    columns = asked.columns
    check_formulas(columns)
    done = Computation(columns, range(len(columns)), asked.row_count)
    return [
        ComputedColumn(index, written(formula_of(columns[index]), _names(columns)), values, done.gaps[index])
        for index, values in done.values.items()
    ]


def _names(columns: list[Column]) -> list[str]:
    return [column.name for column in columns]
