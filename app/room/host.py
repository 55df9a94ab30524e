"""What a room's host does: ask, close, reveal, and see the answers."""

from http import HTTPStatus
from sqlite3 import Connection

import msgspec

from ..stats.errors import InputError
from .answers import Tally, tally
from .database import Database
from .errors import RoomError
from .limits import MAX_QUESTIONS
from .messages import NewQuestion, QuestionChange, RoomResults, Round
from .questions import AskedQuestion, PhoneQuestion, QuestionState, StoredQuestion, prepared
from .rooms import Room, find_question, hosted_room


def check_host(database: Database, code: str, key: str) -> None:
    with database.transaction() as connection:
        hosted_room(connection, code, key)


def ask(database: Database, code: str, key: str, asked: AskedQuestion) -> NewQuestion:
    # The fit is made before the lock is taken, so that no other room waits for it.
    question = prepared(asked)
    with database.transaction(writes=True) as connection:
        room = hosted_room(connection, code, key)
        if room.asked >= MAX_QUESTIONS:
            message = f"A room holds {MAX_QUESTIONS} questions at most. End it, and open another."
            raise RoomError(HTTPStatus.TOO_MANY_REQUESTS, message)
        if asked.again:
            _check_same_question(_asked_before(connection, room, asked.again), question.public)
        question.public.id = room.asked + 1
        connection.execute("UPDATE rooms SET asked = asked + 1 WHERE code = ?", (code,))
        _store(connection, room, question)
        _show(connection, room, question.public.id, "open")
    return NewQuestion(question.public.id)


def change(database: Database, code: str, key: str, wanted: QuestionChange) -> None:
    """An earlier question can come back with its answers, so a stray press of a clicker loses none."""
    updated = wanted.question and prepared(wanted.question)
    with database.transaction(writes=True) as connection:
        room = hosted_room(connection, code, key)
        if wanted.id:
            earlier = _asked_before(connection, room, wanted.id)
            if updated:
                _check_same_question(earlier, updated.public)
                updated.public.id, updated.public.again = earlier.id, earlier.again
                _store(connection, room, updated)
        _show(connection, room, wanted.id, wanted.state)


def results(database: Database, code: str, key: str) -> RoomResults:
    with database.transaction() as connection:
        room = hosted_room(connection, code, key)
        present, earlier = Round([], [], Tally()), None
        if room.question:
            question = find_question(connection, room, room.question)
            present = _round(connection, room, question, room.question)
            if again := question.public.again:
                earlier = _round(connection, room, question, again)
    return RoomResults(present.answers, present.numbers, present.tally, room.question, room.joined, earlier)


def _round(connection: Connection, room: Room, question: StoredQuestion, round_id: int) -> Round:
    # One row for all the answers: Python may switch threads at every row that SQLite returns.
    query = """
        SELECT json_group_array(number), json_group_array(json(answer))
        FROM (SELECT number, answer FROM answers WHERE room = ? AND question = ? ORDER BY number)
    """
    numbers, answers = map(msgspec.json.decode, connection.execute(query, (room.code, round_id)).fetchone())
    solution = question.solution if room.state == "revealed" else None
    return Round(answers, numbers, tally(question.public, answers, solution))


def _asked_before(connection: Connection, room: Room, question: int) -> PhoneQuestion:
    if question > room.asked:
        raise InputError(f"This room has no question {question}.")
    return find_question(connection, room, question).public


def _check_same_question(earlier: PhoneQuestion, later: PhoneQuestion) -> None:
    if (earlier.kind, earlier.choices) != (later.kind, later.choices):
        raise InputError(f"Question {earlier.id} is of another kind, or has other choices.")


def _store(connection: Connection, room: Room, question: StoredQuestion) -> None:
    row = (room.code, question.public.id, msgspec.json.encode(question))
    connection.execute("INSERT OR REPLACE INTO questions VALUES (?, ?, ?)", row)


def _show(connection: Connection, room: Room, question: int | None, state: QuestionState) -> None:
    update = "UPDATE rooms SET question = ?, state = ?, revision = revision + 1 WHERE code = ?"
    connection.execute(update, (question, state, room.code))
