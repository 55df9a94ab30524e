"""The licence notices of everything that a site carries."""

from importlib.metadata import distribution
from pathlib import Path

from ..paths import PACKAGE, STATIC
from .runtime import HERE, PACKAGES, Runtime


def licence_notices(runtime: Runtime) -> str:
    notices = {"Regression Sandbox": _own_licence()}
    # Pyodide's npm package has no licence files, so those are kept here.
    notices |= {path.stem: _text(path) for path in sorted((HERE / "licences").iterdir())}
    for library in sorted((runtime.libraries / PACKAGES).glob("*.dist-info")):
        paths = sorted(
            path for path in library.rglob("*") if path.name.upper().startswith(("LICEN", "COPYING"))
        )
        notices[library.stem] = "\n\n".join(_text(path) for path in paths if path.is_file()) or _stated_terms(
            library
        )
    notices["plotly.js"] = distribution("plotly").read_text("licenses/LICENSE.txt") or ""
    rule = "=" * 80
    sections = (f"{rule}\n{name}\n{rule}\n\n{text.strip()}\n" for name, text in notices.items())
    return "\n".join(["This site carries the following software, each under its own licence.\n", *sections])


def _stated_terms(library: Path) -> str:
    """For a wheel that has no licence file."""
    lines = _text(library / "METADATA").splitlines()
    return "\n".join(line for line in lines if line.startswith(("Author", "License", "Project-URL")))


def _own_licence() -> str:
    # In a checkout the static files and the licence are beside the package.
    if STATIC.parent != PACKAGE:
        return _text(PACKAGE.parent / "LICENSE")
    return distribution("regression-sandbox").read_text("licenses/LICENSE") or ""


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
