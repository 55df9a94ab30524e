"""The whole table as CSV, with each row's fitted value, influence and history."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, zip_longest

import numpy as np

from ..explain.analysis import Analysis
from ..limits import MAX_ROWS
from ..sandbox.layers.flags import FLAG_NAMES
from ..scene.schema import Cell, Column, DateColumn, Scene, TextColumn
from ..stats.prediction import in_own_units
from ..stats.residuals import fitted_and_residual
from .column_text import UniqueNames, exact_numbers, iso_dates

_INFLUENCE = ("leverage", "standardized", "studentized", "cooks_distance", "dffits")
# Text that a spreadsheet would run as a formula. East Asian versions take the full-width signs too.
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
# Without it, Excel reads UTF-8 as the computer's own code page.
_BYTE_ORDER_MARK = "\ufeff"
_ROWS_AT_ONCE = 2000

Fields = list[str]


def table_csv(analysis: Analysis) -> str:
    """Deleted rows come last, with values only in the "original" columns, so that a new fit leaves them out."""
    scene = analysis.scene
    results = _results(analysis) | _history(scene)
    names = UniqueNames(" ", ["row", *results])
    headers = [names.claim(column.label or f"column {i + 1}") for i, column in enumerate(scene.columns)]
    table: dict[str, Iterable[str]] = {"row": [str(row + 1) for row in range(scene.row_count)]}
    table |= {header: _fields_as_needed(c) for header, c in zip(headers, scene.columns, strict=True)}
    table |= results
    for index, header in enumerate(headers):
        if originals := _originals(scene, index):
            table[names.claim(f"original {header}")] = originals
    file = io.StringIO()
    file.write(_BYTE_ORDER_MARK)
    plain, quoted = csv.writer(file), csv.writer(file, quoting=csv.QUOTE_ALL)
    for row in chain([_guarded(table)], zip_longest(*table.values(), fillvalue="")):
        # A spreadsheet may also split at a semicolon or a tab, and would then run a formula that follows it.
        text = "".join(row)
        (quoted if ";" in text or "\t" in text else plain).writerow(row)
    return file.getvalue()


def _guarded(values: Iterable[Cell]) -> Fields:
    """Text, with an apostrophe before whatever a spreadsheet would run."""
    texts = (str(value or "") for value in values)
    return [f"'{text}" if _FORMULA.match(text) else text for text in texts]


def _fields(column: Column, values: Sequence[Cell]) -> Fields:
    if isinstance(column, TextColumn):
        return _guarded(values)
    if isinstance(column, DateColumn):
        return iso_dates(np.array(values, dtype=np.float64))
    return exact_numbers(values)


def _fields_as_needed(column: Column) -> Iterator[str]:
    """A wide table's cells, all as strings at once, would take ten times the memory of the file."""
    # A date column is formatted all at once, because one value with a time of day sets the format of all.
    step = MAX_ROWS if isinstance(column, DateColumn) else _ROWS_AT_ONCE
    for start in range(0, len(column.values), step):
        yield from _fields(column, column.values[start : start + step])


def _results(analysis: Analysis) -> dict[str, Fields]:
    """Where y is transformed, the headers name the scale."""
    scene = analysis.scene
    scale = "" if analysis.y_transform.name == "none" else f" {analysis.y_transform.label.format('y')}"
    status = np.full(scene.row_count, "no fit" if analysis.reason else "incomplete", dtype=object)
    notes = np.full(scene.row_count, "", dtype=object)
    columns: dict[str, Fields] = {f"fitted{scale}": [], f"residual{scale}": []}
    if analysis.reason:
        columns |= {name: [] for name in (*_INFLUENCE, "flags")}
        notes[:1] = analysis.reason
    else:
        fit, influence, problem = analysis.fit, analysis.influence, analysis.problem
        fitted, residual = fitted_and_residual(fit)
        numbers = dict(zip(columns, (fitted, residual), strict=True))
        numbers |= {"fitted y": in_own_units(fit, fitted)} if scale else {}
        numbers |= {name: problem.to_all_rows(getattr(influence, name)) for name in _INFLUENCE}
        columns = {name: exact_numbers(values.tolist()) for name, values in numbers.items()}
        columns["flags"] = _flags(analysis)
        status[problem.rows] = "in fit"
        for index in np.isnan(influence.studentized).nonzero()[0].tolist():
            notes[problem.rows[index]] = influence.reason(index)
    status[scene.excluded] = "excluded"
    columns["status"] = status.tolist()
    return columns | ({"why undefined": _guarded(notes.tolist())} if notes.any() else {})


def _flags(analysis: Analysis) -> Fields:
    flags = [""] * analysis.scene.row_count
    for role, name in FLAG_NAMES.items():
        for row in analysis.problem.rows[getattr(analysis.influence, role)].tolist():
            flags[row] += f"{' + ' if flags[row] else ''}{name.lower()}"
    return flags


def _history(scene: Scene) -> dict[str, Fields]:
    changes = scene.changes
    if not (changes.edited or changes.added or changes.deleted):
        return {}
    history = np.full(scene.row_count, "", dtype=object)
    history[[former.row for former in changes.edited]] = "edited"
    history[changes.added] = "added"
    return {"change": history.tolist() + ["deleted"] * len(changes.deleted)}


def _originals(scene: Scene, index: int) -> Fields:
    """A column's values before the edits and deletions; nothing if they did not touch it."""
    column = scene.columns[index]
    edited = {former.row: former.was[index] for former in scene.changes.edited if index < len(former.was)}
    deleted = [former.was[index] if index < len(former.was) else None for former in scene.changes.deleted]
    if deleted.count(None) == len(deleted) and all(was == column.values[row] for row, was in edited.items()):
        return []
    return _fields(column, [*map(edited.get, range(scene.row_count)), *deleted])
