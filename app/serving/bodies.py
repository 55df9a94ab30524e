"""Receives request bodies. No thread waits for a client, so a stalled upload holds up nobody."""

import asyncio
from collections.abc import AsyncIterator
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any, Self

from granian.rsgi import RSGIReadError
from werkzeug.exceptions import ClientDisconnected, RequestTimeout, ServiceUnavailable

from ..limits import MAX_BYTES

STALL_SECONDS = 30
# A longer body waits on disk.
MOST_BYTES_IN_MEMORY = 256 * 2**10
# The app checks the exact limit. The extra is for the form around an imported file.
MOST_BYTES_KEPT = MAX_BYTES + 2**20
# A client that is still sending sees a broken connection instead of the refusal, so it may finish.
MOST_BYTES_DISCARDED = 100 * 2**20
MOST_BYTES_WAITING = 2**30


class Body:
    """One request's body. Use it in a `with` block, which gives its space back."""

    def __init__(self, waiting: set["Body"]) -> None:
        self.waiting = waiting
        self.file: IO[bytes] = BytesIO()
        self.size = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.waiting.discard(self)
        self.file.close()

    async def receive(self, protocol: Any, stated_size: int | None) -> None:
        """A body that is too large keeps its `size`, and the app refuses it by that."""
        try:
            if stated_size is not None and stated_size <= MOST_BYTES_IN_MEMORY:
                # One read is quicker than a stream, and nearly every request comes this way.
                async with asyncio.timeout(STALL_SECONDS):
                    self.file = BytesIO(await protocol.read())
                self.size = stated_size
            else:
                await self._spool(protocol.reader())
        except TimeoutError:
            raise RequestTimeout("The upload stopped before its end. Send it again.") from None
        except RSGIReadError:
            raise ClientDisconnected from None

    async def _spool(self, reader: Any) -> None:
        self.file = SpooledTemporaryFile(MOST_BYTES_IN_MEMORY)  # noqa: SIM115 (closed in __exit__)
        self.waiting.add(self)
        async for chunk in _chunks(reader):
            self.size += len(chunk)
            if self.size > MOST_BYTES_DISCARDED:
                break
            if self.size <= MOST_BYTES_KEPT:
                self._check_space()
                self.file.write(chunk)
        self.file.seek(0)

    def _check_space(self) -> None:
        if sum(min(body.size, MOST_BYTES_KEPT) for body in self.waiting) > MOST_BYTES_WAITING:
            raise ServiceUnavailable(
                "The server has too many uploads waiting. Try again shortly.", retry_after=10
            )


async def _chunks(reader: Any) -> AsyncIterator[bytes]:
    ended = False
    while not ended:
        async with asyncio.timeout(STALL_SECONDS):
            chunk, ended = await reader.read()
        yield chunk
