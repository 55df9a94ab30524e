"""Large tables through the page: from the gesture to the painted result."""

import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import FilePayload, Page, expect, sync_playwright

from app.sandbox.tabs import TABS
from scripts.harness import Server, launch_options

from .inputs import csv_of
from .large_files import FILES
from .markdown import Row

# Data comes last, because a file with several columns opens on it and a press would close it.
TAB_ORDER = ("influence", "inference", "diagnostics", "predict", "working", "data")
PLOTTED = "[data-current] #stage canvas:not([hidden])"


def peak_megabytes(server: Server) -> float:
    """Of the largest worker. Linux only."""
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()
    statuses = (Path(f"/proc/{child}/status").read_text() for child in children)
    return max(int(size) for status in statuses for size in re.findall(r"VmHWM:\s*(\d+)", status)) / 1024


def seconds_until(page: Page, act: Callable[[], object], until: str) -> float:
    """Polled in the page each frame, since Playwright's own waiting backs off to half a second."""
    began = time.perf_counter()
    act()
    page.evaluate(
        """async (selector) => {
          while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
        }""",
        until,
    )
    return time.perf_counter() - began


def seconds_for_each_tab(page: Page) -> dict[str, float]:
    return {
        TABS[name].label: seconds_until(
            page,
            page.locator(f"#tab-{name}").click,
            f"#panel-{name}:not([hidden]) :is([aria-busy=false], [data-row] input.number)",
        )
        for name in TAB_ORDER
    }


def through_the_page() -> Iterator[Row]:
    for rows in (10_000, 100_000):
        file: FilePayload = {"name": "large.csv", "mimeType": "text/csv", "buffer": csv_of(rows)}
        with Server() as server, sync_playwright() as playwright:
            page = playwright.chromium.launch(**launch_options()).new_page(
                viewport={"width": 1280, "height": 720}
            )
            page.goto(server.url)
            expect(page.locator("#workspace")).to_have_attribute("data-current", "")
            choose = partial(page.get_by_test_id("import").set_input_files, file)
            plotted = seconds_until(page, choose, PLOTTED)
            opened = seconds_for_each_tab(page)
            memory = peak_megabytes(server)
        if rows == 10_000:
            yield Row("The Outliers tab on 10,000 rows", f"{opened['Outliers']:.2f} s")
            continue
        yield Row("A 100,000-row CSV, from choosing it to its plot and fit", f"{plotted:.1f} s")
        yield Row("Each tab on it", ", ".join(f"{name} {seconds:.1f} s" for name, seconds in opened.items()))
        yield Row("A worker's peak memory with it", f"{memory:.0f} MB")


def seconds_to_open(page: Page, server: Server, path: Path) -> float:
    page.goto(server.url)
    expect(page.locator("#workspace")).to_have_attribute("data-current", "")
    # The page keeps the time, because Playwright's reply waits while it copies the request and the response.
    page.evaluate(
        """(selector) => {
          window.secondsToOpen = new Promise((resolve) => addEventListener("change", async (event) => {
            while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
            await new Promise(requestAnimationFrame);
            resolve((performance.now() - event.timeStamp) / 1000);
          }, { capture: true, once: true }));
        }""",
        PLOTTED,
    )
    page.get_by_test_id("import").set_input_files(path)
    return float(page.evaluate("window.secondsToOpen"))


def wide_files() -> Iterator[Row]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        path = Path(folder, "large")
        for description, make in FILES.items():
            path.write_bytes(make())
            seconds = []
            with Server() as server:
                for _ in range(3):
                    with browser.new_page(viewport={"width": 1280, "height": 720}) as page:
                        seconds.append(seconds_to_open(page, server, path))
                memory = peak_megabytes(server)
            yield Row(
                f"Opening 100,000 rows: {description}",
                f"{median(seconds):.1f} s; peak memory {memory:.0f} MB",
            )
