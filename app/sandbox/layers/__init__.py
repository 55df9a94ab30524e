"""The switches of the Show menu. Each name in the scene's `LayerName` has a module here, with its `LAYER`."""

from importlib import import_module
from typing import get_args

from ...scene.schema import LayerName
from ..drawing import Layer

LAYERS: dict[str, Layer] = {name: import_module(f".{name}", __name__).LAYER for name in get_args(LayerName)}
