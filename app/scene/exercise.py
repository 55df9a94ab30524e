"""Refuses whatever would give away the answer to an exercise."""

from ..stats.errors import UndefinedError
from .schema import HiddenPart, Scene


def require_shown(scene: Scene, feature: str, *parts: HiddenPart) -> None:
    if scene.hides(*parts):
        raise UndefinedError(f"{feature} would show what this exercise hides.")
