"""Pyodide and the Python libraries: fetched through npm and pip, trimmed and compiled once, and then cached."""

import hashlib
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from .errors import PublishError

PYODIDE = "314.0.8"
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
# MarkupSafe has only compiled wheels, and none for the browser. It works without its compiled part.
SECOND_PLATFORM = "manylinux2014_x86_64"

HERE = Path(__file__).parent
REQUIREMENTS = HERE / "requirements.txt"
STANDARD_LIBRARY = f"lib/python{PYTHON}"
PACKAGES = f"{STANDARD_LIBRARY}/site-packages"

# Tests, and what only a compiler or a type checker reads.
_UNUSED_FOLDERS = {"tests", "f2py", "include", "_examples", "_pyinstaller"}
_UNUSED_ENDINGS = (".pyi", ".pxd", ".c", ".a", "-linux-gnu.so")


@dataclass(frozen=True)
class Runtime:
    folder: Path

    @property
    def pyodide(self) -> Path:
        return self.folder / "node_modules" / "pyodide"

    @property
    def libraries(self) -> Path:
        """Laid out as the browser's file system is."""
        return self.folder / "libraries"

    def run(self, script: str, app: Path) -> None:
        """Runs a script of inside/ on Pyodide under Node, with the libraries at /libraries and `app` at /app."""
        arguments = [HERE / "run_pyodide.mjs", self.pyodide, HERE / "inside" / script, self.libraries, app]
        _run([_program("node"), *map(str, arguments)], "Python for the browser failed under Node.js")


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(base, "regression-sandbox")


def prepared_runtime(say: Callable[[str], None]) -> Runtime:
    recipe = [
        Path(__file__),
        REQUIREMENTS,
        HERE / "run_pyodide.mjs",
        HERE / "inside" / "compile_libraries.py",
    ]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in recipe)).hexdigest()[:12]
    cached = cache_folder() / f"pyodide-{PYODIDE}-{digest}"
    if cached.is_dir():
        say(f"Using Pyodide {PYODIDE} and the libraries in {cached}")
        return Runtime(cached)
    cached.parent.mkdir(parents=True, exist_ok=True)
    # Only a finished folder gets the cached name, so an interrupted download is never used.
    with TemporaryDirectory(dir=cached.parent) as work:
        runtime = Runtime(Path(work, "runtime"))
        say(f"Fetching Pyodide {PYODIDE} with npm (7 MB)")
        _fetch_pyodide(runtime)
        say("Fetching the Python libraries with pip (8 MB)")
        _fetch_libraries(runtime, Path(work, "wheels"))
        say("Compiling the libraries. This is done once, and takes about half a minute")
        runtime.run("compile_libraries.py", Path(work))
        try:
            runtime.folder.rename(cached)
        except OSError:
            # Another run may have finished first.
            if not cached.is_dir():
                raise
    return Runtime(cached)


def _fetch_pyodide(runtime: Runtime) -> None:
    options = [
        "--prefix",
        str(runtime.folder),
        "--ignore-scripts",
        "--no-audit",
        "--no-fund",
        "--no-package-lock",
    ]
    _run([_program("npm"), "install", *options, f"pyodide@{PYODIDE}"], "npm could not fetch Pyodide")
    _unpack(runtime.pyodide / "python_stdlib.zip", runtime.libraries / STANDARD_LIBRARY)


def _fetch_libraries(runtime: Runtime, wheels: Path) -> None:
    if not find_spec("pip"):
        raise PublishError(f"Publishing needs pip. Install it with: {sys.executable} -m ensurepip")
    target = ["--python-version", PYTHON, "--platform", PLATFORM, "--platform", SECOND_PLATFORM]
    options = ["--quiet", "--no-deps", "--only-binary=:all:", "--dest", str(wheels)]
    _run(
        [sys.executable, "-m", "pip", "download", *target, *options, "--requirement", str(REQUIREMENTS)],
        "pip could not fetch the libraries",
    )
    for wheel in wheels.iterdir():
        _unpack(wheel, runtime.libraries / PACKAGES)


def _unpack(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        used = [
            name
            for name in archive.namelist()
            if not name.endswith(_UNUSED_ENDINGS) and _UNUSED_FOLDERS.isdisjoint(name.split("/"))
        ]
        archive.extractall(folder, used)


def _program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise PublishError(
        f"Publishing needs Node.js 18 or later with npm, and `{name}` was not found. Install it from "
        "https://nodejs.org, or publish from GitHub, which needs nothing installed (see docs/publishing.md)."
    )


def _run(command: list[str], failure: str) -> None:
    finished = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if finished.returncode:
        raise PublishError(f"{failure}. It said:\n{finished.stderr.strip()[-3000:]}")
