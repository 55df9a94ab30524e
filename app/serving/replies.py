"""Calls the WSGI app, and collects its whole reply."""

from contextlib import closing
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from werkzeug.wsgi import ClosingIterator


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    content: bytes


def reply_of(app: WSGIApplication, environ: WSGIEnvironment) -> Reply:
    started: dict[str, Any] = {}

    def start_response(status: str, headers: list[tuple[str, str]], _error: object = None) -> Any:
        started.update(status=int(status[:3]), headers=headers)

    with closing(ClosingIterator(app(environ, start_response))) as chunks:
        content = b"".join(chunks)
    return Reply(content=content, **started)
