"""Measures any sandbox page from outside, with real pointer events in headless Chromium."""

import asyncio
import statistics
import time
from typing import NamedTuple

from playwright.async_api import Locator, Page

# Logs each pointer move, and the first frame after each change of any readout.
WATCH = """(readouts) => {
  const log = (window.dragLog = { moves: [], frames: [] });
  addEventListener("pointermove", (event) => log.moves.push(event.timeStamp), true);
  const text = () => readouts.map((r) => (r.shadowRoot?.lastElementChild ?? r).textContent).join();
  let shown = text();
  const observer = new MutationObserver(() => requestAnimationFrame(() => {
    if (text() === shown) return;
    shown = text();
    setTimeout(() => log.frames.push(performance.now()));
  }));
  for (const r of readouts) observer.observe(r.shadowRoot ?? r, { subtree: true, childList: true, characterData: true });
}"""

# Polls inside the page, because Playwright's wait_for_function needs eval, which a strict CSP forbids.
LATENCY = """async () => {
  while (!dragLog.frames.length) await new Promise((wake) => setTimeout(wake, 50));
  return dragLog.frames[0] - dragLog.moves[0];
}"""


class Timing(NamedTuple):
    latency_ms: float  # the median, from one move to the end of its frame
    fits_per_second: float


async def drag(
    page: Page,
    readouts: Locator,
    start: tuple[float, float],
    steps: int = 24,
    slowdown: int = 1,
    seconds: int = 2,
) -> Timing:
    """Drags from `start`, in page pixels, with the processor `slowdown` times slower.

    `readouts` locates all the numbers that the fit changes: one alone may round to the same text twice.
    """
    await readouts.evaluate_all(WATCH)
    cdp = await page.context.new_cdp_session(page)
    await cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    x, y = start
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x - 12, y + 12, steps=3)
    await asyncio.sleep(1)

    latencies = []
    for step in range(steps):
        await page.evaluate("dragLog.moves.length = dragLog.frames.length = 0")
        await page.mouse.move(x - 14, y + (80 if step % 2 else -80) + step)
        latencies.append(await asyncio.wait_for(page.evaluate(LATENCY), 10))
        await asyncio.sleep(0.05 + 0.0037 * (step % 5))

    await page.evaluate("dragLog.frames.length = 0")
    began, sent = time.perf_counter(), []
    for tick in range(seconds * 120):
        move = {"type": "mouseMoved", "button": "left", "buttons": 1, "x": x - 14}
        move["y"] = y - 90 + 3 * abs(tick % 120 - 60)
        sent.append(asyncio.ensure_future(cdp.send("Input.dispatchMouseEvent", move)))
        await asyncio.sleep(max(0, began + (tick + 1) / 120 - time.perf_counter()))
    fits = await page.evaluate("dragLog.frames.length")
    elapsed = time.perf_counter() - began
    await asyncio.gather(*sent)
    await page.mouse.up()
    return Timing(statistics.median(latencies), fits / elapsed)
