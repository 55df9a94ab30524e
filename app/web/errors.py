"""One shape for every error: {"error": {"message": "..."}}."""

from flask import Flask, Response
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from ..limits import MAX_BYTES
from ..stats.errors import InputError
from .exchange import reply


def _error(message: str, status: int) -> Response:
    return reply({"error": {"message": message}}, status)


def _http_error(error: HTTPException) -> Response:
    response = _error(error.description or error.name, error.code or 500)
    response.headers.extend((name, value) for name, value in error.get_headers() if name != "Content-Type")
    return response


def register(app: Flask) -> None:
    too_large = f"This is larger than the limit of {MAX_BYTES // 2**20} MB. Send fewer rows or columns."
    app.register_error_handler(InputError, lambda error: _error(str(error), 422))
    app.register_error_handler(RequestEntityTooLarge, lambda _: _error(too_large, 413))
    app.register_error_handler(HTTPException, _http_error)
