"""The app as the browser gets it: copied to a work folder, and then run once and compiled there by Pyodide."""

import hashlib
import json
import shutil
from dataclasses import dataclass
from modulefinder import ModuleFinder
from pathlib import Path

from ..paths import PACKAGE, STATIC, TEMPLATES
from .runtime import Runtime

NAME = "regression_sandbox"
# Where the work folder is in the browser's file system.
HOME = "app"
COMPILED_TEMPLATES = "compiled-templates"
# Which modules each later pack holds, for inside/bridge.py.
PACK_LIST = "modules-by-pack.json"


@dataclass(frozen=True)
class StaticFiles:
    """What a server sends under /static, by name."""

    contents: dict[str, bytes]
    imports: dict[str, list[str]]  # of each script


@dataclass(frozen=True)
class Bundle:
    folder: Path
    release: str
    first_modules: set[str]  # those that the first fit needs
    pages: dict[str, str]  # HTML, by path and query


def bundled(runtime: Runtime, lessons: dict[str, Path], static: StaticFiles, folder: Path) -> Bundle:
    package = folder / NAME
    unwanted = shutil.ignore_patterns("__pycache__", ".*", "static", "templates", "licences")
    shutil.copytree(PACKAGE, package, ignore=unwanted)
    shutil.copytree(TEMPLATES, package / "templates", ignore=unwanted)
    _replace_lessons(package / "content" / "lessons", lessons)
    release = _digest(runtime, folder, static.contents)
    _add_static_files(package / "static", static, release)

    (folder / PACK_LIST).write_text("{}", encoding="utf-8")
    (folder / COMPILED_TEMPLATES).mkdir()
    runtime.run("rehearse.py", folder)
    results = folder / "rehearsal.json"
    rehearsal = json.loads(results.read_bytes())
    results.unlink()
    first_modules = set(rehearsal["modules"])
    _keep_only_the_browsers_bytecode(package, first_modules)
    return Bundle(folder, release, first_modules, rehearsal["pages"])


def _replace_lessons(folder: Path, lessons: dict[str, Path]) -> None:
    """The number that starts a file's name sets the order, and is no part of the lesson's name."""
    shutil.rmtree(folder)
    folder.mkdir()
    for number, (name, path) in enumerate(lessons.items()):
        shutil.copyfile(path, folder / f"{number:04}-{name}.toml")


def _digest(runtime: Runtime, folder: Path, static: dict[str, bytes]) -> str:
    digest = hashlib.sha256(runtime.folder.name.encode())
    files = {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }
    for name, content in sorted((files | static).items()):
        digest.update(name.encode() + content)
    return digest.hexdigest()[:12]


def _add_static_files(folder: Path, static: StaticFiles, release: str) -> None:
    """What web/assets.py reads. Python needs no script's text, but a report includes stylesheets."""
    shutil.copytree(
        STATIC, folder, ignore=shutil.ignore_patterns("*.js", "*.ts", "*.png", "__pycache__", ".*")
    )
    prepared = json.dumps({"release": release, "imports": static.imports}, sort_keys=True)
    (folder / "prepared.json").write_text(prepared, encoding="utf-8")


def _keep_only_the_browsers_bytecode(package: Path, first_modules: set[str]) -> None:
    """Leaves out the source, and the modules that only the command imports, such as the server."""
    in_browser = _reached_from(package, [name for name in first_modules if name.startswith(f"{NAME}.")])
    command = _reached_from(package, [f"{NAME}.cli"]) | {*(package / "publish").rglob("*.py")}
    for source in command - in_browser:
        source.with_suffix(".pyc").unlink()
    for source in list(package.rglob("*.py")):
        source.unlink()


def _reached_from(package: Path, modules: list[str]) -> set[Path]:
    """The app's source files that these modules import, at once or later."""
    finder = ModuleFinder([str(package.parent)])
    for name in modules:
        finder.import_hook(name)
    return {Path(path) for module in finder.modules.values() if (path := vars(module)["__file__"])}
