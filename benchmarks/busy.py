"""How long a fit waits while one worker has stalled uploads or a queue of heavy work."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from scripts.harness import Server

from .client import post, repeat, upload
from .crowd import FRAME
from .inputs import csv_of, fresh_table, peers_scene
from .large import peak_megabytes
from .markdown import Row

Load = Callable[[int], Awaitable[object]]
STALL_SECONDS = 2
DRAG_SECONDS = 0.2


async def _stalled_uploads(count: int, port: int) -> None:
    request = upload(csv_of(10_000))
    writers = [(await asyncio.open_connection("127.0.0.1", port))[1] for _ in range(count)]
    for writer in writers:
        writer.write(request[: len(request) // 2])
    await asyncio.sleep(STALL_SECONDS)
    for writer in writers:
        writer.close()


async def _at_once(count: int, request: bytes, port: int) -> None:
    await asyncio.gather(*(repeat(port, request, 60, most=1) for _ in range(count)))


async def _slowest_drag(port: int, drag: bytes, load: Load) -> float:
    await repeat(port, drag, DRAG_SECONDS)
    work = asyncio.ensure_future(load(port))
    times: list[float] = []
    while not work.done():
        times += await repeat(port, drag, DRAG_SECONDS, FRAME)
    await work
    return max(times)


def beside_heavy_work() -> Iterator[Row]:
    *x, y = fresh_table(100_000, 50)
    largest_fit = post("/api/fit", {"x": {f"x{k}": values for k, values in enumerate(x)}, "y": y})
    loads: dict[str, Load] = {
        "30 stalled uploads": partial(_stalled_uploads, 30),
        "20 imports of 100,000 rows": partial(_at_once, 20, upload(csv_of(100_000))),
        "3 imports of 10 MB": partial(_at_once, 3, upload(csv_of(100_000, predictors=32))),
        "3 of the largest fits": partial(_at_once, 3, largest_fit),
    }
    drag = post("/ui/frame", peers_scene(30, selected=[29]))
    for name, load in loads.items():
        with Server(sys.executable, "-m", "app.cli", "--no-browser", "--workers", "1") as server:
            slowest = asyncio.run(_slowest_drag(server.port, drag, load))
            memory = peak_megabytes(server)
        yield Row(
            f"One worker's slowest drag beside {name}",
            f"{1000 * slowest:.0f} ms; peak memory {memory:.0f} MB",
        )
