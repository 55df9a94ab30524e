"""Static files, compressed, under a path that changes with every release and so can be cached for good."""

import gzip
import hashlib
import json
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path, PurePosixPath
from posixpath import normpath

from flask import Blueprint, Response, abort, request

from ..paths import PACKAGE, PUBLISHED, STATIC, TEMPLATES

blueprint = Blueprint("assets", __name__)

# Not the mimetypes module: on Windows it reads the registry, which may call a script text/plain.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
PLOTLY = "plotly.min.js"
# The parsers cannot run in a browser, so a published site carries their results, and its release.
_PREPARED = json.loads((STATIC / "prepared.json").read_bytes()) if PUBLISHED else {}


@cache
def files() -> dict[str, Path]:
    own = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in _TYPES}
    if PUBLISHED:
        return own
    return own | {PLOTLY: Path(str(distribution("plotly").locate_file(f"plotly/package_data/{PLOTLY}")))}


@cache
def release() -> str:
    """A digest of all that the page and the server must agree on."""
    if PUBLISHED:
        return str(_PREPARED["release"])
    digest = hashlib.sha256(distribution("plotly").version.encode())
    own = [path for name, path in files().items() if name != PLOTLY]
    for path in sorted({*own, *TEMPLATES.rglob("*.html"), *PACKAGE.rglob("*.py")}):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def url(name: str) -> str:
    """Relative, like every address that the pages use, so that any path prefix works."""
    return f"static/{release()}/{name}"


@cache
def modules_of(entry: str) -> list[str]:
    """Every module that `entry` imports at once, for the page to preload in one round trip."""
    found = [entry]
    for name in found:
        for target in imports_of(name):
            if (module := normpath(PurePosixPath(name).parent / target)) not in found:
                found.append(module)
    return found


def imports_of(name: str) -> list[str]:
    if PUBLISHED:
        return list(_PREPARED["imports"][name])
    from . import minify

    return minify.imports(files()[name])


def content(name: str) -> bytes:
    """A static file as it is sent."""
    # Imported on first use: the parsers are compiled libraries, and the rest of the app runs without them.
    from . import minify

    path = files()[name]
    if path.suffix == ".css":
        return minify.stylesheet(path)
    if path.suffix == ".js" and name != PLOTLY:
        return minify.script(path)
    return path.read_bytes()


@cache
def _compressed(name: str, encoding: str) -> bytes:
    if encoding == "gzip":
        return gzip.compress(content(name), mtime=0)
    # The best quality would take many seconds over Plotly.
    return _brotli(content(name), quality=5 if name == PLOTLY else 11)


def _brotli(data: bytes, quality: int = 11) -> bytes:
    # Imported on first use, because a published site has no Brotli.
    import brotli

    return bytes(brotli.compress(data, quality=quality))


_kept_brotli = lru_cache(maxsize=8)(_brotli)


def compress(response: Response, same_for_all: bool = False) -> Response:
    """For pages and panels. A drag's replies are too small and too frequent to gain from it.

    Brotli at its best is slow, so it is only for a reply that is the same for all, and can be kept.
    """
    response.vary.add("Accept-Encoding")
    if same_for_all and request.accept_encodings["br"]:
        response.set_data(_kept_brotli(response.get_data()))
        response.content_encoding = "br"
    elif request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), compresslevel=4, mtime=0))
        response.content_encoding = "gzip"
    return response


@blueprint.get("/static/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    if version != release() or name not in files():
        abort(404, "This file is not part of the running release. Reload the page.")
    path = files()[name]
    # Browsers accept Brotli only over HTTPS and from their own computer.
    encoding = request.accept_encodings.best_match(["br", "gzip"])
    # No charset, since these are read as UTF-8 like their page, and every byte here is sent a hundred times.
    response = Response(
        _compressed(name, encoding) if encoding else content(name), content_type=_TYPES[path.suffix]
    )
    if encoding:
        response.content_encoding = encoding
    response.headers["Vary"] = "Accept-Encoding"
    response.headers["Cache-Control"] = "max-age=31536000, immutable"
    return response
