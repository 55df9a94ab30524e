"""The tabs that the server writes."""

from collections.abc import Callable
from typing import Annotated

from flask import Blueprint, Response, abort
from msgspec import Meta

from ..explain.analysis import Analysis
from ..explain.markup import render
from ..sandbox.tabs.both_ways import both_ways
from ..sandbox.tabs.diagnostics import diagnostics
from ..sandbox.tabs.fragility import fragility
from ..sandbox.tabs.inference import inference
from ..sandbox.tabs.influence_table import SortKey, influence_table
from ..sandbox.tabs.plane import has_plane, plane
from ..sandbox.tabs.predict import predicting
from ..sandbox.tabs.working import working
from ..scene.schema import Scene, Strict
from ..scene.validate import check_in_use
from ..stats.errors import InputError, UndefinedError
from .assets import compress
from .exchange import body, reply

blueprint = Blueprint("panels", __name__)


class PanelRequest(Strict, kw_only=True):
    """The scene, and what a tab remembers without its being part of the scene."""

    scene: Scene
    sort: SortKey = "cooks_distance"
    descending: bool = True
    page: Annotated[int, Meta(ge=0)] = 0
    turn: Annotated[int, Meta(ge=0, lt=360)] = 0


def _influence(analysis: Analysis, asked: PanelRequest) -> dict[str, object]:
    return {
        "table": influence_table(analysis, asked.sort, asked.descending, asked.page),
        "both": both_ways(analysis) if analysis.scene.selected else None,
        "findings": fragility(analysis),
    }


def _inference(analysis: Analysis, asked: PanelRequest) -> dict[str, object]:
    surface = plane(analysis, asked.turn) if has_plane(analysis) else None
    return {"it": inference(analysis), "plane": surface, "turn": asked.turn}


_CONTEXTS: dict[str, Callable[[Analysis, PanelRequest], dict[str, object]]] = {
    "influence": _influence,
    "inference": _inference,
    "diagnostics": lambda analysis, _: {"it": diagnostics(analysis)},
    "predict": lambda analysis, _: {"it": predicting(analysis)},
    "working": lambda analysis, _: {"it": working(analysis)},
}


@blueprint.post("/ui/panel/<name>")
def panel(name: str) -> Response:
    if name not in _CONTEXTS:
        abort(404, "There is no such tab.")
    asked = body(PanelRequest)
    analysis = Analysis(check_in_use(asked.scene))
    guess = asked.scene.guess
    try:
        if guess and not guess.revealed and analysis.straight:
            raise UndefinedError("The fit is hidden while you try to beat it. Press Reveal to see this tab.")
        markup = render(f"sandbox/tabs/{name}.html", **_CONTEXTS[name](analysis, asked))
    except (UndefinedError, InputError) as reason:
        markup = render("sandbox/tabs/reason.html", reason=reason)
    return compress(reply(markup))
