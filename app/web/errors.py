"""One shape for every error: {"error": {"message": "..."}}."""

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from ..limits import MAX_BYTES
from ..stats.errors import InputError
from .exchange import reply

MOST_DISCARDED_MEGABYTES = 100


def error_reply(message: str, status: int) -> Response:
    return reply({"error": {"message": message}}, status)


def _http_error(error: HTTPException) -> Response:
    response = error_reply(error.description or error.name, error.code or 500)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def _too_large(_: RequestEntityTooLarge) -> Response:
    # A client that is still sending sees a broken connection instead of the message, so let it finish.
    if request.environ.get("wsgi.input_terminated"):
        for _megabyte in range(MOST_DISCARDED_MEGABYTES):
            if not request.environ["wsgi.input"].read(2**20):
                break
    return error_reply(
        f"This is larger than the limit of {MAX_BYTES // 2**20} MB. Send fewer rows or columns.", 413
    )


def register(app: Flask) -> None:
    app.register_error_handler(InputError, lambda error: error_reply(str(error), 422))
    app.register_error_handler(RequestEntityTooLarge, _too_large)
    app.register_error_handler(HTTPException, _http_error)
