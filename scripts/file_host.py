"""A web host that compresses nothing, sets no headers of note, and knows few file types.

python -m scripts.file_host FOLDER PREFIX DELAY_MS serves on loopback, at $PORT.
"""

import os
import sys
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# Only the benchmark's stock Pyodide has such files. A test checks that a published site has none.
TYPES |= {".mjs": "text/javascript", ".wasm": "application/wasm"}


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def translate_path(self, path: str) -> str:
        time.sleep(int(delay_ms) / 1000)
        inside = unquote(path).startswith(prefix)
        return super().translate_path("/" + path.split("/", prefix.count("/"))[-1]) if inside else ""

    def guess_type(self, path: Any) -> str:
        return TYPES.get(Path(path).suffix, "application/octet-stream")

    def log_message(self, *_: Any) -> None:
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_: Any) -> None:
        """A browser that leaves a page drops its connections."""


if __name__ == "__main__":
    folder, prefix, delay_ms = sys.argv[1:]
    Host(("127.0.0.1", int(os.environ["PORT"])), partial(Handler, directory=folder)).serve_forever()
