"""The sandbox page, and how any page is sent."""

from flask import Blueprint, Response, current_app, request

from ..content import library
from ..explain.analysis import Analysis
from ..explain.markup import render
from ..paths import PUBLISHED
from ..sandbox.draw_frame import frame_of
from ..sandbox.layers import LAYERS
from ..sandbox.tabs import TABS
from . import assets
from .assets import compress
from .exchange import compressed_json_view

blueprint = Blueprint("pages", __name__)

# Plotly sets inline styles. Any site may frame the pages: that is what /?embed is for, and they hold no secrets.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)
MODES = ("embed", "present")


def rooms_are_on() -> bool:
    # Flask reads a setting as JSON where it can, so "0" and "false" do not arrive as text.
    setting = str(current_app.config.get("ROOMS", "on")).lower()
    return not PUBLISHED and setting not in ("off", "no", "false", "0")


def page(template: str, **context: object) -> Response:
    return compress(_uncompressed_page(template, **context))


def _uncompressed_page(template: str, **context: object) -> Response:
    shell = {"asset": assets.url, "modules_of": assets.modules_of, "release": assets.release()}
    shell |= {"room_url": current_app.config["ROOM_URL"], "security_policy": CONTENT_SECURITY_POLICY}
    response = Response(render(template, layers=LAYERS, tabs=TABS, **shell, **context))
    # The page names the release of every other file, so it alone must never be stale.
    response.cache_control.no_cache = True
    return response


@blueprint.get("/")
def sandbox() -> Response:
    mode = next((mode for mode in MODES if mode in request.args), "sandbox")
    scene = library.scene("scenarios", library.OPENING)
    # A published page shows the opening numbers while its Python starts.
    frame = frame_of(Analysis(scene)) if PUBLISHED else None
    context = {"mode": mode, "modes": MODES, "library": library, "scene": scene, "frame": frame}
    return compress(_uncompressed_page("sandbox/page.html", **context), same_for_all=True)


@blueprint.get("/ui/glossary")
@compressed_json_view
def all_terms() -> str:
    return render("common/glossary.html")


@blueprint.get("/ui/room-panel")
@compressed_json_view
def room_panel() -> str:
    """Not among the routes of rooms, since lettered answers also show where there are none."""
    return render("room/projector.html", rooms_are_on=rooms_are_on())
