"""What the report says. Its tables and sentences are the tabs' own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from markupsafe import Markup
from msgspec import Meta
from msgspec.structs import replace

from .. import paths
from ..explain.analysis import Analysis, date_text
from ..explain.equation import equation, symbols
from ..explain.log_form import log_form
from ..explain.markup import render
from ..explain.numbers import DASH, count, typed
from ..explain.sentences import sentence
from ..explain.statistics import label
from ..explain.weights import weights_report
from ..limits import MAX_ANSWERS, MAX_LISTED_ROWS
from ..sandbox.cards.group_fits import group_table
from ..sandbox.cards.kept_model import Comparison, compare, kept_fit, model_name
from ..sandbox.layers.groups import GroupFits, fit_groups, groups_of
from ..sandbox.readouts import readouts
from ..sandbox.stage.axes import StageAxes
from ..sandbox.tabs.both_ways import BothWays, both_ways
from ..sandbox.tabs.diagnostics import diagnostics
from ..sandbox.tabs.inference import Inference
from ..sandbox.tabs.influence_table import PAGE, InfluenceTable
from ..sandbox.tabs.predict import Predict
from ..scene.computed.values import formula_notes, gap_notes
from ..scene.made_up import NEEDS_REAL_POINTS
from ..scene.schema import Cell, Cells, Column, DateColumn, Former, Name, Row, Scene, Strict
from ..scene.validate import check_in_use
from ..stats.errors import InputError, UndefinedError, listed
from .column_text import changes_sentence, date_note
from .static_figure import StaticFigure

MOST_INFLUENTIAL = 15
# As many columns of data as a page has room for, alone and beside the influence measures.
MOST_COLUMNS, MOST_BESIDE_INFLUENCE = 6, 3
_STYLESHEETS = ("common/base.css", "common/controls.css", "sandbox/tabs/tabs.css", "export/report.css")


class RowCells(Strict):
    row: Row
    now: Cells
    was: Cells  # empty unless the row was edited


class ReportRequest(Strict):
    """The scene has only the cells of its columns in use, so the rows to list come beside it."""

    scene: Scene
    listed: Annotated[list[RowCells], Meta(max_length=MAX_LISTED_ROWS)]  # excluded or changed
    deleted: Annotated[list[Former], Meta(max_length=MAX_LISTED_ROWS)]
    student: Name = ""
    answers: Annotated[str, Meta(max_length=MAX_ANSWERS)] = ""


def report_html(asked: ReportRequest) -> str:
    """The page puts its own figure into the report before it saves it."""
    sheets = "".join((paths.STATIC / name).read_text(encoding="utf-8") for name in _STYLESHEETS)
    # A report is for paper, whatever the theme of the computer that opens it.
    styles = Markup(sheets.replace("(prefers-color-scheme: dark)", "not all"))
    return render("export/report.html", report=Report(asked), styles=styles, define=_plain_label)


def _plain_label(key: str, text: str | None = None) -> str:
    """Replaces the button that shows a definition, because a report has no scripts."""
    return text or label(key)


@dataclass
class ListedRow:
    row: str
    what: str
    cells: list[str]


class Report:
    draw = StaticFigure

    def __init__(self, asked: ReportRequest) -> None:
        scene = check_in_use(asked.scene)
        analysis = Analysis(scene)
        self.analysis, self.scene = analysis, scene
        self.student, self.answers = asked.student.strip(), asked.answers.strip()
        self.question = scene.exercise.question.strip() if scene.exercise else ""
        self.model = model_name(scene, scene.present_model)
        self.sentence = sentence(analysis)
        self.changes = changes_sentence(scene)
        self.computed = [*formula_notes(scene), *gap_notes(scene)]
        self.shown = _first_columns(scene, MOST_COLUMNS, _edited_columns(asked))
        self.beside_influence = _first_columns(scene, MOST_BESIDE_INFLUENCE)
        self.excluded = sorted(set(scene.excluded))
        self.listed_rows, self.unlisted = self._excluded_and_changed_rows(asked)
        if not analysis.reason:
            self._add_fit(analysis)

    def cells(self, row: int, columns: list[int]) -> list[str]:
        return [_cell_text(self.scene.columns[i], self.scene.columns[i].values[row]) for i in columns]

    def _add_fit(self, analysis: Analysis) -> None:
        scene = self.scene
        self.equation, self.key = equation(analysis.fit), _key_to_equation(analysis)
        self.readouts, self.weights = readouts(analysis), weights_report(analysis)
        self.inference, self.predicting = Inference(analysis), Predict(analysis)
        self.log_form = log_form(analysis)
        self.group_table = group_table(analysis)
        self.groups, self.comparison = _groups(analysis), _comparison(analysis)
        self.both_ways: dict[str, BothWays] = {}
        self.withheld = NEEDS_REAL_POINTS if scene.made_from else ""
        if not self.withheld:
            self._add_rows(analysis)

    def _add_rows(self, analysis: Analysis) -> None:
        """All that depends on the individual points."""
        scene = self.scene
        unselected = Analysis(replace(scene, selected=[])) if scene.selected else analysis
        self.diagnostics = None if scene.hides("residuals") else diagnostics(unselected)
        self.every_row = scene.row_count <= PAGE
        if self.every_row:
            self.influence = InfluenceTable(analysis, "row", descending=False, page=0)
        else:
            self.influence = InfluenceTable(analysis, "cooks_distance", descending=True, page=0)
            del self.influence.rows[MOST_INFLUENTIAL:]
        # Leaving rows out is a choice that a reader must be able to judge.
        subsets = {"excluded": self.excluded}
        if sorted(scene.selected) != self.excluded:
            subsets["selected"] = scene.selected
        self.both_ways = {
            kind: both_ways(Analysis(replace(scene, selected=rows)), kind)
            for kind, rows in subsets.items()
            if rows
        }

    def _excluded_and_changed_rows(self, asked: ReportRequest) -> tuple[list[ListedRow], int]:
        """Excluded and changed rows, and how many more there are than these."""
        changes = self.scene.changes
        states = {
            "excluded": set(self.excluded),
            "edited": {former.row for former in changes.edited},
            "added": set(changes.added),
        }
        blank = [DASH] * len(self.shown)
        found = []
        for listed_row in asked.listed:
            cells = self._shown_cells(listed_row.now, blank)
            pairs = zip(cells, self._shown_cells(listed_row.was, cells), strict=True)
            what = ", ".join(word for word, rows in states.items() if listed_row.row in rows)
            texts = [now if now == was else f"{now} (was {was})" for now, was in pairs]
            found.append(ListedRow(count(listed_row.row + 1), what, texts))
        found += [ListedRow(DASH, "deleted", self._shown_cells(gone.was, blank)) for gone in asked.deleted]
        return found, len(set().union(*states.values())) + len(changes.deleted) - len(found)

    def _shown_cells(self, cells: Sequence[Cell], otherwise: list[str]) -> list[str]:
        """A column that was added after a change has no former value."""
        return [
            _cell_text(self.scene.columns[index], cells[index]) if index < len(cells) else text
            for index, text in zip(self.shown, otherwise, strict=True)
        ]


def _edited_columns(asked: ReportRequest) -> list[int]:
    return [
        index
        for row in asked.listed
        for index, (was, now, _) in enumerate(zip(row.was, row.now, asked.scene.columns, strict=False))
        if was != now
    ]


def _first_columns(scene: Scene, most: int, edited: Sequence[int] = ()) -> list[int]:
    """The most needed of the columns that were edited or have a role, in the table's order."""
    return sorted(list(dict.fromkeys([scene.y, scene.x[0], *edited, *scene.columns_in_use]))[:most])


