"""Imports among the JavaScript folders run one way. Imports of types count too."""

import re
from graphlib import TopologicalSorter

from scripts.environment import ROOT

STATIC = ROOT / "static"
# A folder imports only from itself and from those before it. The sandbox page's entry joins them all.
ORDER = [
    "common",
    "scene",
    "sandbox/fit",
    "sandbox/stage",
    "sandbox",
    "tables",
    "export",
    "room",
    "present",
    "sandbox/main.js",
]
IMPORT = re.compile(r'(?:from |import[ (])"(\.[^"]+)"')


def rank(path):
    """Folders that are not listed, such as Learn and Simulate, come last."""
    holders = [name for name in ORDER if path.is_relative_to(STATIC / name)]
    return ORDER.index(max(holders, key=len)) if holders else len(ORDER)


def test_no_folder_imports_from_a_later_one():
    imports = [
        (path, (path.parent / target).resolve())
        for path in STATIC.rglob("*.js")
        for target in IMPORT.findall(path.read_text(encoding="utf-8"))
    ]
    assert (STATIC / "sandbox/fit/fits.js", STATIC / "scene/view.js") in imports
    assert [(path, target) for path, target in imports if rank(target) > rank(path)] == []


def test_no_modules_import_each_other_in_a_circle():
    """In a circle, whether a constant is set when it is read depends on which page imported first."""
    imports = {
        path: [
            (path.parent / target).resolve()
            for target in re.findall(r'from "(\.[^"]+)"', path.read_text(encoding="utf-8"))
        ]
        for path in STATIC.rglob("*.js")
    }
    order = list(TopologicalSorter(imports).static_order())
    assert order.index(STATIC / "scene/cells.js") < order.index(STATIC / "scene/scale.js")
