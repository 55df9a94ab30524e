"""Answers a drag's frames over a WebSocket, which costs a slow phone far less than a request for each.

A message is the body of a request to /ui/frame, and its answer is that request's reply. Whatever is not a quick
success closes the socket. The page then asks in the usual way, so limits and errors are dealt with in one place.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from granian.rsgi import RSGIProtocolClosed, RSGIProtocolError, Scope, WebsocketMessageType

from ..limits import MAX_QUICK_BYTES
from .replies import Reply

PATH = "/ui/frame"
# Granian cannot limit a message to less than 64 MB, so this bounds the memory. Further drags use requests.
MOST_OPEN = 16
IDLE_SECONDS = 10


class DragSockets:
    def __init__(self, answer: Callable[[Scope, bytes], Reply]) -> None:
        self.answer = answer
        self.open = 0

    async def serve(self, scope: Scope, protocol: Any) -> None:
        if scope.path != PATH:
            protocol.close(404)
        elif self.open >= MOST_OPEN:
            protocol.close(503)
        else:
            self.open += 1
            try:
                with suppress(TimeoutError, RSGIProtocolClosed, RSGIProtocolError):
                    await self._answer_each(scope, protocol)
            finally:
                self.open -= 1

    async def _answer_each(self, scope: Scope, protocol: Any) -> None:
        reader, writer = await protocol.accept()
        try:
            while True:
                # The writing is timed too, since a client that stops reading would keep its place for good.
                async with asyncio.timeout(IDLE_SECONDS):
                    message = await reader.read()
                    if message.kind != WebsocketMessageType.string or len(message.data) > MAX_QUICK_BYTES:
                        return
                    reply = self.answer(scope, message.data.encode())
                    if reply.status != 200:
                        return
                    await writer.write_bytes(reply.content)
        finally:
            # The connection lasts as long as these do, and the traceback of a refusal in the app would keep them.
            del reader, writer
