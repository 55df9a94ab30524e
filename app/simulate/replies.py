"""Answers the Simulate page. A long run comes in short parts, which the page keeps and sends back to be shown."""

import zlib
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct, field

from ..content import library
from ..explain.markup import render
from ..scene.schema import Scene, Strict
from ..scene.validate import check_in_use
from ..stats.errors import InputError, UndefinedError
from ..stats.simulate.runs import MAX_SAMPLES, Experiment, Records, most_samples, next_part
from .lineup import LineupView
from .run import SLIDERS, STAGE, Run
from .tools import analysed, tool_for


class RunRequest(Strict, kw_only=True):
    run: Run
    scene: Scene | None = None  # the sandbox's

    def data(self) -> Scene | None:
        if self.run.source == SLIDERS:
            return None
        if self.run.source == STAGE:
            return check_in_use(self.scene) if self.scene else None
        return library.find(self.run.source)


class ViewRequest(RunRequest, kw_only=True):
    parts: Annotated[list[bytes], Meta(max_length=MAX_SAMPLES)] = field(default_factory=list)


class PartRequest(RunRequest, kw_only=True):
    start: Annotated[int, Meta(ge=0, le=MAX_SAMPLES)]


class RunView(Struct):
    html: str
    drawn: int = 0
    most: int = 0  # the most samples that these data allow
    part: bytes | None = None  # the new samples, if the run goes on


class RunPart(Struct):
    part: bytes
    drawn: int


def check_run(run: Run) -> Run:
    for source in {run.start, run.data} - {SLIDERS, STAGE}:
        library.find(source)
    return run


def view(asked: ViewRequest) -> RunView:
    """Draws the next part, and shows the run so far."""
    run = asked.run
    try:
        if run.tool == "lineup":
            return RunView(_html("lineup", run, LineupView(run, analysed(asked.data()))))
        tool = tool_for(run, asked.data())
        earlier = [_unpack(tool.experiment, part) for part in asked.parts]
        part = next_part(tool.experiment, sum(map(len, earlier)), run.count)
        records = np.concatenate([*earlier, part])[: run.count]
        packed = _pack(part) if len(records) < run.count else None
        html = _html(tool.template, run, tool.view(records))
        return RunView(html, len(records), most_samples(tool.experiment), packed)
    except UndefinedError as reason:
        return RunView(_html("undefined", run, str(reason)))


def draw_part(asked: PartRequest) -> RunPart:
    part = next_part(tool_for(asked.run, asked.data()).experiment, asked.start, asked.run.count)
    return RunPart(_pack(part), asked.start + len(part))


def shown_sample(asked: RunRequest) -> Scene:
    run, data = asked.run, asked.data()
    tool = LineupView(run, analysed(data)) if run.tool == "lineup" else tool_for(run, data)
    return tool.scene()


def _html(template: str, run: Run, it: object) -> str:
    return render(f"simulate/{template}.html", run=run, it=it)


def _pack(records: Records) -> bytes:
    """The bytes, after a checksum of them and of their field names, so that a damaged part is refused."""
    data = records.tobytes()
    return zlib.crc32(data, zlib.crc32(str(records.dtype.names).encode())).to_bytes(4) + data


def _unpack(experiment: Experiment, part: bytes) -> Records:
    data, size = part[4:], experiment.record.itemsize
    if len(data) % size == 0 and _pack(records := np.frombuffer(data, experiment.record)) == part:
        return records
    raise InputError("The samples sent back are not those of this run. Reload the page.")
