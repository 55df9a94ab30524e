"""Calls the WSGI app, and collects its whole reply."""

from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    content: bytes


def reply_of(app: WSGIApplication, environ: WSGIEnvironment) -> Reply:
    started: dict[str, Any] = {}

    def start_response(status: str, headers: list[tuple[str, str]], _error: object = None) -> Any:
        started.update(status=int(status[:3]), headers=headers)

    # Closed by hand, since Werkzeug's ClosingIterator would add to every small fit.
    chunks = app(environ, start_response)
    try:
        content = b"".join(chunks)
    finally:
        if hasattr(chunks, "close"):
            chunks.close()
    return Reply(started["status"], started["headers"], content)
