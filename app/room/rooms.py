"""Opening and ending rooms, and finding one by its code."""

import hashlib
import secrets
import time
from contextlib import suppress
from http import HTTPStatus
from sqlite3 import Connection
from typing import NamedTuple

import msgspec

from .database import Database
from .errors import RoomError
from .limits import LIFETIME_SECONDS, MAX_NEW_ROOMS_A_MINUTE, MAX_ROOMS
from .messages import NewRoom
from .questions import QuestionState, StoredQuestion

# Without vowels a code spells no word, and no letter looks like a digit.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 6
EXPIRY_CHECK_SECONDS = 60


class Room(NamedTuple):
    code: str
    key_digest: bytes
    opened_at: float
    joined: int
    asked: int
    question: int | None
    state: QuestionState
    revision: int  # rises whenever phones have something new to see


def digest(secret: str) -> bytes:
    """These secrets are long and random, so a quick hash is enough."""
    return hashlib.sha256(secret.encode()).digest()


def find_room(connection: Connection, code: str) -> Room:
    query = "SELECT * FROM rooms WHERE code = ? AND opened_at > ?"
    if row := connection.execute(query, (code, time.time() - LIFETIME_SECONDS)).fetchone():
        return Room(**row)
    raise RoomError(HTTPStatus.NOT_FOUND, "There is no room with this code. It may have ended.")


def hosted_room(connection: Connection, code: str, key: str) -> Room:
    room = find_room(connection, code)
    if not secrets.compare_digest(digest(key), room.key_digest):
        status = HTTPStatus.FORBIDDEN if key else HTTPStatus.UNAUTHORIZED
        raise RoomError(status, "Only the room's host may do this.")
    return room


def find_question(connection: Connection, room: Room, question: int) -> StoredQuestion:
    query = "SELECT content FROM questions WHERE room = ? AND id = ?"
    (content,) = connection.execute(query, (room.code, question)).fetchone()
    return msgspec.json.decode(content, type=StoredQuestion)


def open_room(database: Database, first_letter: str) -> NewRoom:
    """A replica starts its codes with a letter of its own, which a proxy routes by."""
    delete_expired(database)
    now, key = time.time(), secrets.token_urlsafe(32)
    with database.transaction(writes=True) as connection:
        counts = "SELECT count(*), total(opened_at > ?) FROM rooms"
        rooms, recent = connection.execute(counts, (now - 60,)).fetchone()
        if rooms >= MAX_ROOMS:
            message = f"This server has its limit of {MAX_ROOMS:,} rooms. Try again when one has ended."
            raise RoomError(HTTPStatus.TOO_MANY_REQUESTS, message)
        if recent >= MAX_NEW_ROOMS_A_MINUTE:
            message = f"This server opens {MAX_NEW_ROOMS_A_MINUTE} rooms a minute at most. Try again shortly."
            raise RoomError(HTTPStatus.TOO_MANY_REQUESTS, message)
        insert = "INSERT OR IGNORE INTO rooms (code, key_digest, opened_at) VALUES (?, ?, ?)"
        while True:
            code = first_letter + "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            code = code[:CODE_LENGTH]
            if connection.execute(insert, (code, digest(key), now)).rowcount:
                return NewRoom(code, key)


def end_room(database: Database, code: str, key: str) -> None:
    with database.transaction(writes=True) as connection:
        hosted_room(connection, code, key)
        connection.execute("DELETE FROM rooms WHERE code = ?", (code,))
    database.erase_log()


def delete_expired(database: Database) -> None:
    with database.transaction(writes=True) as connection:
        query = "DELETE FROM rooms WHERE opened_at <= ?"
        deleted = connection.execute(query, (time.time() - LIFETIME_SECONDS,)).rowcount
    if deleted:
        database.erase_log()


def keep_deleting_expired(database: Database) -> None:
    """For a thread of its own, so that old answers go even if nobody opens another room."""
    while True:
        # If the file cannot be used now, the next request for a room says so.
        with suppress(RoomError, OSError):
            if database.exists:
                delete_expired(database)
        time.sleep(EXPIRY_CHECK_SECONDS)
