"""Whether a port is free, and whether the server has begun to listen on it."""

import errno
import socket

LOOPBACK = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"
# Windows takes two seconds to report that nothing listens. A listener on this computer answers at once.
PROBE_SECONDS = 0.2


def local_address(host: str) -> str:
    """Where this computer's own browser finds a server that listens on `host`."""
    return LOOPBACK if host == EVERY_ADDRESS else host


def check_free(host: str, port: int) -> None:
    """Raises OSError if not. Granian would share a port with another Granian, and split the requests with it."""
    socket.create_server((host, port)).close()
    # macOS and Windows let one program listen on 0.0.0.0 and another on 127.0.0.1, with the same port.
    if is_listening(host, port):
        raise OSError(errno.EADDRINUSE, "Address already in use")


def is_listening(host: str, port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(PROBE_SECONDS)
        return probe.connect_ex((local_address(host), port)) == 0