def _cell_text(column: Column, cell: Cell) -> str:
    if isinstance(cell, float):
        return date_text(cell) if isinstance(column, DateColumn) else typed(cell)
    return cell or DASH


def _key_to_equation(analysis: Analysis) -> str:
    """'x is load (kN) and y is output (mV)', for the letters that are not the columns' own names."""
    x, y = symbols(analysis.fit)
    letters = {x: analysis.x_column} if analysis.scatter else {}
    meanings = [
        f"{letter} is {column.label}{date_note(column)}"
        for letter, column in (*letters.items(), (y, analysis.y_column))
        if letter != column.label or date_note(column)
    ]
    return listed(meanings)


def _groups(analysis: Analysis) -> GroupFits | None:
    scene = analysis.scene
    if scene.colour is None or "groups" not in scene.layers or not analysis.scatter:
        return None
    return fit_groups(StageAxes(analysis), groups_of(scene.columns[scene.colour]))[1]


def _comparison(analysis: Analysis) -> Comparison | None:
    scene = analysis.scene
    if not (kept := scene.ghost):
        return None
    try:
        return compare(analysis, kept, kept_fit(analysis, kept))
    except (UndefinedError, InputError) as reason:
        names = model_name(scene, kept), model_name(scene, scene.present_model)
        return Comparison(*names, {}, str(reason))
