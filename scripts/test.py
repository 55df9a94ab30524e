"""Sets up and runs the tests, Chromium included. Arguments go to pytest."""

import os
import platform
import subprocess
import sys

from .environment import prepare, run
from .harness import chromium_path


def install_chromium() -> None:
    """Debian's package where this can install one, as in a container; elsewhere Playwright's own build."""
    if sys.platform == "linux" and os.geteuid() == 0 and _is_debian():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        packages = ["chromium", "fonts-liberation"]
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(
            ["apt-get", "install", "-qq", "--no-install-recommends", *packages], check=True, env=quiet
        )
    elif run("-m", "playwright", "install", "--with-deps", "chromium"):
        sys.exit("Chromium could not be installed. Install it yourself, and set CHROMIUM to its path.")


def _is_debian() -> bool:
    # Ubuntu has apt too, but its chromium is a snap.
    return platform.freedesktop_os_release()["ID"] == "debian"


if __name__ == "__main__":
    prepare("requirements.txt", "requirements-dev.txt")
    if not chromium_path():
        install_chromium()
    sys.exit(run("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *sys.argv[1:]))
