"""One shape for every error: {"error": {"message": "..."}}. Only a mistyped page address gets a page."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, NotFound, RequestEntityTooLarge

from ..explain.markup import render
from ..limits import MAX_BYTES
from ..stats.errors import InputError
from . import assets
from .exchange import reply

# Programs ask for what lies in these.
NOT_PAGES = ("api", "ui", "rooms", "static")


def error_reply(message: str, status: int) -> Response:
    return reply({"error": {"message": message}}, status)


def http_error_reply(error: HTTPException) -> Response:
    response = error_reply(error.description or error.name, error.code or 500)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def _too_large(_: RequestEntityTooLarge) -> Response:
    return error_reply(
        f"This is larger than the limit of {MAX_BYTES // 2**20} MB. Send fewer rows or columns.", 413
    )


def _not_found(error: NotFound) -> Response:
    folders = request.environ["PATH_INFO"].split("/")[1:]
    if request.url_rule or request.method not in ("GET", "HEAD") or folders[0] in NOT_PAGES:
        return http_error_reply(error)
    # Relative, so that any path prefix works.
    root = "../" * (len(folders) - 1) or "./"
    return Response(render("common/not_found.html", root=root, asset=assets.url), 404)


def register(app: Flask) -> None:
    app.register_error_handler(InputError, lambda error: error_reply(str(error), 422))
    app.register_error_handler(RequestEntityTooLarge, _too_large)
    app.register_error_handler(NotFound, _not_found)
    app.register_error_handler(HTTPException, http_error_reply)
