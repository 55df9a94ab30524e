"""JSON in and out. msgspec is strict on the way in, and writes NaN and infinity as null on the way out."""

import re
from collections.abc import Callable
from functools import wraps
from typing import TypeVar, get_type_hints

import msgspec
from flask import Response, request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge

from ..explain.encoding import encode
from ..limits import MAX_BYTES
from ..stats.errors import InputError
from .assets import compress

T = TypeVar("T")
View = Callable[..., Response]

# msgspec's words for programmers, and ours for students.
_PLAIN_WORDS = [
    (r"Expected `array` of length <= (\d+)", r"there are more entries than the limit of \1"),
    (r"Expected `array` of length >= (\d+)", r"it needs at least \1 entries"),
    (r"Expected `str` of length <= (\d+)", r"the text is longer than the limit of \1 characters"),
    (r"Object missing required field (`.*`)", r"\1 is missing"),
    (r"Object contains unknown field (`.*`)", r"\1 is not a known field"),
    (r"Invalid enum value (.*)", r"\1 is not one of the choices"),
    (r"Number out of range", "the number is too large"),
    (r"`float \| null`", "a number or null"),
    (r"`float`", "a number"),
    (r"`int`", "a whole number"),
    (r"`str`", "text"),
    (r"`bool`", "true or false"),
    (r"`array`", "a list"),
    (r"`(array \| object|object \| array)`", "a list, or named lists"),
    (r"`object`", "an object"),
    (r"^Expected", "expected"),
]


def decode(data: bytes, schema: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=schema)
    except msgspec.ValidationError as error:
        raise InputError(_in_plain_words(str(error))) from None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise BadRequest(f"This is not valid JSON (NaN and Infinity are not allowed): {error}") from None


def raw_body() -> bytes:
    # A chunked body states no length, and Werkzeug would cut it at the limit without a word.
    request.max_content_length = MAX_BYTES + 1
    data = request.get_data(cache=False)
    if len(data) > MAX_BYTES:
        raise RequestEntityTooLarge
    return data


def json_view(view: Callable[..., object], finish: Callable[[Response], Response] | None = None) -> View:
    """Reads the body into the view's `asked` parameter, if it has one, and sends what it returns as JSON.

    The view's annotations are the only statement of its types. The OpenAPI description and the page's types follow them.
    """
    schema = get_type_hints(view).get("asked")

    @wraps(view)
    def route(**arguments: object) -> Response:
        if schema:
            arguments["asked"] = body(schema)
        response = reply(view(**arguments))
        return finish(response) if finish else response

    return route


def compressed_json_view(view: Callable[..., object]) -> View:
    return json_view(view, compress)


def body(schema: type[T]) -> T:
    return decode(raw_body(), schema)


def reply(value: object, status: int = 200) -> Response:
    return Response(encode(value), status, content_type="application/json")


def _in_plain_words(message: str) -> str:
    problem, _, path = message.partition(" - at `$")
    for pattern, words in _PLAIN_WORDS:
        problem = re.sub(pattern, words, problem)
    place = path.strip(".`")
    return f"In {f'`{place}`' if place else 'the request'}, {problem[:300]}."
