"""The memory that a page holds after many drags on a large table."""

import asyncio
from collections.abc import Iterator

from playwright.async_api import CDPSession, expect

from scripts.harness import Server

from .dragging import browser_page, open_scene
from .inputs import peers_scene
from .markdown import Row

ROWS = 100_000
DRAGS = 90


async def _megabytes(session: CDPSession) -> float:
    await session.send("HeapProfiler.collectGarbage")
    heap = await session.send("Runtime.getHeapUsage")
    return float(heap["usedSize"] + heap["backingStorageSize"]) / 1e6


async def _drag_often(url: str) -> str:
    async with browser_page() as page:
        x, y = await open_scene(page, url, peers_scene(ROWS))
        session = await page.context.new_cdp_session(page)
        before = await _megabytes(session)
        await page.mouse.move(x, y)
        for drag in range(1, DRAGS + 1):
            await page.mouse.down()
            await page.mouse.move(x - drag % 2 * 20, y + drag % 2 * 20)
            await page.mouse.up()
        await expect(page.locator("#workspace")).to_have_attribute("data-current", "", timeout=60_000)
        await expect(page.locator("#card-title")).to_have_text(f"Point {ROWS}")
        return f"{await _megabytes(session):.0f} MB, from {before:.0f} MB"


def after_many_drags() -> Iterator[Row]:
    with Server() as server:
        yield Row(
            f"The page's memory after {DRAGS} drags on {ROWS:,} rows", asyncio.run(_drag_often(server.url))
        )
