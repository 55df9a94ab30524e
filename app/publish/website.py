"""The site's files, by their paths."""

import gzip
import hashlib
import json
from functools import partial

import msgspec

from ..content import library, references
from ..explain.markup import render
from ..paths import STATIC, page_address
from .bundle import HOME, Bundle
from .notices import licence_notices
from .packs import FIRST, packed
from .runtime import STANDARD_LIBRARY, Runtime
from .scene_defaults import scene_defaults

SERVICE_WORKER = "service-worker.js"


def site_files(runtime: Runtime, bundle: Bundle, static: dict[str, bytes]) -> dict[str, bytes]:
    """`static` is what a server sends under /static. Every path but the top folder's changes with its content."""
    base = f"static/{bundle.release}"
    versioned = {f"{base}/{name}": content for name, content in static.items()}
    # Some hosts know no .mjs, and a browser runs a module only if the host calls it JavaScript.
    versioned[f"{base}/pyodide.js"] = (runtime.pyodide / "pyodide.mjs").read_bytes()
    versioned[f"{base}/publish/icon.png"] = (STATIC / "publish" / "icon.png").read_bytes()

    parts = packed(runtime, bundle) | {
        "interpreter": (runtime.pyodide / "pyodide.asm.wasm").read_bytes(),
        "glue": (runtime.pyodide / "pyodide.asm.mjs").read_bytes(),
    }
    downloads = {}
    for name, content in parts.items():
        # Not .gz, which some hosts would have the browser unzip on the way.
        path = f"python/{name}-{hashlib.sha256(content).hexdigest()[:12]}.bin"
        versioned[path] = gzip.compress(content, compresslevel=8, mtime=0)
        downloads[name] = {"url": path, "bytes": len(versioned[path])}

    pages: dict[str, bytes] = {}
    written: dict[str, str] = {}
    for address, html in bundle.pages.items():
        if "?" in address:
            written[address] = f"{base}/pages/{len(written)}.html"
            versioned[written[address]] = html.encode()
        else:
            pages[f"{address or 'index'}.html"] = html.encode()

    gallery = {name: f"{base}/gallery/{name}.json" for name in library.names("gallery")}
    versioned |= {path: msgspec.json.encode(references.inherited(name)) for name, path in gallery.items()}

    start = {name: downloads.pop(name) for name in ("interpreter", "glue", FIRST)}
    site = {
        "start": start,
        "later": downloads,
        "pages": written,
        "gallery": gallery,
        "options": _pyodide_options(runtime),
        "sceneDefaults": scene_defaults(),
    }
    versioned[f"{base}/publish/site.json"] = json.dumps(site).encode()

    unversioned = {"manifest.json": _web_manifest(base), "licences.txt": licence_notices(runtime).encode()}
    # A server's link, such as /learn?quiz=7, then works on hosts that look for an index.html.
    for page in pages.keys() - {"index.html"}:
        unversioned[f"{page.removesuffix('.html')}/index.html"] = render(
            "publish/forward.html", base=base, page=page
        ).encode()
    release = {
        "name": bundle.release,
        "pages": [*pages],
        "unversioned": sorted(unversioned),
        "files": [*versioned],
    }
    script = f"const RELEASE = {json.dumps(release)};\n".encode() + static[f"publish/{SERVICE_WORKER}"]
    # These are not kept for offline use: a host may send 404.html with an error status, which would stop the copy.
    wrong_address = _wrong_address_pages(base, static)
    return versioned | unversioned | wrong_address | pages | {SERVICE_WORKER: script}


def _wrong_address_pages(base: str, static: dict[str, bytes]) -> dict[str, bytes]:
    """Many hosts send 404.html for a wrong address. It mends the link, or else goes on to not-found.html."""
    mending = render("publish/404.html", script=static["publish/wrong-address.js"].decode())
    places = render(
        "common/not_found.html",
        root="",
        asset=lambda name: f"{base}/{name}",
        page_address=partial(page_address, published=True),
    )
    return {"404.html": mending.encode(), "not-found.html": places.encode()}


def _pyodide_options(runtime: Runtime) -> dict[str, object]:
    """For loadPyodide. Its list of packages is empty, so that it can never fetch one from elsewhere."""
    lock = json.loads((runtime.pyodide / "pyodide-lock.json").read_bytes())
    return {
        "lockFileContents": {"info": lock["info"], "packages": {}},
        "env": {"PYTHONPATH": f"/{STANDARD_LIBRARY}:/{HOME}"},
    }


def _web_manifest(base: str) -> bytes:
    """What a phone needs to put the site on its home screen."""
    manifest = {
        "name": "Regression Sandbox",
        "short_name": "Regression",
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f7f6f3",
        "icons": [{"src": f"{base}/publish/icon.png", "sizes": "512x512", "type": "image/png"}],
    }
    return json.dumps(manifest).encode()
