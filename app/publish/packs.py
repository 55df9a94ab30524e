"""Sorts Python's files into packs, so that a page downloads only what it needs. static/publish/packs.js reads them.

The first pack has what the first fit imports. A library that the first fit never touches has a pack of its own,
which is fetched when it is first imported. The common pack has the rest.
"""

import json
from collections import defaultdict
from pathlib import Path, PurePosixPath

from .bundle import HOME, PACK_LIST, Bundle
from .runtime import PACKAGES, STANDARD_LIBRARY, Runtime

FIRST, COMMON = "first", "common"
_MODULES = (".pyc", ".so")


def packed(runtime: Runtime, bundle: Bundle) -> dict[str, bytes]:
    """Each pack's content, by its name."""
    files = _files_in(runtime.libraries, "") | _files_in(bundle.folder, HOME)
    packs: dict[str, dict[str, Path]] = defaultdict(dict)
    modules: dict[str, list[str]] = defaultdict(list)
    for place, path in files.items():
        if pack := _pack_for(place, bundle.first_modules):
            packs[pack][place] = path
            if pack != FIRST and place.endswith(_MODULES):
                modules[pack].append(_dotted(place))
    (bundle.folder / PACK_LIST).write_text(json.dumps(modules), encoding="utf-8")
    return {name: _joined(members) for name, members in packs.items()}


def _files_in(folder: Path, place: str) -> dict[str, Path]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {PurePosixPath(place, *path.relative_to(folder).parts).as_posix(): path for path in paths}


def _dotted(place: str) -> str:
    root = next(root for root in (PACKAGES, STANDARD_LIBRARY, HOME) if place.startswith(f"{root}/"))
    return place.removeprefix(f"{root}/").partition(".")[0].replace("/", ".").removesuffix(".__init__")


def _pack_for(place: str, first_modules: set[str]) -> str | None:
    """None for what no page needs, such as a wheel's record of its files."""
    if ".dist-info/" in place or ".data/" in place:
        # Some libraries look up their own version.
        return FIRST if place.endswith("/METADATA") else None
    name = _dotted(place)
    if place.endswith(_MODULES):
        needed = name in first_modules
    else:
        # Reading a file gives no signal to fetch a pack, so data travel with the package that holds them.
        needed = place.startswith(f"{HOME}/") or name.rpartition(".")[0] in first_modules
    if needed:
        return FIRST
    library = name.partition(".")[0]
    on_its_own = place.startswith(f"{PACKAGES}/{library}/") and library not in first_modules
    return library if on_its_own else COMMON


def _joined(files: dict[str, Path]) -> bytes:
    contents = {place: path.read_bytes() for place, path in files.items()}
    sizes = json.dumps({place: len(content) for place, content in contents.items()})
    return b"".join([sizes.encode(), b"\n", *contents.values()])
