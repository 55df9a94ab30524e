"""A thousand phones answer within five seconds, while Chromium is the projector and the instructor drags."""

import asyncio
import multiprocessing
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from pathlib import Path

import numpy as np
from playwright.async_api import Page, expect

from scripts.harness import Server

from .dragging import READOUTS, browser_page, open_scene
from .inputs import peers_scene
from .markdown import Row
from .peers.common import FAR_POINT
from .peers.drag import drag
from .room_phones import ANSWER_SECONDS, PHONES, Times, attend

JOIN_SECONDS = 6
# How long `drag` takes to get hold of the point, before it starts to count fits.
GRAB_SECONDS = 1.2
# Logs the projector's count of answers, at the end of the frame that first shows it.
WATCH = """(count) => {
  window.countLog = [];
  new MutationObserver(() => {
    const shown = Number(count.textContent.replace(",", ""));
    requestAnimationFrame(() => setTimeout(() => countLog.push([shown, Date.now() / 1000])));
  }).observe(count, { subtree: true, childList: true, characterData: true });
}"""


@asynccontextmanager
async def _projector(server: Server, question: str) -> AsyncIterator[tuple[Page, str]]:
    """Present, with a question open and its answers showing as they arrive. It also gives the room's code."""
    async with browser_page() as page:
        await open_scene(page, f"{server.url}?present", peers_scene(30))
        await page.get_by_role("button", name="Ask the room").click()
        await page.get_by_role("button", name=question).click()
        await page.get_by_role("button", name="Show answers").click()
        await page.get_by_test_id("answer-count").evaluate(WATCH)
        yield page, str(await page.get_by_test_id("room-code").text_content())


async def _fits_a_second(page: Page) -> float:
    box = await page.get_by_test_id("stage").bounding_box()
    assert box
    start = box["x"] + box["width"] * FAR_POINT[0] / 20, box["y"] + box["height"] * (1 - FAR_POINT[1] / 20)
    return (await drag(page, page.locator(READOUTS), start, steps=1, seconds=ANSWER_SECONDS)).fits_per_second


async def _delays(page: Page, phones: list[Times]) -> str:
    """The answer that was acknowledged nth is on the projector when its count reaches n."""
    await expect(page.get_by_test_id("answer-count")).to_have_text(f"{PHONES:,}")
    counts, times = np.array(await page.evaluate("countLog")).T
    at, acknowledged_at, _ = np.array(sorted(phones, key=lambda phone: phone.acknowledged)).T
    projected_at = times[np.searchsorted(counts, np.arange(1, PHONES + 1))]
    acknowledged, projected = (np.quantile(later - at, 0.95) for later in (acknowledged_at, projected_at))
    return (
        f"{PHONES - counts[-1]:.0f} lost; 95% acknowledged in {1000 * acknowledged:.0f} ms, "
        f"and on the projector in {projected:.2f} s"
    )


async def _lecture(server: Server, hall: ProcessPoolExecutor) -> list[Row]:
    loop, crowd = asyncio.get_running_loop(), f"{PHONES:,} phones"
    async with _projector(server, "Choose A to D") as (page, code):
        alone = await _fits_a_second(page)
    async with _projector(server, "Choose A to D") as (page, code):
        start = time.time() + JOIN_SECONDS
        phones = loop.run_in_executor(hall, attend, server.port, code, start, start + ANSWER_SECONDS + 1)
        await asyncio.sleep(JOIN_SECONDS - GRAB_SECONDS)
        beside_votes = await _fits_a_second(page)
        choices = await _delays(page, await phones)
    async with _projector(server, "Place the line") as (page, code):
        start = time.time() + JOIN_SECONDS
        phones = loop.run_in_executor(hall, attend, server.port, code, start, start + 2 * ANSWER_SECONDS + 5)
        await asyncio.sleep(JOIN_SECONDS + ANSWER_SECONDS + 2)
        revealed_at = time.time()
        await page.get_by_role("button", name="Reveal", exact=True).click()
        await asyncio.sleep(1)
        among_lines = await _fits_a_second(page)
        lines = await _delays(page, await phones)
        reveal = np.array([phone.last_news for phone in await phones]) - revealed_at
        assert reveal.min() > 0, "A phone never got the true line."
    return [
        Row(f"{crowd} choose within {ANSWER_SECONDS} s, during a drag", choices),
        Row(
            "The instructor's drag meanwhile", f"{beside_votes:.0f} fits a second; {alone:.0f} with no phones"
        ),
        Row(f"{crowd} place a line within {ANSWER_SECONDS} s, each drawn as it arrives", lines),
        Row("From Reveal until 95% of them have the true line", f"{np.quantile(reveal, 0.95):.2f} s"),
        Row("A drag among those lines, with the phones still following", f"{among_lines:.0f} fits a second"),
    ]


def thousand_phones() -> Iterator[Row]:
    # The phones have a process of their own, so that driving the browser does not delay their clocks.
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(SANDBOX_ROOMS_FILE=str(Path(folder, "rooms.sqlite"))) as server,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as hall,
    ):
        hall.submit(int).result()
        yield from asyncio.run(_lecture(server, hall))
