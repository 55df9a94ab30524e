"""Drags in Chromium, timed from outside by peers/drag.py."""

import asyncio
import json
import typing
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from playwright.async_api import FilePayload, Page, async_playwright, expect

from app.scene.schema import LayerName
from scripts.harness import Server, launch_options

from . import markdown
from .inputs import peers_scene
from .markdown import Row
from .peer_servers import TITLES, peer_server
from .peers.common import FAR_POINT
from .peers.drag import Timing, drag

SIZES = (30, 1000, 10_000)
# As in a phone that is a few years old.
SLOWDOWN = 4
# With the processor slowed, one drag can be twice as quick as the next.
SLOWED_DRAGS = 5
# Where only the fits are counted, a few single moves are enough to warm up.
WARM_UP_STEPS = 4
SLOWED = {"steps": WARM_UP_STEPS, "slowdown": SLOWDOWN}
COMPUTED = {
    "kind": "number",
    "name": "w",
    "values": [None] * 30,
    "formula": ["1", "/", "(", "1", "+", 0, "^", "2", ")"],
}
GROUPS = {"kind": "text", "name": "group", "values": list("ab" * 15)}
ERROR_BARS = {"kind": "number", "name": "error", "values": [0.5, 1.0, 1.5] * 10}
# Among 10,000 points a move often leaves the rounded readouts as they were, but never the point's residual.
READOUTS = ".readouts .live, #equation, [data-fact=residual]"
# Their latency is many frames, so fewer moves measure it well enough.
FRAMEWORK_STEPS = 10
# drag.py watches text, so the drawn line and residuals are mirrored into some.
MIRROR = """() => {
  const mirror = Object.assign(document.body.appendChild(document.createElement("p")), { id: "mirror", hidden: true });
  const line = document.querySelector("[data-testid=fit-line]");
  const residuals = () => document.querySelector("#residual-plot path.point").getAttribute("d");
  let last;
  new MutationObserver(() => {
    if (residuals() !== last) mirror.textContent = line.getAttribute("d") + (last = residuals());
  }).observe(line, { attributes: true });
}"""


@asynccontextmanager
async def browser_page() -> AsyncIterator[Page]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**launch_options())
        yield await browser.new_page(viewport={"width": 1280, "height": 720}, service_workers="block")


async def open_scene(page: Page, url: str, scene: dict[str, Any]) -> tuple[float, float]:
    """Returns where the far point is."""
    await page.goto(url)
    await expect(page.locator("#workspace")).to_have_attribute("data-current", "")
    file: FilePayload = {
        "name": "scene.json",
        "mimeType": "application/json",
        "buffer": json.dumps(scene | {"title": "timed"}).encode(),
    }
    await page.get_by_test_id("import").set_input_files(file)
    await expect(page.locator("#scene-title")).to_have_text("timed", timeout=60_000)
    # A published site may still be fetching what a layer needs.
    await expect(page.locator("#python-status")).to_have_count(0, timeout=60_000)
    await expect(page.locator("#workspace")).to_have_attribute("data-current", "", timeout=60_000)
    await asyncio.sleep(1)
    box = await page.get_by_test_id("stage").bounding_box()
    assert box
    return box["x"] + box["width"] * FAR_POINT[0] / 20, box["y"] + box["height"] * (1 - FAR_POINT[1] / 20)


async def _timed_drag(url: str, scene: dict[str, Any], **options: int) -> Timing:
    async with browser_page() as page:
        start = await open_scene(page, url, scene)
        return await drag(page, page.locator(READOUTS), start, **options)


def timed_drag(url: str, scene: dict[str, Any], **options: int) -> Timing:
    return asyncio.run(_timed_drag(url, scene, **options))


def fits_per_second(url: str, scene: dict[str, Any]) -> float:
    return timed_drag(url, scene, steps=WARM_UP_STEPS).fits_per_second


async def _peer(url: str, **options: int) -> Timing:
    async with browser_page() as page:
        await page.goto(url)
        await expect(page.locator("#readout")).to_contain_text("slope", timeout=60_000)
        await asyncio.sleep(3)
        box = await page.locator("#stage").bounding_box()
        assert box
        start = box["x"] + 0.85 * box["width"], box["y"] + box["height"] / 2
        return await drag(page, page.locator("#readout"), start, **options)


