"""Quiz links are a stored format. The sample holds what commit 48a30aa asked; never edit it."""

import hashlib
import json
from pathlib import Path

import pytest

from app.learn.quiz import topics

SAMPLE = json.loads((Path(__file__).parents[1] / "data" / "stored" / "v1-quizzes.json").read_bytes())


def fingerprint(topic, question):
    """The data, and the value asked for or each choice's misconception in order. Wording may change."""
    scene = question.analysis.scene
    columns = [[column.name, column.unit, column.values] for column in scene.columns]
    asked = [choice.misconception for choice in question.choices]
    if question.blank:
        asked = [question.blank.label, round(question.blank.value, 6)]
    return f"{topic} {hashlib.sha256(json.dumps([columns, scene.query.at, asked]).encode()).hexdigest()[:8]}"


@pytest.mark.parametrize("link", SAMPLE)
def test_a_link_from_the_first_release_has_the_same_questions(link):
    seed, _, topic = link.removeprefix("quiz=").partition("&topic=")
    names = topics.topics_of(topic)
    asked = [fingerprint(name, topics.question(int(seed), name, at)) for at, name in enumerate(names)]
    assert ", ".join(asked) == SAMPLE[link]
