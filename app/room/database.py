"""The SQLite file that all of a server's workers share."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path

from .errors import RoomError
from .limits import MAX_FILE_BYTES

DEFAULT_FILE = "~/.regression-sandbox/rooms.sqlite"
LOCK_WAIT_SECONDS = 2
PAGE_BYTES = 4096

# With a write-ahead log, readers never wait, and a commit outlasts the process without waiting for the disk.
_SET_UP = f"""
PRAGMA page_size = {PAGE_BYTES};
PRAGMA max_page_count = {MAX_FILE_BYTES // PAGE_BYTES};
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;

CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    key_digest BLOB NOT NULL,
    opened_at REAL NOT NULL,
    joined INTEGER NOT NULL DEFAULT 0,
    asked INTEGER NOT NULL DEFAULT 0,
    question INTEGER,
    state TEXT NOT NULL DEFAULT 'closed',
    revision INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE IF NOT EXISTS questions (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (room, id)
);
CREATE TABLE IF NOT EXISTS phones (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    phone BLOB NOT NULL,
    minute INTEGER NOT NULL DEFAULT 0,
    sent_in_minute INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (room, phone)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS answers (
    number INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    question INTEGER NOT NULL,
    phone BLOB NOT NULL,
    answer TEXT NOT NULL,
    UNIQUE (room, question, phone)
);
"""


class Database:
    """Nothing is opened or created until it is first used."""

    def __init__(self, path: str) -> None:
        self._path = Path(path)
        self._of_thread = threading.local()

    @property
    def exists(self) -> bool:
        return self._path.expanduser().exists()

    @contextmanager
    def transaction(self, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        with self._connection() as connection, connection:
            # A transaction that first reads and then asks for the lock would fail without waiting for it.
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection

    def erase_log(self) -> None:
        """The log still holds copies of deleted rows."""
        with self._connection() as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            if not hasattr(self._of_thread, "connection"):
                self._of_thread.connection = self._connect()
            yield self._of_thread.connection
        except (sqlite3.OperationalError, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            message = f"The server cannot use its file of rooms (SANDBOX_ROOMS_FILE): {cause}."
            raise RoomError(HTTPStatus.SERVICE_UNAVAILABLE, message) from error

    def _connect(self) -> sqlite3.Connection:
        path = self._path.expanduser()
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite gives its log the same permissions as this file.
        path.touch(mode=0o600)
        if path.is_file():
            path.chmod(0o600)
        connection = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
        connection.row_factory = sqlite3.Row
        connection.executescript(_SET_UP)
        return connection
