"""The Simulate page and its requests."""

from flask import Blueprint, Response

from ..content import library
from ..scene.schema import Scene
from ..simulate import replies
from ..simulate.run import LEVELS, Run, sliders
from ..simulate.true_line import FLAW_NAMES
from ..stats.errors import UndefinedError
from .errors import error_reply
from .exchange import compressed_json_view, json_view
from .pages import page

blueprint = Blueprint("simulate", __name__)


@blueprint.get("/simulate")
def simulate() -> Response:
    return page(
        "simulate/page.html", run=Run(), sliders=sliders(), levels=LEVELS, flaws=FLAW_NAMES, library=library
    )


@blueprint.post("/ui/simulate/run")
@json_view
def opened_run(asked: Run) -> Run:
    """A run from a link: checked, and with every default filled in."""
    return replies.check_run(asked)


@blueprint.post("/ui/simulate/view")
@compressed_json_view
def view(asked: replies.ViewRequest) -> replies.RunView:
    return replies.view(asked)


@blueprint.post("/ui/simulate/part")
@json_view
def part(asked: replies.PartRequest) -> replies.RunPart:
    return replies.draw_part(asked)


@blueprint.post("/ui/simulate/sample")
@compressed_json_view
def sample(asked: replies.RunRequest) -> Scene:
    return replies.shown_sample(asked)


@blueprint.errorhandler(UndefinedError)
def unsuitable_data(reason: UndefinedError) -> Response:
    """Only a view shows the reason as a result. Parts and samples of such a run are refused."""
    return error_reply(str(reason), 422)
