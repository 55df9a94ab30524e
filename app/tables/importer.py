"""The steps of an import, in order."""

from collections.abc import Mapping

from ..stats.errors import InputError
from .files.source import open_source
from .notes import find_credit
from .preview import build_preview
from .reading import Reading
from .result import Table
from .rows.layout import line_ranges
from .settings import Settings


def import_table(
    data: bytes,
    sheet: str | None = None,
    choices: Mapping[int, str] | None = None,
    settings: Settings | None = None,
    with_preview: bool = False,
) -> Table:
    """Reads a file by the settings, and guesses those that are left out.

    `sheet` and `choices` are short ways to give settings; `choices` answers questions by their column.
    With a preview, a reading that leaves nothing to plot is no error, so that the user can see and mend it.
    """
    settings = (settings or Settings()).updated(Settings(sheet=sheet))
    source = open_source(data, settings)
    reading = Reading(source.grid, settings)
    if (answered := _with_answers(settings, reading, choices or {})) != settings:
        reading = Reading(source.grid, answered)
    problem = None
    try:
        x, y = reading.axes()
    except InputError as error:
        if not with_preview:
            raise
        x = y = 0
        problem = str(error)
    grid, layout = source.grid, reading.layout
    used = Settings(
        header_rows=grid.lines[layout.header_rows].tolist(),
        data_rows=line_ranges(grid, layout.rows),
        columns=reading.column_settings,
    )
    return Table(
        columns=reading.columns,
        x=x,
        y=y,
        error_bars=reading.error_bars(y),
        notes=source.notes + reading.notes,
        questions=reading.questions,
        sheets=source.sheets,
        sheet=source.settings.sheet,
        settings=source.settings.updated(used),
        lines=grid.lines[layout.rows].tolist(),
        source=find_credit(grid, layout),
        preview=build_preview(reading, problem) if with_preview else None,
    )


def _with_answers(settings: Settings, reading: Reading, choices: Mapping[int, str]) -> Settings:
    for question in reading.questions:
        key = choices.get(question.column)
        if key in question.settings and key != question.chosen:
            settings = settings.updated(question.settings[key])
    return settings
