"""Sets up and runs the tests, Chromium included. Arguments go to pytest.

With --quick it leaves out the browser tests and those marked slow, and needs no Chromium.
"""

import argparse
import os
import platform
import subprocess
import sys

from .environment import prepare, run
from .harness import chromium_path

QUICK = ["--ignore-glob=*/browser", "-m", "not slow"]


def install_chromium() -> None:
    """Debian's package where this can install one, as in a container; elsewhere Playwright's own build."""
    if sys.platform == "linux" and os.geteuid() == 0 and _is_debian():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        packages = ["chromium-headless-shell", "fonts-liberation"]
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(
            ["apt-get", "install", "-qq", "--no-install-recommends", *packages], check=True, env=quiet
        )
    elif run("-m", "playwright", "install", "--with-deps", "chromium"):
        sys.exit("Chromium could not be installed. Install it yourself, and set CHROMIUM to its path.")


def _is_debian() -> bool:
    # Ubuntu has apt too, but its chromium is a snap.
    return platform.freedesktop_os_release()["ID"] == "debian"


def main() -> int:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--quick", action="store_true")
    options, for_pytest = parser.parse_known_args()
    prepare("requirements.txt", "requirements-dev.txt")
    if options.quick:
        for_pytest = [*QUICK, *for_pytest]
    elif not chromium_path():
        install_chromium()
    # pytest's processes already use every core. BLAS threads would only compete with them.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    return run("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", *for_pytest)


if __name__ == "__main__":
    sys.exit(main())
