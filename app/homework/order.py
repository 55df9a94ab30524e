"""What an instructor asks for, and what the page is told. The routes import only this until they are used."""

from typing import Annotated

from msgspec import Meta, Struct

from ..learn.quiz.topics import LARGEST_SEED
from ..scene.schema import Name, Scene, Strict

DEFAULT_TITLE = "Regression homework"
DEFAULT_VERSIONS = 10
# A request holds a server's thread for some seconds, so only the command may ask for more.
MOST_VERSIONS_ON_PAGE = 200
MOST_VERSIONS = 1000


class Order(Strict, kw_only=True):
    topics: Annotated[list[Name], Meta(max_length=100)]
    versions: Annotated[int, Meta(ge=1, le=MOST_VERSIONS_ON_PAGE)] = DEFAULT_VERSIONS
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)]
    title: Name = ""
    scene: Scene | None = None  # for the topics on the instructor's own data


class PreviewRequest(Strict, kw_only=True):
    order: Order
    version: Annotated[int, Meta(ge=1, le=MOST_VERSIONS_ON_PAGE)]
    answers: bool = False


class SceneOffer(Struct):
    """What can be asked about a scene."""

    description: str
    usable: bool
    refused: list[str]  # the topics that it cannot carry
    reason: str
