"""Starts Granian and its workers."""

import atexit
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from .. import create_app
from .news import MOST_WAITING

if TYPE_CHECKING:
    from .front import Front

# Each connection is an open file, and a macOS terminal allows 256. This is the most that macOS grants.
OPEN_FILES = 10_240
# How long a job's thread may keep Python from a drag. A fit waits this long several times; the default is 5 ms.
SWITCH_SECONDS = 0.0005


def serve(host: str, port: int, workers: int, on_startup: Callable[[], None]) -> None:
    # The workers already use every core. This must be set before they import numpy.
    for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[variable] = "1"
    # glibc would keep a large request's memory once for each thread.
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")
    allow_open_files()

    server = Granian(
        f"{__name__}:worker_app",
        factory=True,
        interface=Interfaces.RSGI,
        address=host,
        port=port,
        workers=workers,
        backlog=2048,
        # Granian counts the phones that wait for news, and these must leave room for other requests.
        backpressure=MOST_WAITING + 1024,
        # When a whole class arrives at once, let requests wait. By default they are refused after a second.
        backpressure_timeout=10_000,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
        log_level=LogLevels.error,
    )
    server.on_startup(on_startup)
    server.serve()


def worker_app() -> "Front":
    # Imported here, so that only the workers load Flask and numpy.
    from ..web.room import start_deleting_expired
    from .front import Front

    # If Python shuts down while Granian's threads run, Ctrl+C ends in a Rust panic. A worker has nothing to save.
    atexit.register(os._exit, 0)
    sys.setswitchinterval(SWITCH_SECONDS)
    app = create_app()
    start_deleting_expired(app)
    return Front(app)


def allow_open_files() -> None:
    """The workers inherit the limit. Windows has none for sockets."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
