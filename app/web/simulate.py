"""The Simulate page. A long run comes in short parts, which the page keeps and sends back to be shown."""

import zlib
from typing import Annotated

import numpy as np
from flask import Blueprint, Response
from msgspec import Meta, field

from ..content import library
from ..explain.markup import render
from ..scene.schema import Scene, Strict
from ..scene.validate import check_in_use
from ..simulate.lineup import LineupView
from ..simulate.run import LEVELS, SLIDERS, STAGE, Run, sliders
from ..simulate.tools import analysed, tool_for
from ..simulate.true_line import FLAW_NAMES
from ..stats.errors import InputError, UndefinedError
from ..stats.simulate.runs import MAX_SAMPLES, Experiment, Records, most_samples, next_part
from .assets import compress
from .exchange import body, reply
from .pages import page

blueprint = Blueprint("simulate", __name__)


class RunRequest(Strict, kw_only=True):
    run: Run
    scene: Scene | None = None  # the stage's

    def data(self) -> Scene | None:
        if self.run.source == SLIDERS:
            return None
        if self.run.source == STAGE:
            return check_in_use(self.scene) if self.scene else None
        return _library_scene(self.run.source)


class ViewRequest(RunRequest, kw_only=True):
    parts: Annotated[list[bytes], Meta(max_length=MAX_SAMPLES)] = field(default_factory=list)


class PartRequest(RunRequest, kw_only=True):
    start: Annotated[int, Meta(ge=0, le=MAX_SAMPLES)]


@blueprint.get("/simulate")
def simulate() -> Response:
    return page(
        "simulate/page.html", run=Run(), sliders=sliders(), levels=LEVELS, flaws=FLAW_NAMES, library=library
    )


@blueprint.post("/ui/simulate/run")
def opened_run() -> Response:
    """A run from a link: checked, and with every default filled in."""
    run = body(Run)
    for source in {run.start, run.data} - {SLIDERS, STAGE}:
        _library_scene(source)
    return reply(run)


@blueprint.post("/ui/simulate/view")
def view() -> Response:
    """Draws the next part, and shows the run so far. A run that ends here leaves the page nothing to keep."""
    asked = body(ViewRequest)
    run = asked.run
    try:
        if run.tool == "lineup":
            return _shown("lineup", run, LineupView(run, analysed(asked.data())))
        tool = tool_for(run, asked.data())
        held = [_opened(tool.experiment, part) for part in asked.parts]
        part = next_part(tool.experiment, sum(map(len, held)), run.count)
        records = np.concatenate([*held, part])[: run.count]
        kept = _sealed(part) if len(records) < run.count else None
        return _shown(
            tool.template, run, tool.view(records), len(records), most_samples(tool.experiment), kept
        )
    except UndefinedError as reason:
        return _shown("undefined", run, str(reason))


@blueprint.post("/ui/simulate/part")
def next_samples() -> Response:
    asked = body(PartRequest)
    part = next_part(tool_for(asked.run, asked.data()).experiment, asked.start, asked.run.count)
    return reply({"part": _sealed(part), "drawn": asked.start + len(part)})


@blueprint.post("/ui/simulate/sample")
def sample() -> Response:
    """The sample on show, as a scene for the sandbox."""
    asked = body(RunRequest)
    run, data = asked.run, asked.data()
    tool = LineupView(run, analysed(data)) if run.tool == "lineup" else tool_for(run, data)
    return compress(reply(tool.scene()))


@blueprint.errorhandler(UndefinedError)
def nothing_to_draw(reason: UndefinedError) -> Response:
    """The page asks for parts and samples only of a run that it has been shown."""
    return reply({"error": {"message": str(reason)}}, 422)


def _shown(
    template: str, run: Run, it: object, drawn: int = 0, most: int = 0, part: bytes | None = None
) -> Response:
    html = render(f"simulate/{template}.html", run=run, it=it)
    return compress(reply({"html": html, "drawn": drawn, "most": most, "part": part}))


def _library_scene(source: str) -> Scene:
    collection, _, name = source.partition("/")
    if collection not in library.HEADINGS or name not in library.names(collection):
        raise InputError(f"The library has no data set called “{source}”.")
    return library.scene(collection, name)


def _sealed(records: Records) -> bytes:
    """With a checksum of the numbers and their layout, so that what comes back damaged is refused."""
    data = records.tobytes()
    return zlib.crc32(data, zlib.crc32(str(records.dtype.names).encode())).to_bytes(4) + data


def _opened(experiment: Experiment, part: bytes) -> Records:
    data, size = part[4:], experiment.record.itemsize
    if len(data) % size == 0 and _sealed(records := np.frombuffer(data, experiment.record)) == part:
        return records
    raise InputError("The samples sent back are not those of this run. Reload the page.")
