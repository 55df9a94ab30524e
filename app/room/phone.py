"""What a phone does: join, follow the question, and answer it."""

import re
import time
from http import HTTPStatus
from sqlite3 import Connection

import msgspec

from ..stats.errors import InputError
from .answers import checked_answer, slope_text
from .database import Database
from .errors import RoomError
from .limits import MAX_ANSWERS_A_MINUTE, MAX_PHONES
from .messages import PhoneView, Receipt, SentAnswer
from .rooms import Room, digest, find_question, find_room

_PARTICIPANT = re.compile(r"[A-Za-z0-9-]{20,64}")


def revision(database: Database, code: str) -> str:
    """Changes whenever the view does. Most of a phone's requests need no more than this."""
    with database.transaction() as connection:
        return str(find_room(connection, code).revision)


def view(database: Database, code: str) -> PhoneView:
    with database.transaction() as connection:
        room = find_room(connection, code)
        if not room.question:
            return PhoneView()
        question = find_question(connection, room, room.question)
    if room.state == "open":
        return PhoneView(question=question.public)
    return PhoneView(closed=question.public, solution=question.solution if room.state == "revealed" else None)


def join(database: Database, code: str, participant: str) -> None:
    with database.transaction(writes=True) as connection:
        _joined_phone(connection, find_room(connection, code), participant)


def answer(database: Database, code: str, participant: str, sent: SentAnswer) -> Receipt:
    """The answer is committed before the reply is sent, and it replaces the phone's earlier one."""
    with database.transaction(writes=True) as connection:
        room = find_room(connection, code)
        phone = _joined_phone(connection, room, participant)
        if not 1 <= sent.question <= room.asked:
            raise InputError(f"This room has no question {sent.question}.")
        question = find_question(connection, room, sent.question).public
        checked = checked_answer(question, sent.answer)
        row = (code, question.id, phone, msgspec.json.encode(checked).decode())
        if room.question == question.id and room.state == "open":
            _count_toward_rate(connection, room, phone)
            connection.execute(
                """INSERT INTO answers (room, question, phone, answer) VALUES (?, ?, ?, ?)
                ON CONFLICT (room, question, phone) DO UPDATE SET answer = excluded.answer""",
                row,
            )
        else:
            # A phone that never got its reply sends the same answer again. That one came in time.
            query = "SELECT 1 FROM answers WHERE room = ? AND question = ? AND phone = ? AND answer = ?"
            if not connection.execute(query, row).fetchone():
                raise RoomError(
                    HTTPStatus.CONFLICT, "Too late: the question closed before this answer arrived."
                )
    return Receipt(slope_text(question, checked))


def _joined_phone(connection: Connection, room: Room, participant: str) -> bytes:
    """A digest with the code in it, so that the file cannot follow a phone from one room to another."""
    if not _PARTICIPANT.fullmatch(participant):
        raise InputError("A participant is 20 to 64 random letters, digits or hyphens.")
    phone = digest(room.code + participant)
    if connection.execute(
        "INSERT OR IGNORE INTO phones (room, phone) VALUES (?, ?)", (room.code, phone)
    ).rowcount:
        if room.joined >= MAX_PHONES:
            raise RoomError(HTTPStatus.FORBIDDEN, f"This room is full: it holds {MAX_PHONES:,} phones.")
        connection.execute("UPDATE rooms SET joined = joined + 1 WHERE code = ?", (room.code,))
    return phone


def _count_toward_rate(connection: Connection, room: Room, phone: bytes) -> None:
    update = """
        UPDATE phones
        SET sent_in_minute = CASE minute WHEN :minute THEN sent_in_minute + 1 ELSE 1 END, minute = :minute
        WHERE room = :room AND phone = :phone AND (minute != :minute OR sent_in_minute < :most)
    """
    minute = int(time.time() - room.opened_at) // 60
    values = {"minute": minute, "room": room.code, "phone": phone, "most": MAX_ANSWERS_A_MINUTE}
    if not connection.execute(update, values).rowcount:
        message = f"A phone may answer {MAX_ANSWERS_A_MINUTE} times a minute. Wait a moment."
        raise RoomError(HTTPStatus.TOO_MANY_REQUESTS, message)
