"""What the page for setting homework is given."""

from ..learn.quiz.seeded_random import SeededRandom
from ..learn.quiz.topics import GROUPS, LARGEST_SEED, TOPICS
from ..scene.schema import Scene
from ..scene.validate import check_in_use
from ..stats.errors import UndefinedError
from . import order
from .formats import render_homework
from .own_data import OwnData
from .own_questions import OWN_TOPICS, obstacles
from .question_set import QuestionSet

TICKED_AT_FIRST = ("slope", "prediction", "residual-value", "removal", "leverage")


def context() -> dict[str, object]:
    return {
        "groups": GROUPS,
        "topics": TOPICS,
        "own_topics": OWN_TOPICS,
        "ticked": TICKED_AT_FIRST,
        "title": order.DEFAULT_TITLE,
        "versions": order.DEFAULT_VERSIONS,
        "most_versions": order.MOST_VERSIONS_ON_PAGE,
        "largest_seed": LARGEST_SEED,
    }


def offer(scene: Scene) -> order.SceneOffer:
    try:
        data = OwnData(check_in_use(scene))
        data.sample(SeededRandom(0))
    except UndefinedError as reason:
        return order.SceneOffer(
            f"“{scene.title}”" if scene.title else "Your data", False, list(OWN_TOPICS), str(reason)
        )
    refused = obstacles(data)
    return order.SceneOffer(data.description, True, list(refused), " ".join(dict.fromkeys(refused.values())))


def preview(asked: order.PreviewRequest) -> str:
    work = QuestionSet(asked.order)
    return render_homework(
        "preview.html", work=work, items=work.version(asked.version), answers=asked.answers
    )
