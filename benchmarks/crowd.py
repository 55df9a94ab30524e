"""Many clients at once, on loopback, for a few seconds each."""

import asyncio
import json
import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from scripts.harness import Server

from .client import post, repeat, upload
from .inputs import csv_of, peers_scene
from .markdown import Row
from .peer_servers import peer_server
from .peers.common import FAR_POINT

CLIENTS = 300
SECONDS = 5
FRAME = 1 / 60
# The page asks for a run part by part, so repeating a part is the same load.
LARGEST_SIMULATION = {"run": {"tool": "assumptions", "flaw": "all", "n": 2000, "count": 10_000}, "start": 0}
_OUTPUTS = [("scatter", "figure"), ("residuals", "figure"), ("readout", "children")]
DASH_CALLBACK = {
    "output": ".." + "...".join(f"{name}.{part}" for name, part in _OUTPUTS) + "..",
    "outputs": [{"id": name, "property": part} for name, part in _OUTPUTS],
    "inputs": [{"id": "outlier", "property": "data", "value": FAR_POINT}],
    "changedPropIds": ["outlier.data"],
}


def _wrk(server: Server, path: str, body: object) -> tuple[float, int]:
    """Requests a second, and how many were lost or refused."""
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "post.lua")
        script.write_text(
            f'wrk.method = "POST"\nwrk.headers["Content-Type"] = "application/json"\nwrk.body = [==[{json.dumps(body)}]==]'
        )
        command = ["wrk", "-t1", f"-c{CLIENTS}", "--timeout", "10s", "-s", str(script), server.url + path]
        subprocess.run([*command, "-d3s"], capture_output=True, check=True)
        report = subprocess.check_output([*command, f"-d{SECONDS}s"], text=True)
    lost = sum(map(int, re.findall(r"(?:connect|read|write|timeout|3xx responses:) (\d+)", report)))
    return float(re.findall(r"Requests/sec:\s*([\d.]+)", report)[0]), lost


def fit_rate() -> Iterator[Row]:
    x, y = (column["values"] for column in peers_scene(30)["columns"])
    with Server() as server:
        ours, lost = _wrk(server, "api/fit", {"x": x, "y": y})
    with peer_server("dash", 30) as server:
        theirs, refused = _wrk(server, "_dash-update-component", DASH_CALLBACK)
    yield Row(
        f"`/api/fit` from {CLIENTS} connections",
        f"{ours:,.0f} a second, {lost} lost",
        f"Dash: {theirs:,.0f} a second, {refused} lost",
    )


async def _together(port: int, clients: list[tuple[bytes, float]]) -> list[list[float]]:
    return await asyncio.gather(*(repeat(port, request, SECONDS, gap) for request, gap in clients))


def lecture_hall() -> Iterator[Row]:
    dragger = post("/ui/frame", peers_scene(30, selected=[29])), FRAME
    heavy = [(upload(csv_of(100_000)), 0.0)] * 2 + [(post("/ui/simulate/part", LARGEST_SIMULATION), 0.0)] * 2
    with Server() as server:
        asyncio.run(repeat(server.port, dragger[0], 2))
        rates = [len(times) / SECONDS for times in asyncio.run(_together(server.port, [dragger] * CLIENTS))]
        # Eight connections, so that some share a worker with each heavy one.
        times = np.concatenate(asyncio.run(_together(server.port, [dragger] * 8 + heavy))[:8])
    yield Row(
        f"{CLIENTS} clients dragging at once",
        f"{np.median(rates):.1f} fits a second each; {min(rates):.1f} for the slowest",
    )
    yield Row(
        "A drag's reply beside two 100,000-row imports and two of the largest simulations",
        f"{1000 * np.quantile(times, 0.95):.0f} ms at the 95th percentile",
    )
