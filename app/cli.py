"""The regression-sandbox command."""

import argparse
import atexit
import os
import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING

import segno
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from . import create_app
from .lan import room_urls

if TYPE_CHECKING:
    from flask import Flask

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
# With one thread a drag waits behind an import; with many, threads spend their time contending.
BLOCKING_THREADS = 4
# Each worker holds about 100 MB, and two serve a lecture hall.
MOST_DEFAULT_WORKERS = 8


def main() -> None:
    options = parser().parse_args()
    if options.command == "publish":
        _publish(options)
    else:
        _serve(options)


def _publish(options: argparse.Namespace) -> None:
    # Imported here, so that serving does not load the app twice.
    from .publish.bundle import StaticFiles
    from .publish.command import Order, publish
    from .publish.errors import PublishError
    from .web import assets

    scripts = [name for name in assets.files() if name.endswith(".js") and name != assets.PLOTLY]
    static = StaticFiles(
        contents={name: assets.content(name) for name in sorted(assets.files())},
        imports={name: assets.imports_of(name) for name in scripts},
    )
    order = Order(options.folder, options.zip, options.title, options.own_lessons, options.lessons)
    try:
        publish(order, static, say=lambda message: print(message, flush=True))
    except (PublishError, OSError) as error:
        sys.exit(str(error))


def _serve(options: argparse.Namespace) -> None:
    host = EVERY_ADDRESS if options.lan else options.host
    _check_port_is_free(host, options.port)
    # The workers already use every core. This must be set before they import numpy.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    # glibc would keep a large request's memory once for each thread.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")

    room = _choose_room(options.port) if options.lan else []
    local = LOOPBACK if host == EVERY_ADDRESS else host
    announcer = threading.Thread(
        target=_announce, args=(local, options.port, room, options.browser), daemon=True
    )

    server = Granian(
        f"{__package__}.cli:worker_app",
        factory=True,
        interface=Interfaces.WSGI,
        address=host,
        port=options.port,
        workers=options.workers,
        blocking_threads=BLOCKING_THREADS,
        websockets=False,
        backlog=2048,
        # When a whole class arrives at once, let requests wait. By default they are refused after a second.
        backpressure_timeout=10_000,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
        log_level=LogLevels.error,
    )
    server.on_startup(announcer.start)
    server.serve()


def worker_app() -> "Flask":
    # If Python shuts down while Granian's threads run, Ctrl+C ends in a Rust panic. A worker has nothing to save.
    atexit.register(os._exit, 0)
    return create_app()


def parser() -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(prog="regression-sandbox", description="Serve Regression Sandbox.")
    options.add_argument(
        "--port", type=_port, default=os.environ.get("PORT", "8000"), help="default: $PORT, or 8000"
    )
    options.add_argument("--no-browser", dest="browser", action="store_false", help="do not open the browser")
    reach = options.add_mutually_exclusive_group()
    reach.add_argument(
        "--lan", action="store_true", help="serve the room, and print its address as a QR code"
    )
    reach.add_argument(
        "--host", default=LOOPBACK, help="the IPv4 address to listen on (default: %(default)s)"
    )
    workers = min(os.cpu_count() or 1, MOST_DEFAULT_WORKERS)
    options.add_argument("--workers", type=int, default=workers, help="processes (default: %(default)s)")
    commands = options.add_subparsers(dest="command", title="instead of serving")
    _add_publish_options(commands.add_parser("publish", help="write the app as a plain website"))
    return options


def _add_publish_options(options: argparse.ArgumentParser) -> None:
    options.description = (
        "Write the app as a website that needs no server. Zipped, it is a SCORM 1.2 package."
    )
    options.add_argument("folder", type=Path, help="a new folder, or one that this command wrote before")
    options.add_argument("--zip", type=Path, metavar="FILE", help="also write the SCORM package")
    options.add_argument("--title", default="Regression Sandbox", help="the package's name in a course")
    options.add_argument(
        "--lessons",
        type=lambda names: names.replace(",", " ").split(),
        metavar="A,B",
        help="the lessons to include, in order (default: all)",
    )
    options.add_argument(
        "--own-lessons",
        type=lambda folder: Path(folder).expanduser(),
        default=os.environ.get("SANDBOX_LESSONS") or None,
        metavar="FOLDER",
        help="a folder of your own lessons (default: $SANDBOX_LESSONS)",
    )


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: use a whole number from 1 to 65535")
    return int(text)


def _choose_room(port: int) -> list[str]:
    """The addresses to announce. The workers read the first from the environment."""
    if chosen := os.environ.get("SANDBOX_ROOM_URL"):
        return [chosen]
    if not (found := room_urls(port)):
        sys.exit("This computer is on no network, so there is no room to serve. Connect, or leave out --lan.")
    os.environ["SANDBOX_ROOM_URL"] = found[0]
    return found


def _check_port_is_free(host: str, port: int) -> None:
    """Granian shares a port with any other Granian on it, and the two would then split the requests."""
    try:
        socket.create_server((host, port)).close()
    except OSError as error:
        sys.exit(
            f"Cannot listen on {host}, port {port}: {error.strerror}.\n"
            f"If the port is in use, stop the other program or pick another: --port {port % 65535 + 1}"
        )


def _announce(host: str, port: int, room: list[str], open_browser: bool) -> None:
    """Waits for a worker to listen, so that the browser never opens on an error."""
    while not _is_listening(host, port):
        time.sleep(0.05)
    address = f"http://{host}:{port}/"
    print(f"Regression Sandbox is at {address}  (Ctrl+C stops it)")
    if room:
        print(f"Anyone on this network can open {' or '.join(room)}")
        segno.make_qr(room[0]).terminal()
    sys.stdout.flush()
    if open_browser:
        webbrowser.open(address)


def _is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


if __name__ == "__main__":
    main()
