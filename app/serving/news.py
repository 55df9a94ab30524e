"""Lets a phone wait for its room's next question without holding a thread.

A thousand phones that each asked the app every second would slow the instructor's drag. Here all that wait
for the same change share one request, which is repeated until its reply is no longer "not modified".
"""

import asyncio
import random
import re
from collections import Counter
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from wsgiref.types import WSGIEnvironment

from .replies import Reply

CHECK_SECONDS = 0.2
# Waits differ in length, so that a hall's phones do not all ask again at once.
WAIT_SECONDS = (8, 16)
# In one worker. Further phones are answered at once, and ask again after a pause.
MOST_WAITING = 2048

# Only this route gives everyone the same reply.
_PUBLIC_VIEW = re.compile("/rooms/[^/]+")
_NO_NEWS = Reply(HTTPStatus.NOT_MODIFIED.value, [("Cache-Control", "no-store")], b"")

Key = tuple[str, ...]


class RoomNews:
    def __init__(self, ask_app: Callable[[WSGIEnvironment], Awaitable[Reply]]) -> None:
        self.ask_app = ask_app
        self.waiting: Counter[Key] = Counter()
        self.watches: dict[Key, asyncio.Task[Reply]] = {}

    def takes(self, environ: WSGIEnvironment) -> bool:
        return (
            environ.get("HTTP_PREFER", "").startswith("wait")
            and environ["REQUEST_METHOD"] == "GET"
            and bool(_PUBLIC_VIEW.fullmatch(environ["PATH_INFO"]))
            and self.waiting.total() < MOST_WAITING
        )

    async def wait(self, environ: WSGIEnvironment) -> Reply:
        key = tuple(
            environ.get(name, "") for name in ("PATH_INFO", "HTTP_IF_NONE_MATCH", "HTTP_ACCEPT_ENCODING")
        )
        if key not in self.watches:
            self.watches[key] = asyncio.create_task(self._watch(key, environ))
        watch = self.watches[key]
        self.waiting[key] += 1
        try:
            await asyncio.wait([watch], timeout=random.uniform(*WAIT_SECONDS))
        finally:
            # Unlike subtracting from one count, this drops a key that reaches 0.
            self.waiting -= Counter([key])
        return watch.result() if watch.done() else _NO_NEWS

    async def _watch(self, key: Key, environ: WSGIEnvironment) -> Reply:
        try:
            while (reply := await self.ask_app(environ.copy())).status == HTTPStatus.NOT_MODIFIED:
                await asyncio.sleep(CHECK_SECONDS)
                if not self.waiting[key]:
                    break
            return reply
        finally:
            del self.watches[key]
