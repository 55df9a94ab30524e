"""A hall of phones on loopback, each with a connection of its own. They behave as static/room/phone does."""

import asyncio
import json
import random
import re
import secrets
import time
from typing import NamedTuple

from app.serving.server import allow_open_files

PHONES = 1000
POLL_SECONDS = 1.5
ANSWER_SECONDS = 5


class Sent(NamedTuple):
    """By the wall clock, which the browser shares."""

    at: float
    acknowledged_at: float


class _Phone:
    def __init__(self, code: str, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.path, self.reader, self.writer = f"/rooms/{code}", reader, writer
        self.name, self.revision = secrets.token_hex(16), ""
        self.question = {"id": 0, "kind": ""}

    async def request(self, method: str, path: str, body: str = "") -> bytes:
        """Any status but 200 and 304 is an error."""
        headers = f"Host: 127.0.0.1\r\nIf-None-Match: {self.revision}\r\nContent-Length: {len(body)}"
        self.writer.write(f"{method} {self.path}{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        if head.startswith("HTTP/1.1 304"):
            return b""
        content = await self.reader.readexactly(int(re.findall(r"(?i)content-length: (\d+)", head)[0]))
        if not head.startswith("HTTP/1.1 200"):
            raise RuntimeError(head[:40], content[:300])
        self.revision = next(iter(re.findall(r"(?i)etag: (.*)\r", head)), self.revision)
        return content

    async def follow(self, until: float) -> None:
        while (wait := until - time.time()) > (pause := POLL_SECONDS * random.uniform(0.75, 1.25)):
            await asyncio.sleep(pause)
            await self.request("GET", "")
        await asyncio.sleep(wait)

    async def answer(self) -> Sent:
        line = [[2, round(random.gauss(5, 1), 2)], [18, round(random.gauss(11, 3), 2)]]
        answer = line if self.question["kind"] == "line" else random.randrange(4)
        body, began = json.dumps({"question": self.question["id"], "answer": answer}), time.time()
        await self.request("PUT", f"/answers/{self.name}", body)
        return Sent(began, time.time())


async def _attend(port: int, code: str, start: float, end: float) -> Sent:
    await asyncio.sleep(random.uniform(0, max(0, start - time.time() - POLL_SECONDS)))
    phone = _Phone(code, *await asyncio.open_connection("127.0.0.1", port))
    await phone.request("PUT", f"/phones/{phone.name}")
    phone.question = json.loads(await phone.request("GET", ""))["question"]
    await phone.follow(until=start + random.uniform(0, ANSWER_SECONDS))
    sent = await phone.answer()
    await phone.request("GET", "")
    await phone.follow(until=end)
    phone.writer.close()
    return sent


def attend(port: int, code: str, start: float, end: float) -> list[Sent]:
    """The phones join before `start`, answer in the five seconds after it, and follow the room until `end`."""

    async def hall() -> list[Sent]:
        return await asyncio.gather(*(_attend(port, code, start, end) for _ in range(PHONES)))

    allow_open_files()
    return asyncio.run(hall())
