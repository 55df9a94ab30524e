"""The questions of an order, version by version."""

import hashlib
from collections.abc import Iterator

from ..explain.encoding import encode
from ..learn.quiz.plots import scatter
from ..learn.quiz.seeded_random import SeededRandom
from ..learn.quiz.topics import GROUPS, TOPICS, clear_question
from ..scene.validate import check_in_use
from ..stats.errors import InputError, UndefinedError
from .images import scatter_image
from .items import Item, own_item, quiz_item
from .order import DEFAULT_TITLE, Order
from .own_data import OwnData
from .own_questions import OWN_TOPICS
from .user_text import as_plain_text

QUIZ_TOPICS = [name for names in GROUPS.values() for name in names]
ALL_TOPICS = [*QUIZ_TOPICS, *OWN_TOPICS]


class QuestionSet:
    """Raises InputError, or UndefinedError with the reason why the scene cannot carry a question.

    A question depends on the seed, its topic and its version alone. More versions or topics leave it as it is.
    """

    def __init__(self, order: Order) -> None:
        if unknown := [name for name in order.topics if name not in ALL_TOPICS]:
            raise InputError(f"There is no topic “{unknown[0]}”. The topics are {', '.join(ALL_TOPICS)}.")
        if not order.topics:
            raise InputError("Choose at least one question.")
        self.seed, self.versions = order.seed, order.versions
        self.title = as_plain_text(order.title).strip() or DEFAULT_TITLE
        self._quiz_topics = [name for name in QUIZ_TOPICS if name in order.topics]
        self._own_topics = [name for name in OWN_TOPICS if name in order.topics]
        self._own_data = self._read_scene(order) if self._own_topics else None
        own = [(item.data, item.question.prompt) for item in self._own_items(1)]
        questions = _digest([self.seed, self._quiz_topics, self._own_topics, own])
        # It matches papers to their key, and is too short to give the seed away.
        self.code = questions[:4].upper()
        # Canvas may replace a quiz that has the identifier of an earlier import, so each different set has its own.
        self.identifier = f"rs{_digest([questions, self.title, self.versions])[:16]}"

    def version(self, number: int) -> list[Item]:
        """Versions count from 1."""
        items = [
            quiz_item(name, TOPICS[name].title, number, clear_question(name, self._random(name, number)))
            for name in self._quiz_topics
        ]
        return items + list(self._own_items(number))

    def by_version(self) -> list[list[Item]]:
        return [self.version(number) for number in range(1, self.versions + 1)]

    def by_topic(self) -> list[list[Item]]:
        return [list(items) for items in zip(*self.by_version(), strict=True)]

    def _own_items(self, version: int) -> Iterator[Item]:
        if not self._own_data:
            return
        sample = self._own_data.sample(self._random("data", version))
        figure = scatter_image(scatter(sample.analysis, with_line=False))
        for name in self._own_topics:
            question = OWN_TOPICS[name].make(sample, self._random(name, version))
            yield own_item(name, OWN_TOPICS[name].title, version, question, figure, sample.table)

    def _read_scene(self, order: Order) -> OwnData:
        if not order.scene:
            raise InputError(f"The topic “{self._own_topics[0]}” needs a scene.")
        data = OwnData(check_in_use(order.scene))
        for name in self._own_topics:
            if reason := OWN_TOPICS[name].obstacle(data):
                raise UndefinedError(reason)
        return data

    def _random(self, topic: str, version: int) -> SeededRandom:
        # Hashed, so that no quiz link shows a homework question with its answer.
        return SeededRandom(int(_digest([self.seed, topic, version]), 16))


def _digest(values: list[object]) -> str:
    return hashlib.sha256(encode(values)).hexdigest()
