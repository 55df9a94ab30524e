"""Which queue a request waits in. Work waits only behind work of its own kind and size."""

from enum import Enum, auto

from ..limits import MAX_QUICK_BYTES


class Queue(Enum):
    PAGES = auto()
    ROOMS = auto()
    FITS = auto()
    SMALL_JOBS = auto()
    LARGE_JOBS = auto()


# One large job can take most of a worker's memory. More threads would not be quicker either, since
# Python runs one at a time. Pages have several, because the first to ask for Plotly waits for its compression.
THREADS = {Queue.PAGES: 4, Queue.ROOMS: 1, Queue.FITS: 1, Queue.SMALL_JOBS: 1, Queue.LARGE_JOBS: 1}

MOST_SMALL_JOB_BYTES = 256 * 2**10
# 100,000 points at full precision.
MOST_FIT_BYTES = 4 * 2**20

# These can be slow however short the request is.
JOBS = (
    "/api/import",
    "/api/influence",
    "/ui/export/",
    "/ui/panel/diagnostics",
    "/ui/panel/influence",
    "/ui/qr",
    "/ui/simulate/",
)
# A person who drags a point waits for these.
FITS = ("/api/fit", "/api/predict", "/api/calibrate", "/ui/frame", "/ui/preview")


def queue_for(method: str, path: str, body_size: int) -> Queue | None:
    """None if the request is so quick that it should be answered at once."""
    # These may wait for a lock or the disk, and a hall's phones must not delay its pages.
    if path.startswith("/rooms"):
        return Queue.ROOMS
    if method in ("GET", "HEAD"):
        return Queue.PAGES
    if body_size <= MAX_QUICK_BYTES and not path.startswith(JOBS):
        return None
    if body_size <= MOST_FIT_BYTES and path in FITS:
        return Queue.FITS
    return Queue.SMALL_JOBS if body_size <= MOST_SMALL_JOB_BYTES else Queue.LARGE_JOBS
