"""The checkout's own virtual environment, made on first use."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def run(*arguments: str) -> int:
    """Runs the environment's Python, and leaves Ctrl+C to it."""
    process = subprocess.Popen([PYTHON, *arguments], cwd=ROOT)
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            continue


def prepare(*requirement_files: str) -> None:
    """Installs what has changed since the last time."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Regression Sandbox needs Python 3.11 or later.")
    if not PYTHON.exists():
        venv.create(FOLDER, with_pip=True)
    for name in requirement_files:
        wanted, installed = (ROOT / name).read_bytes(), FOLDER / name
        if installed.exists() and installed.read_bytes() == wanted:
            continue
        print(f"Installing {name} into .venv", flush=True)
        if run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement", name):
            sys.exit(f"The packages in {name} could not be installed. pip's reason is above.")
        installed.write_bytes(wanted)
