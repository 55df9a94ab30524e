"""Runs the app once as the browser will, to learn what it imports at the start and to write its pages.

It leaves the results in /app/rehearsal.json, and the app's modules and templates compiled.
"""

import json
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .bridge import Bridge

PACKAGE = Path("/app/regression_sandbox")


def first_fit(bridge: "Bridge") -> None:
    (scene,) = re.findall(rb'id="opening-scene">(.*?)</script>', bridge.call("GET", "").body)
    for path in ("ui/scene", "ui/frame"):
        reply = bridge.call("POST", path, "application/json", scene)
        if reply.status != 200:
            raise RuntimeError(f"{path} answered {reply.body!r}")


def linked_pages(bridge: "Bridge") -> dict[str, str]:
    """Every page that links lead to, by its path and query on a server. One that redirects is left to the browser."""
    from html import unescape
    from urllib.parse import parse_qsl, urlencode

    addresses, pages = [""], {}
    for address in addresses:
        reply = bridge.call("GET", address)
        if reply.status != 200:
            continue
        pages[address] = reply.body.decode()
        for name, query in re.findall(r'href="([\w-]+)\.html(?:\?([^"#]*))?', pages[address]):
            parameters = urlencode(parse_qsl(unescape(query), keep_blank_values=True))
            target = ("" if name == "index" else name) + (f"?{parameters}" if parameters else "")
            if target not in addresses:
                addresses.append(target)
    return pages


def compile_app() -> None:
    from py_compile import PycInvalidationMode, compile

    templates = import_module("regression_sandbox.explain.markup").TEMPLATES
    for name in templates.list_templates():
        templates.get_template(name)
    for source in list(PACKAGE.rglob("*.py")):
        compile(str(source), f"{source}c", doraise=True, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path[:0] = ["/app", *map(str, Path("/libraries/lib").glob("python*/site-packages"))]
    bridge = import_module("regression_sandbox.publish.inside.bridge").Bridge()
    first_fit(bridge)
    results = {"modules": list(sys.modules), "pages": linked_pages(bridge)}
    compile_app()
    Path("/app/rehearsal.json").write_text(json.dumps(results))


if __name__ == "__main__":
    main()
