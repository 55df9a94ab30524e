"""Writing 200 versions of every kind of question, as the command does, less Python's start."""

import time
from collections.abc import Iterator

from app.content import library
from app.homework.formats import FORMATS
from app.homework.order import Order
from app.homework.question_set import ALL_TOPICS, QuestionSet

from .markdown import Row

VERSIONS = 200


def in_each_format() -> Iterator[Row]:
    order = Order(topics=ALL_TOPICS, versions=VERSIONS, seed=1, scene=library.find("scenarios/influential"))
    for name in ("canvas", "moodle", "print"):
        start = time.perf_counter()
        size = len(FORMATS[name].write(QuestionSet(order)))
        took = time.perf_counter() - start
        yield Row(
            f"{VERSIONS} versions of {len(ALL_TOPICS)} questions, {name}",
            f"{took:.1f} s, {size / 1e6:.0f} MB",
        )
