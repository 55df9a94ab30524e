"""The bodies of the room's requests and replies. docs/rooms.md describes them."""

from typing import Any

from msgspec import Struct

from ..scene.schema import Strict
from .answers import Tally
from .questions import AskedQuestion, PhoneQuestion, QuestionId, QuestionState, Solution


class NewRoom(Struct):
    code: str
    host_key: str


class NewQuestion(Struct):
    id: int


class QuestionChange(Strict, kw_only=True):
    id: QuestionId | None  # the question that phones are to see, if any
    state: QuestionState = "closed"
    question: AskedQuestion | None = None  # replaces its plot, as when a point has moved


class PhoneView(Struct):
    question: PhoneQuestion | None = None  # while it is open
    closed: PhoneQuestion | None = None
    solution: Solution | None = None  # once it is revealed


class SentAnswer(Strict, kw_only=True):
    question: int
    answer: Any


class Receipt(Struct):
    slope: str  # of a line


class Round(Struct):
    answers: list[Any]
    numbers: list[int]  # each answer keeps its number when it is replaced
    tally: Tally


class RoomResults(Round):
    question: int | None
    joined: int
    earlier: Round | None
