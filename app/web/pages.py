"""The sandbox page, and how any page is sent."""

from flask import Blueprint, Response, render_template, request

from ..content import library
from .assets import compress
from .exchange import partial, reply

blueprint = Blueprint("pages", __name__)


def page(template: str, **context: object) -> Response:
    response = Response(render_template(template, **context))
    # The page names the release of every other file, so it alone must never be stale.
    response.cache_control.no_cache = True
    return compress(response)


@blueprint.get("/")
def sandbox() -> Response:
    mode = next((mode for mode in ("embed", "present") if mode in request.args), "sandbox")
    return page("sandbox.html", mode=mode, library=library, scene=library.scene("scenarios", library.OPENING))


@blueprint.get("/ui/glossary")
def all_terms() -> Response:
    return compress(reply(partial("glossary.html")))
