"""Calls the views of small fits directly. Flask's request and response objects cost more than such a fit does."""

from collections.abc import Callable, Iterable
from inspect import unwrap
from io import BytesIO
from typing import get_type_hints
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from ..explain.encoding import encode
from ..limits import MAX_QUICK_BYTES
from .exchange import decode

# A whole hall asks for these many times a second. Each view must need nothing but its request's body.
PATHS = ("/api/fit", "/ui/frame")


class FastPath:
    """WSGI middleware. Whatever it does not answer with status 200, Flask answers."""

    def __init__(self, app: Flask, headers: list[tuple[str, str]]) -> None:
        self.flask = app.wsgi_app
        self.headers = [("Content-Type", "application/json"), *headers]
        self.answers = {path: _json_to_json(app, path) for path in PATHS}

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        answer, size = self.answers.get(environ["PATH_INFO"]), environ.get("CONTENT_LENGTH", "")
        if not (
            answer
            and environ["REQUEST_METHOD"] == "POST"
            and size.isdecimal()
            and int(size) <= MAX_QUICK_BYTES
        ):
            return self.flask(environ, start_response)
        body = environ["wsgi.input"].read(int(size))
        try:
            content = answer(body)
        except Exception:
            # Flask meets the same error, and words or logs it.
            return self.flask(environ | {"wsgi.input": BytesIO(body)}, start_response)
        start_response("200 OK", [("Content-Length", str(len(content))), *self.headers])
        return [content]


def _json_to_json(app: Flask, path: str) -> Callable[[bytes], bytes]:
    endpoint, _ = app.url_map.bind("").match(path, "POST")
    view = unwrap(app.view_functions[endpoint])
    schema = get_type_hints(view)["asked"]
    return lambda body: encode(view(decode(body, schema)))
