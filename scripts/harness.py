"""A real server and a real Chromium, for the browser tests, the benchmarks and the pictures."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from .environment import ROOT

_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium_path() -> str | None:
    """$CHROMIUM, else one on the PATH, else None for the one that Playwright installs."""
    # The headless shell has no window to build, so it opens a page for a third of the work.
    return os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")


def launch_options() -> dict[str, Any]:
    # The software renderer gives WebGL, for the 3-D plane, on a machine with no GPU.
    return {"executable_path": chromium_path(), "args": [*_QUIET, "--enable-unsafe-swiftshader"]}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Server:
    """A process that serves on loopback at $PORT: the checkout's own command, unless another is given."""

    def __init__(self, *command: str, **environment: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.command = command or (sys.executable, "-m", "app.cli", "--no-browser")
        self.environment = os.environ | environment | {"PORT": str(self.port)}

    def start(self) -> "Server":
        self.process = subprocess.Popen(
            self.command, cwd=ROOT, env=self.environment, stdout=subprocess.DEVNULL, start_new_session=True
        )
        deadline = time.monotonic() + 60
        while not is_listening(self.port):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"{self.command} did not start")
            time.sleep(0.05)
        return self

    def stop(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(5)
        # A worker that outlives its parent would keep the port.
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def __enter__(self) -> "Server":
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


def publish(folder: Path, *options: str) -> Path:
    command = [sys.executable, "-m", "app.cli", "publish", str(folder), *options]
    subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return folder


def file_host(folder: Path, delay_ms: int = 0) -> Server:
    """Serves a folder under a path prefix, as the plainest of web hosts would."""
    prefix = "/~stats/week 3/"
    host = Server(sys.executable, "-m", "scripts.file_host", str(folder), prefix, str(delay_ms))
    host.url += quote(prefix.lstrip("/"))
    return host
