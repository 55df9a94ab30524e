"""The checkout's own virtual environment, made on first use."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / ".venv"


def python_in(folder: Path) -> Path:
    return folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run(*arguments: str, folder: Path = FOLDER) -> int:
    """Runs the environment's Python, and leaves Ctrl+C to it."""
    process = subprocess.Popen([python_in(folder), *arguments], cwd=ROOT)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue


def _create(folder: Path) -> None:
    """A half-made environment is removed, or the next run would take it for a whole one."""
    try:
        venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
    # Debian's venv module exits by itself where ensurepip is missing.
    except (OSError, subprocess.CalledProcessError, SystemExit, KeyboardInterrupt) as error:
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit(
            f"Python could not make an environment in {folder}: {error!r}\n"
            "It needs its venv and ensurepip modules. On Debian or Ubuntu: sudo apt install python3-venv"
        )


def prepare(*requirement_files: str, folder: Path = FOLDER) -> None:
    """Installs what has changed since the last time."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Regression Sandbox needs Python 3.11 or later.")
    if not python_in(folder).exists():
        _create(folder)
    for name in requirement_files:
        wanted, installed = (ROOT / name).read_bytes(), folder / Path(name).name
        if installed.exists() and installed.read_bytes() == wanted:
            continue
        print(f"Installing {name} into {folder.relative_to(ROOT)}", flush=True)
        if run(
            "-m",
            "pip",
            "install",
            "--quiet",
            "--disable-pip-version-check",
            "--requirement",
            name,
            folder=folder,
        ):
            sys.exit(f"The packages in {name} could not be installed. pip's reason is above.")
        installed.write_bytes(wanted)
