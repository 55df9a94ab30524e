"""The Simulate page and its requests."""

from flask import Blueprint, Response

from ..content import library
from ..simulate import replies
from ..simulate.run import LEVELS, Run, sliders
from ..simulate.true_line import FLAW_NAMES
from ..stats.errors import UndefinedError
from .assets import compress
from .errors import error_reply
from .exchange import body, reply
from .pages import page

blueprint = Blueprint("simulate", __name__)


@blueprint.get("/simulate")
def simulate() -> Response:
    return page(
        "simulate/page.html", run=Run(), sliders=sliders(), levels=LEVELS, flaws=FLAW_NAMES, library=library
    )


@blueprint.post("/ui/simulate/run")
def opened_run() -> Response:
    """A run from a link: checked, and with every default filled in."""
    return reply(replies.check_run(body(Run)))


@blueprint.post("/ui/simulate/view")
def view() -> Response:
    return compress(reply(replies.view(body(replies.ViewRequest))))


@blueprint.post("/ui/simulate/part")
def part() -> Response:
    return reply(replies.draw_part(body(replies.PartRequest)))


@blueprint.post("/ui/simulate/sample")
def sample() -> Response:
    return compress(reply(replies.shown_sample(body(replies.RunRequest))))


@blueprint.errorhandler(UndefinedError)
def unsuitable_data(reason: UndefinedError) -> Response:
    """Only a view shows the reason as a result. Parts and samples of such a run are refused."""
    return error_reply(str(reason), 422)
