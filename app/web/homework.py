"""The page for setting homework, and its requests. The page names each download.

The feature is imported on first use, so that a published site starts without it.
"""

from flask import Blueprint, Response

from ..homework.order import Order, PreviewRequest, SceneOffer
from ..scene.schema import Scene
from ..stats.errors import UndefinedError
from .errors import error_reply
from .exchange import body, compressed_json_view, json_view
from .pages import page

blueprint = Blueprint("homework", __name__)


@blueprint.get("/homework")
def homework() -> Response:
    from ..homework.page import context

    return page("homework/page.html", **context())


@blueprint.post("/ui/homework/scene")
@json_view
def scene_offer(asked: Scene) -> SceneOffer:
    from ..homework.page import offer

    return offer(asked)


@blueprint.post("/ui/homework/preview")
@compressed_json_view
def one_version(asked: PreviewRequest) -> str:
    from ..homework.page import preview

    return preview(asked)


@blueprint.post("/ui/export/homework/<any(canvas, moodle, papers, key):name>")
def download(name: str) -> Response:
    from ..homework.formats import FORMATS
    from ..homework.question_set import QuestionSet

    return Response(FORMATS[name].write(QuestionSet(body(Order))), mimetype=FORMATS[name].media_type)


@blueprint.errorhandler(UndefinedError)
def unsuitable_scene(reason: UndefinedError) -> Response:
    return error_reply(str(reason), 422)
