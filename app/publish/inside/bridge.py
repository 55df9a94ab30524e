"""Calls the Flask app for the page's worker, as a web server would."""

import importlib
import io
import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import FileSystemBytecodeCache

from ... import create_app
from ...explain.markup import TEMPLATES

# These are beside the package, in the folder that publish/bundle.py fills.
HOME = Path("/app")
COMPILED_TEMPLATES = HOME / "compiled-templates"
COMMON = "common"


@dataclass(frozen=True)
class Reply:
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class MissingPack(BaseException):
    """Not an Exception, so that neither the app nor a library takes it for a failure."""


class PackFinder:
    """Stops a request at the first import of a module whose pack has not been downloaded yet."""

    def __init__(self, modules_by_pack: dict[str, list[str]]) -> None:
        self.absent = set(modules_by_pack)
        self.pack_of = {module: pack for pack, modules in modules_by_pack.items() for module in modules}
        self.wanted: str | None = None

    def find_spec(self, name: str, *_: object) -> None:
        if (pack := self.pack_of.get(name)) in self.absent:
            # Any library may need the common pack, and a compiled module cannot be imported twice.
            self.wanted = COMMON if COMMON in self.absent else pack
            raise MissingPack


class Bridge:
    def __init__(self) -> None:
        self.finder = PackFinder(json.loads((HOME / "modules-by-pack.json").read_bytes()))
        sys.meta_path.insert(0, self.finder)
        TEMPLATES.bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))
        # The worker must see a MemoryError, to restart.
        self.app = create_app({"PROPAGATE_EXCEPTIONS": True})

    def arrived(self, pack: str) -> None:
        self.finder.absent.discard(pack)
        importlib.invalidate_caches()

    def answer(self, method: str, address: str, content_type: str, body: Any) -> object:
        """Takes and returns the JavaScript values of static/publish/worker.js."""
        from pyodide.ffi import to_js

        self.finder.wanted = None
        try:
            reply = self.call(method, address, content_type, body.to_bytes())
        except BaseException:
            if not self.finder.wanted:
                raise
        if self.finder.wanted:
            return to_js({"kind": "missing", "pack": self.finder.wanted})
        return to_js({"kind": "reply", **vars(reply)})

    def call(self, method: str, address: str, content_type: str = "", body: bytes = b"") -> Reply:
        path, _, query = address.partition("?")
        environ = {
            "REQUEST_METHOD": method,
            "PATH_INFO": "/" + unquote(path, "latin-1"),
            "QUERY_STRING": query,
            "CONTENT_TYPE": content_type,
            "CONTENT_LENGTH": str(len(body)),
            "SERVER_NAME": "localhost",
            "SERVER_PORT": "80",
            "wsgi.url_scheme": "http",
            "wsgi.input": io.BytesIO(body),
            "wsgi.errors": sys.stderr,
        }
        response = self.app.response_class.from_app(self.app, environ, buffered=True)
        return Reply(response.status_code, list(response.headers), response.get_data())
