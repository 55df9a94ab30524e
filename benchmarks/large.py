"""Large tables through the page: from the gesture to the painted result."""

import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import FilePayload, Page, expect, sync_playwright

from scripts.harness import Server, launch_options

from .inputs import csv_of
from .markdown import Row

TABS = ("Influence", "Inference", "Diagnostics", "Predict", "Working", "Data")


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
        name: seconds_until(
            page,
            page.get_by_role("tab", name=name).click,
            f"#panel-{name.lower()}:not([hidden]) :is([aria-busy=false], [data-row] input.number)",
        )
        for name in TABS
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
            plotted = seconds_until(page, choose, "[data-current] #stage canvas:not([hidden])")
            opened = seconds_for_each_tab(page)
            memory = peak_megabytes(server)
        if rows == 10_000:
            yield Row("The Influence tab on 10,000 rows", f"{opened['Influence']:.2f} s")
            continue
        yield Row("A 100,000-row CSV, from choosing it to its plot and fit", f"{plotted:.1f} s")
        yield Row("Each tab on it", ", ".join(f"{name} {seconds:.1f} s" for name, seconds in opened.items()))
        yield Row("A worker's peak memory with it", f"{memory:.0f} MB")
