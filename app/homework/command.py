"""The work of `regression-sandbox questions`."""

import secrets
from argparse import Namespace
from pathlib import Path

import msgspec

from ..learn.quiz.topics import LARGEST_SEED
from ..scene.schema import Scene
from ..stats.errors import InputError
from .formats import FORMATS
from .order import DEFAULT_VERSIONS, MOST_VERSIONS, Order
from .own_questions import OWN_TOPICS
from .page import offer
from .question_set import QUIZ_TOPICS, QuestionSet


def order_from(options: Namespace) -> Order:
    versions = DEFAULT_VERSIONS if options.versions is None else options.versions
    if not 1 <= versions <= MOST_VERSIONS:
        raise InputError(f"--versions must be from 1 to {MOST_VERSIONS}.")
    seed = secrets.randbelow(LARGEST_SEED) if options.seed is None else options.seed
    if not 0 <= seed <= LARGEST_SEED:
        raise InputError("--seed must be a whole number of nine digits at most.")
    scene = _read_scene(options.scene) if options.scene else None
    topics = _default_topics(scene) if options.topics is None else options.topics
    return Order(topics=topics, versions=versions, seed=seed, title=options.title, scene=scene)


def _read_scene(path: Path) -> Scene:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Scene)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not a scene file that the sandbox saved. {error}") from None


def _default_topics(scene: Scene | None) -> list[str]:
    """Every kind of quiz question, or else all that the scene can carry."""
    if not scene:
        return QUIZ_TOPICS
    offered = offer(scene)
    if not offered.usable:
        raise InputError(offered.reason)
    return [name for name in OWN_TOPICS if name not in offered.refused]


def write_questions(order: Order, format_name: str, out: Path) -> str:
    """Returns a sentence on what was written."""
    out.write_bytes(FORMATS[format_name].write(QuestionSet(order)))
    return (
        f"Wrote {out}, with seed {order.seed}. Versions: {order.versions}. Topics: {', '.join(order.topics)}."
    )
