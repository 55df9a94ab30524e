"""The scene format's defaults as plain data, so that a page can complete a link's scene before Python has started."""

import msgspec
from msgspec.inspect import Field, ListType, StructType, Type, UnionType, type_info

from ..scene.schema import Scene


def scene_defaults() -> list[dict[str, object]]:
    """static/publish/linked-scene.js reads it."""
    return _shapes(type_info(Scene))


def _shapes(kind: Type) -> list[dict[str, object]]:
    """One for each struct that a value of this type, or an item of it, can be."""
    if isinstance(kind, ListType):
        return _shapes(kind.item_type)
    if isinstance(kind, UnionType):
        return [shape for member in kind.types for shape in _shapes(member)]
    if not isinstance(kind, StructType):
        return []
    return [
        {
            "tag": kind.tag,
            "defaults": {field.name: _default(field) for field in kind.fields if not field.required},
            "inner": {field.name: shapes for field in kind.fields if (shapes := _shapes(field.type))},
        }
    ]


def _default(field: Field) -> object:
    made = field.default_factory is not msgspec.NODEFAULT
    return msgspec.to_builtins(field.default_factory() if made else field.default)
