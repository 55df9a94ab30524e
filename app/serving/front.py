"""Stands between Granian's asynchronous interface, RSGI, and the WSGI app.

Granian's own WSGI interface reads each body on one of a few threads, with no time limit, so a few stalled
uploads stop a worker. Here the app sees a request only when all of it has arrived and its turn has come.
"""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import IO, Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from granian.rsgi import Scope
from werkzeug.exceptions import HTTPException

from ..web.errors import http_error_reply
from .bodies import Body
from .drag_sockets import DragSockets
from .news import RoomNews
from .queues import THREADS, Queue, queue_for
from .replies import Reply, reply_of


class Front:
    def __init__(self, app: WSGIApplication) -> None:
        self.app = app
        self.queues = {queue: ThreadPoolExecutor(threads, queue.name) for queue, threads in THREADS.items()}
        self.waiting_bodies: set[Body] = set()
        self.news = RoomNews(
            lambda environ: asyncio.wrap_future(self.queues[Queue.ROOMS].submit(reply_of, app, environ))
        )
        self.drag_sockets = DragSockets(self._answer_as_post)

    async def __call__(self, scope: Scope, protocol: Any) -> None:
        if scope.proto == "ws":
            await self.drag_sockets.serve(scope, protocol)
            return
        with Body(self.waiting_bodies) as body:
            try:
                if scope.method not in ("GET", "HEAD"):
                    await body.receive(protocol, _stated_size(scope))
            except HTTPException as error:
                reply = reply_of(http_error_reply(error), _environ(scope, body.file, body.size))
            else:
                environ = _environ(scope, body.file, body.size)
                if self.news.takes(environ):
                    reply = await self.news.wait(environ)
                elif queue := queue_for(scope.method, scope.path, body.size):
                    reply = await self._in_turn(queue, environ, protocol)
                else:
                    reply = reply_of(self.app, environ)
                    # Sending wakes Granian's thread. After this pause, replies that are ready together wake it once.
                    await asyncio.sleep(0)
        protocol.write_bytes(reply.status, reply.headers, reply.content)

    def _answer_as_post(self, scope: Scope, content: bytes) -> Reply:
        environ = _environ(scope, BytesIO(content), len(content))
        return reply_of(self.app, environ | {"REQUEST_METHOD": "POST"})

    async def _in_turn(self, queue: Queue, environ: WSGIEnvironment, protocol: Any) -> Reply:
        job = self.queues[queue].submit(reply_of, self.app, environ)
        # If the client leaves, a job that has not started is dropped, which also ends this request's task.
        left = asyncio.ensure_future(protocol.watch())
        left.add_done_callback(lambda _: job.cancel())
        return await asyncio.wrap_future(job)


def _stated_size(scope: Scope) -> int | None:
    length = scope.headers.get("content-length")
    return None if length is None or "transfer-encoding" in scope.headers else int(length)


def _environ(scope: Scope, body: IO[bytes], size: int) -> WSGIEnvironment:
    host, _, port = scope.server.rpartition(":")
    return {f"HTTP_{name.upper().replace('-', '_')}": value for name, value in scope.headers.items()} | {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        # WSGI gives a path's bytes as Latin-1.
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "CONTENT_TYPE": scope.headers.get("content-type", ""),
        "CONTENT_LENGTH": str(size),
        # Any chunks are joined by now, and Werkzeug would ignore the length of a chunked body.
        "HTTP_TRANSFER_ENCODING": "",
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
