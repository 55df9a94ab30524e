"""A hall of phones on loopback. As static/room/phone does, each waits for news on one connection and answers on another."""

import asyncio
import json
import random
import re
import secrets
import time
from contextlib import suppress
from typing import Any, NamedTuple

from app.serving.server import allow_open_files

PHONES = 1000
ANSWER_SECONDS = 5
RETRY_SECONDS = 1.5
AFTER_NEWS_SECONDS = 0.3

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Times(NamedTuple):
    """By the wall clock, which the browser shares."""

    sent: float
    acknowledged: float
    last_news: float


class _Phone:
    def __init__(self, code: str) -> None:
        self.path, self.name, self.revision = f"/rooms/{code}", secrets.token_hex(16), ""
        self.view: Any = None
        self.last_news = 0.0

    async def request(self, connection: Connection, method: str, path: str, body: str = "") -> bytes:
        """Any status but 200 and 304 is an error."""
        reader, writer = connection
        waiting = f"If-None-Match: {self.revision}\r\nPrefer: wait=16\r\n" if method == "GET" else ""
        headers = f"Host: 127.0.0.1\r\n{waiting}Content-Length: {len(body)}"
        writer.write(f"{method} {self.path}{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        if head.startswith("HTTP/1.1 304"):
            return b""
        content = await reader.readexactly(int(re.findall(r"(?i)content-length: (\d+)", head)[0]))
        if not head.startswith("HTTP/1.1 200"):
            raise RuntimeError(head[:40], content[:300])
        self.revision = next(iter(re.findall(r"(?i)etag: (.*)\r", head)), self.revision)
        return content

    async def look(self, connection: Connection) -> None:
        began = time.time()
        if news := await self.request(connection, "GET", ""):
            self.view, self.last_news = json.loads(news), time.time()
        pause = AFTER_NEWS_SECONDS if news else RETRY_SECONDS - (time.time() - began)
        await asyncio.sleep(pause * random.uniform(0.75, 1.25))

    async def answer(self, port: int, at: float) -> tuple[float, float]:
        question = self.view["question"]
        line = [[2, round(random.gauss(5, 1), 2)], [18, round(random.gauss(11, 3), 2)]]
        body = {
            "question": question["id"],
            "answer": line if question["kind"] == "line" else random.randrange(4),
        }
        await asyncio.sleep(at - time.time())
        connection = await asyncio.open_connection("127.0.0.1", port)
        await self.request(connection, "PUT", f"/answers/{self.name}", json.dumps(body))
        connection[1].close()
        return at, time.time()


async def _attend(port: int, code: str, start: float, end: float) -> Times:
    await asyncio.sleep(random.uniform(0, max(0, start - time.time() - 1)))
    phone, connection = _Phone(code), await asyncio.open_connection("127.0.0.1", port)
    await phone.request(connection, "PUT", f"/phones/{phone.name}")
    await phone.look(connection)
    answered = asyncio.create_task(phone.answer(port, start + random.uniform(0, ANSWER_SECONDS)))
    with suppress(TimeoutError):
        async with asyncio.timeout(end - time.time()):
            while True:
                await phone.look(connection)
    connection[1].close()
    return Times(*await answered, phone.last_news)


def attend(port: int, code: str, start: float, end: float) -> list[Times]:
    """The phones join before `start`, answer in the five seconds after it, and follow the room until `end`."""

    async def hall() -> list[Times]:
        return await asyncio.gather(*(_attend(port, code, start, end) for _ in range(PHONES)))

    allow_open_files()
    return asyncio.run(hall())
