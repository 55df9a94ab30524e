"""What the sandbox page asks for. These routes may change with any release."""

from flask import Blueprint, abort

from ..content import library
from ..content.references import Abbreviated, Reference, expanded
from ..explain.analysis import Analysis
from ..explain.encoding import encode
from ..sandbox.cards.beat_the_line import SseContours, sse_contours
from ..sandbox.draw_frame import frame_of
from ..sandbox.frame import Frame
from ..sandbox.layers.influence_map import InfluenceMap, influence_map
from ..sandbox.matrix import MatrixRequest, matrix_markup
from ..sandbox.stage.preview import PreviewTable, preview
from ..sandbox.summary_numbers import PrintedOutput, SummaryRequest, made_up_scene, printed_output_markup
from ..sandbox.tabs import tab_markup
from ..sandbox.tabs.data_formulas import (
    ComputedColumn,
    ReadFormula,
    RowsToCompute,
    TypedFormula,
    computed_rows,
    read_formula,
)
from ..sandbox.tabs.tab import TabRequest
from ..scene.lecture import Lecture, check_lecture
from ..scene.schema import Scene
from ..scene.validate import check_in_use, check_outline, check_whole
from ..stats.errors import InputError
from .exchange import compressed_json_view, decode, json_view, raw_body

blueprint = Blueprint("sandbox", __name__, url_prefix="/ui")


@blueprint.post("/frame")
@json_view
def frame(asked: Scene) -> Frame:
    return frame_of(Analysis(check_in_use(asked)))


@blueprint.post("/preview")
@compressed_json_view
def drag_preview(asked: Scene) -> PreviewTable | None:
    return preview(Analysis(check_in_use(asked)))


@blueprint.post("/map")
@compressed_json_view
def shaded_map(asked: Scene) -> InfluenceMap:
    return influence_map(Analysis(check_in_use(asked)))


@blueprint.post("/sse-contours")
@compressed_json_view
def contours(asked: Scene) -> SseContours | None:
    return sse_contours(Analysis(check_in_use(asked)))


@blueprint.post("/panel/<name>")
@compressed_json_view
def tab(name: str, asked: TabRequest) -> str:
    return tab_markup(name, asked)


@blueprint.post("/formula")
@json_view
def formula(asked: TypedFormula) -> ReadFormula:
    return read_formula(asked)


@blueprint.post("/computed")
@json_view
def computed(asked: RowsToCompute) -> list[ComputedColumn]:
    return computed_rows(asked)


@blueprint.post("/made-up")
@compressed_json_view
def made_up(asked: SummaryRequest) -> Scene:
    return made_up_scene(asked)


@blueprint.post("/printed-output")
@compressed_json_view
def printed_output(asked: PrintedOutput) -> str:
    return printed_output_markup(asked)


@blueprint.post("/matrix")
@compressed_json_view
def matrix(asked: MatrixRequest) -> str:
    return matrix_markup(asked)


@blueprint.post("/scene")
@compressed_json_view
def opened_scene() -> Scene:
    """A whole scene: checked, and with every default filled in."""
    stored = raw_body()
    if decode(stored, Reference).gallery is not None:
        stored = encode(expanded(decode(stored, Abbreviated)))
    return check_whole(decode(stored, Scene))


@blueprint.post("/scene-outline/<int:rows>")
@compressed_json_view
def opened_outline(rows: int, asked: Scene) -> Scene:
    """The same for a scene of so many rows, sent without its cells."""
    return check_outline(asked, rows)


@blueprint.get("/library/<path:path>")
@compressed_json_view
def library_scene(path: str) -> Scene:
    try:
        return library.find(path)
    except InputError as reason:
        abort(404, str(reason))


@blueprint.post("/lecture")
@compressed_json_view
def opened_lecture(asked: Lecture) -> Lecture:
    return check_lecture(asked)


@blueprint.get("/lecture/outliers")
@compressed_json_view
def outlier_lecture() -> Lecture:
    return library.outlier_lecture()
