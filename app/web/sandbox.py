"""What the sandbox page asks for. These routes take a scene, and may change with any release."""

from flask import Blueprint, Response, abort

from ..content import library
from ..content.references import Abbreviated, Reference, expanded
from ..explain.analysis import Analysis
from ..explain.encoding import encode
from ..sandbox.cards.beat_the_line import sse_contours
from ..sandbox.draw_frame import frame_of
from ..sandbox.layers.influence_map import influence_map
from ..sandbox.stage.preview import preview
from ..sandbox.tabs import tab_markup
from ..sandbox.tabs.tab import TabRequest
from ..scene.lecture import Lecture, check_lecture
from ..scene.schema import Scene
from ..scene.validate import check_whole
from ..stats.errors import InputError
from .assets import compress
from .exchange import body, decode, posted_scene, raw_body, reply

blueprint = Blueprint("sandbox", __name__, url_prefix="/ui")


@blueprint.post("/frame")
def frame() -> Response:
    return reply(frame_of(Analysis(posted_scene())))


@blueprint.post("/preview")
def drag_preview() -> Response:
    return compress(reply(preview(Analysis(posted_scene()))))


@blueprint.post("/map")
def shaded_map() -> Response:
    return compress(reply(influence_map(Analysis(posted_scene()))))


@blueprint.post("/bowl")
def contours() -> Response:
    return compress(reply(sse_contours(Analysis(posted_scene()))))


@blueprint.post("/panel/<name>")
def tab(name: str) -> Response:
    return compress(reply(tab_markup(name, body(TabRequest))))


@blueprint.post("/scene")
def opened_scene() -> Response:
    """A scene from a link or a file: checked, and with every default filled in."""
    stored = raw_body()
    if decode(stored, Reference).gallery is not None:
        stored = encode(expanded(decode(stored, Abbreviated)))
    return compress(reply(check_whole(decode(stored, Scene))))


@blueprint.get("/library/<path:path>")
def library_scene(path: str) -> Response:
    try:
        return compress(reply(library.find(path)))
    except InputError as reason:
        abort(404, str(reason))


@blueprint.post("/lecture")
def opened_lecture() -> Response:
    return compress(reply(check_lecture(body(Lecture))))


@blueprint.get("/lecture/outliers")
def outlier_lecture() -> Response:
    return compress(reply(library.outlier_lecture()))
