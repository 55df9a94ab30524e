"""Builds the Flask app."""

from typing import Any

from flask import Flask, Response

from ..limits import MAX_BYTES
from ..paths import PUBLISHED
from . import (
    api,
    assets,
    errors,
    export,
    homework,
    learn,
    mangled_links,
    openapi,
    pages,
    sandbox,
    simulate,
    tables,
)
from .fast_path import FastPath


def build(overrides: dict[str, Any]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update({"DEBUG": False, "MAX_CONTENT_LENGTH": MAX_BYTES, "ROOM_URL": None})
    app.config.from_prefixed_env("SANDBOX")
    app.config.update(overrides)
    errors.register(app)
    for module in (
        api,
        assets,
        export,
        homework,
        tables,
        learn,
        mangled_links,
        openapi,
        pages,
        sandbox,
        simulate,
    ):
        app.register_blueprint(module.blueprint)
    if not PUBLISHED:
        # Rooms need a server and SQLite, and a published site has neither.
        from . import room

        room.register(app)

    headers = [
        ("Content-Security-Policy", pages.CONTENT_SECURITY_POLICY),
        ("X-Content-Type-Options", "nosniff"),
        ("Referrer-Policy", "no-referrer"),
        ("X-Release", assets.release()),
    ]

    @app.after_request
    def add_headers(response: Response) -> Response:
        # These mean nothing on a script or a stylesheet, and would be a fifth of the first load.
        if response.mimetype not in ("text/javascript", "text/css"):
            response.headers.extend(headers)
        return response

    app.wsgi_app = FastPath(app, headers)  # type: ignore[method-assign]
    return app
