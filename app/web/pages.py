"""The sandbox page, and how any page is sent."""

from flask import Blueprint, Response, current_app, request

from ..content import library
from ..explain.markup import render
from ..sandbox.layers import LAYERS
from ..sandbox.tabs import TABS
from . import assets
from .assets import compress
from .exchange import compressed_json_view

blueprint = Blueprint("pages", __name__)


def page(template: str, **context: object) -> Response:
    shell = {"asset": assets.url, "modules_of": assets.modules_of, "release": assets.release()}
    response = Response(
        render(
            template, room_url=current_app.config["ROOM_URL"], layers=LAYERS, tabs=TABS, **shell, **context
        )
    )
    # The page names the release of every other file, so it alone must never be stale.
    response.cache_control.no_cache = True
    return compress(response)


@blueprint.get("/")
def sandbox() -> Response:
    mode = next((mode for mode in ("embed", "present") if mode in request.args), "sandbox")
    return page(
        "sandbox/page.html", mode=mode, library=library, scene=library.scene("scenarios", library.OPENING)
    )


@blueprint.get("/ui/glossary")
@compressed_json_view
def all_terms() -> str:
    return render("common/glossary.html")
