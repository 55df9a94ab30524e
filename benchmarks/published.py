"""A published site, on a host that compresses nothing."""

import base64
import json
import statistics
import typing
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, FilePayload, Page, expect, sync_playwright

from app.simulate.run import ToolName
from scripts.harness import file_host, launch_options, publish

from . import markdown, stock_pyodide
from .dragging import SLOWDOWN, every_layer, fits_per_second, slowed_rate, timed_drag
from .inputs import csv_of, peers_scene
from .large import seconds_for_each_tab, seconds_until

STARTS = 5
# The page's own clock, which starts when the navigation does.
NOTE_FIRST_FIT = """window.firstFit = new Promise((resolve) => {
  const check = () => document.querySelector("#workspace[data-current]") && resolve(performance.now() / 1000);
  new MutationObserver(check).observe(document, { subtree: true, attributeFilter: ["data-current"] });
})"""


def _packed(value: object) -> str:
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode().rstrip("=")


def _new_page(browser: Browser) -> Page:
    """With an empty cache. The copy for use offline would be made during the timings."""
    return browser.new_page(viewport={"width": 1280, "height": 720}, service_workers="block")


def _listed(seconds: dict[str, float]) -> str:
    return ", ".join(f"{name} {value:.1f} s" for name, value in seconds.items())


def _starting(browser: Browser, site: Path, url: str) -> Iterator[list[str]]:
    """A shared scene is opened, because the opening scene's numbers are in the page already."""
    ours, stock = [], []
    asked: set[str] = set()
    with stock_pyodide.host() as stock_url:
        for _ in range(STARTS):
            with _new_page(browser) as page:
                page.add_init_script(NOTE_FIRST_FIT)
                page.on("request", lambda request: asked.add(request.url))
                page.goto(f"{url}index.html#v1={_packed(peers_scene(30))}")
                ours.append(page.evaluate("firstFit"))
            with _new_page(browser) as page:
                page.goto(stock_url)
                stock.append(page.evaluate("imported"))
    files = {
        site / address.removeprefix(url).partition("#")[0] for address in asked if address.startswith(url)
    }
    # The common pack is fetched after the first fit.
    size = sum(file.stat().st_size for file in files if not file.name.startswith("common-"))
    yield ["Download until the first exact fit", f"{size / 1e6:.1f} MB"]
    start, other = statistics.median(ours), statistics.median(stock)
    yield [
        "Start until the first exact fit, against stock Pyodide importing numpy",
        f"{start / other:.2f}×: {start:.1f} s against {other:.1f} s",
    ]


def _large_table(browser: Browser, url: str) -> Iterator[list[str]]:
    with _new_page(browser) as page:
        page.goto(url, wait_until="networkidle")
        expect(page.locator("#python-status")).to_have_count(0, timeout=60_000)
        yield ["Each tab on the opening scene, the first time", _listed(seconds_for_each_tab(page))]
        page.locator("#close-tab").click()
        file: FilePayload = {"name": "large.csv", "mimeType": "text/csv", "buffer": csv_of(10_000)}
        choose = partial(page.get_by_test_id("import").set_input_files, file)
        plotted = seconds_until(page, choose, "[data-current] #stage canvas:not([hidden])")
        yield ["A 10,000-row CSV, from choosing it to its plot and fit", f"{plotted:.1f} s"]
        yield ["Each tab on it", _listed(seconds_for_each_tab(page))]
        page.get_by_role("button", name="Share").click()
        exports = {
            button.inner_text(): seconds_until(page, button.click, "#share:not(:has([aria-disabled=true]))")
            for button in page.locator("[data-saves]").all()
        }
        yield ["Each export of it", _listed(exports)]


def _simulations(browser: Browser, url: str) -> Iterator[list[str]]:
    seconds = {}
    for tool in typing.get_args(ToolName):
        with _new_page(browser) as page:
            page.goto(f"{url}simulate.html#run1={_packed({'tool': tool, 'data': 'scenarios/no-outlier'})}")
            expect(page.locator("#simulation")).to_have_attribute("aria-busy", "false", timeout=60_000)
            # A lineup draws no samples.
            if (draw := page.locator("[data-draw='1000']")).is_visible():
                seconds[tool] = seconds_until(page, draw.click, "#simulation[aria-busy=false]")
    yield ["1,000 simulated samples with each tool", _listed(seconds)]


def table() -> Iterator[str]:
    yield markdown.header("Work", ["Published site"])
    with TemporaryDirectory() as folder:
        site = publish(Path(folder))
        with file_host(site) as host, sync_playwright() as playwright:
            browser = playwright.chromium.launch(**launch_options())
            yield from map(markdown.row, _starting(browser, site, host.url))
            yield from map(markdown.row, _large_table(browser, host.url))
            yield from map(markdown.row, _simulations(browser, host.url))
        with file_host(site, delay_ms=100) as host:
            rate = fits_per_second(host.url, every_layer())
            timings = {points: timed_drag(host.url, peers_scene(points)) for points in (30, 10_000)}
            slowed = slowed_rate(host.url)
        work = "Exact fits a second among 30 points, with every layer on and 100 ms added to each request"
        yield markdown.row([work, f"{rate:.0f}"])
        for points, (latency, rate) in timings.items():
            result = f"{rate:.0f} fits a second; {latency:.0f} ms from a pointer move to new numbers"
            yield markdown.row([f"A drag among {points:,} points", result])
        yield markdown.row([f"Fits a second among 30 points, with the processor slowed {SLOWDOWN}×", slowed])