def _time_each(points: int) -> Iterator[Timing]:
    with Server() as server:
        yield timed_drag(server.url, peers_scene(points))
    for name in TITLES:
        with peer_server(name, points) as server:
            options = {} if name == "browser" else {"steps": FRAMEWORK_STEPS}
            yield asyncio.run(_peer(server.url, **options))


def slowed_rate(url: str) -> str:
    return _median_rate(timed_drag(url, peers_scene(30), **SLOWED) for _ in range(SLOWED_DRAGS))


def _slowed() -> Iterator[str]:
    """The other peers are left out, to keep the benchmark short."""
    with Server() as server:
        yield slowed_rate(server.url)
    with peer_server("browser", 30) as server:
        yield _median_rate(asyncio.run(_peer(server.url, **SLOWED)) for _ in range(SLOWED_DRAGS))


def _median_rate(timings: Iterator[Timing]) -> str:
    rates = sorted(timing.fits_per_second for timing in timings)
    return f"{rates[len(rates) // 2]:.0f} ({rates[0]:.0f} to {rates[-1]:.0f})"


def table() -> Iterator[str]:
    timings = {points: list(_time_each(points)) for points in SIZES}
    yield markdown.header("Measure", ["Regression Sandbox", *TITLES.values()])
    for points, each in timings.items():
        cells = [f"{timing.latency_ms:.0f}" for timing in each]
        yield markdown.row([f"Pointer move to new numbers in ms, {points:,} points", *cells])
    for points, each in timings.items():
        cells = [f"{timing.fits_per_second:.0f}" for timing in each]
        yield markdown.row([f"New fits a second, {points:,} points", *cells])
    cells = [*_slowed(), *["—"] * (len(TITLES) - 1)]
    yield markdown.row([f"New fits a second, 30 points, with the processor slowed {SLOWDOWN}×", *cells])


def every_layer() -> dict[str, Any]:
    layers = typing.get_args(LayerName)
    return _with_column(GROUPS, layers=layers, colour=2, options={"size": "cooks_distance"})


def two_slopes() -> dict[str, Any]:
    scene = _with_column(GROUPS, x=[0, 2], interactions=[[0, 2]])
    scene["view"]["added_variable"] = False
    return scene


def _with_column(column: Mapping[str, object], **more: object) -> dict[str, Any]:
    scene = peers_scene(30, **more)
    scene["columns"].append(column)
    return scene


def with_layers() -> Iterator[Row]:
    scenes = {
        "both bands on": peers_scene(30, layers=["confidence", "prediction"]),
        "the influence map on": peers_scene(30, layers=["influence_map"]),
        "every layer on": every_layer(),
        "error bars": _with_column(ERROR_BARS, weighting={"column": 2, "kind": "sigma"}),
        "weights computed from x": _with_column(COMPUTED, weighting={"column": 2, "kind": "weights"}),
        "a slope for each of two groups": two_slopes(),
    }
    with Server() as server:
        for name, scene in scenes.items():
            rate = fits_per_second(server.url, scene)
            yield Row(f"A drag among 30 points with {name}", f"{rate:.0f} fits a second")


async def _slow_network(url: str) -> str:
    async with browser_page() as page:
        session = await page.context.new_cdp_session(page)
        await session.send("Network.enable")
        conditions = {"offline": False, "latency": 100, "downloadThroughput": -1, "uploadThroughput": -1}
        await session.send("Network.emulateNetworkConditions", conditions)
        start = await open_scene(page, url, peers_scene(30))
        await page.evaluate(MIRROR)
        timing = await drag(page, page.locator("#mirror"), start)
        await expect(page.locator("#workspace")).to_have_attribute("data-current", "")
        return f"{timing.latency_ms:.0f} ms, {timing.fits_per_second:.0f} times a second"


async def _first_load(url: str) -> str:
    async with browser_page() as page:
        session, sizes = await page.context.new_cdp_session(page), []
        await session.send("Network.enable")
        session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        await page.goto(url, wait_until="networkidle")
        return f"{sum(sizes) / 1000:.0f} kB in {len(sizes)} replies"


def on_the_network() -> Iterator[Row]:
    with Server() as server:
        following = asyncio.run(_slow_network(server.url))
        yield Row("The line and residuals follow a drag, with 100 ms added to each request", following)
        yield Row("First load of `/`", asyncio.run(_first_load(server.url)))
