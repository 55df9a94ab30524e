"""Writes static/wire.d.ts: the type of each reply that the page reads, from the routes' annotations."""

import dataclasses
import re
import typing
from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from app import create_app
from app.explain.figures import Figure
from app.room import messages
from app.scene.schema import Column, LayerName, TabName
from app.stats.arrays import Floats, Indices

from .environment import ROOT

TARGET = ROOT / "static" / "wire.d.ts"
# A room's routes share their paths, so the page names these types itself.
ROOM_REPLIES = (
    messages.NewRoom,
    messages.NewQuestion,
    messages.PhoneView,
    messages.Receipt,
    messages.RoomResults,
)
_SIMPLE: dict[object, str] = {
    **dict.fromkeys((int, float), "number"),
    **dict.fromkeys((str, bytes), "string"),
    # No script knows the names of the layers or the tabs, so adding one leaves this file as it is.
    **dict.fromkeys((LayerName, TabName), "string"),
    bool: "boolean",
    type(None): "null",
    Any: "unknown",
    Floats: "(number | null)[]",
    Indices: "number[]",
}


class Declarations(dict[str, str]):
    """By name, the interfaces that the types met so far need."""

    def type_of(self, hint: Any) -> str:
        origin, arguments = typing.get_origin(hint), typing.get_args(hint)
        if hint in _SIMPLE:
            return _SIMPLE[hint]
        if hint == Figure:
            return "Figure"
        if hint == Column:
            return self._declare("Column", *arguments)
        if origin is None:
            # A file's columns are not a scene's, and all these names are global.
            prefix = "Import" if hint.__module__.startswith("app.tables") else ""
            return self._declare(prefix + hint.__name__, hint)
        if origin is Literal:
            return " | ".join(msgspec.json.encode(value).decode() for value in arguments)
        if origin is tuple:
            return f"[{', '.join(map(self.type_of, arguments))}]"
        if origin is dict:
            return f"Record<string, {self.type_of(arguments[1])}>"
        return self._any_of([hint] if origin is list else arguments)

    def _any_of(self, hints: Sequence[Any]) -> str:
        """Lists of different things become one list of any of them."""
        if all(typing.get_origin(hint) is list for hint in hints):
            item = self._any_of([typing.get_args(hint)[0] for hint in hints])
            return f"({item})[]" if " " in item else f"{item}[]"
        return " | ".join(dict.fromkeys(map(self.type_of, hints)))

    def _declare(self, name: str, *kinds: Any) -> str:
        """Several kinds become one interface, since the page's actions treat all columns alike."""
        members = [self._fields(kind) for kind in kinds]
        lines = []
        for key in dict.fromkeys(key for member in members for key in member):
            hints = [member[key] for member in members if key in member]
            optional = "" if all(key in member for member in members) else "?"
            lines.append(f"  {key}{optional}: {self._any_of(hints)};\n")
        declaration = f"interface {name} {{\n{''.join(lines)}}}\n"
        assert self.setdefault(name, declaration) == declaration, f"Two types are called {name}."
        return name

    @staticmethod
    def _fields(kind: Any) -> dict[str, Any]:
        """By their names in the JSON. A field that may be left out ends in a question mark, and is never null."""
        hints = typing.get_type_hints(kind)
        if dataclasses.is_dataclass(kind):
            return hints
        config = kind.__struct_config__
        fields = {config.tag_field: Literal[config.tag]} if config.tag else {}
        for field in msgspec.structs.fields(kind):
            hint, omitted = hints[field.name], config.omit_defaults and not field.required
            if omitted and field.default is None:
                hint = typing.get_args(hint)[0]
            fields[field.encode_name + ("?" if omitted else "")] = hint
        return fields


def wire_types() -> str:
    app, declared, replies = create_app(), Declarations(), []
    for rule in app.url_map.iter_rules():
        view = app.view_functions[rule.endpoint]
        if hasattr(view, "__wrapped__") and rule.rule.startswith(("/ui/", "/api/import")):
            path = re.sub("<.*>", "${string}", rule.rule[1:])
            key = f"[path: `{path}`]" if rule.arguments else f'"{path}"'
            replies.append(f"  {key}: {declared.type_of(typing.get_type_hints(view)['return'])};\n")
    for reply in ROOM_REPLIES:
        declared.type_of(reply)
    heading = "// Written by `python -m scripts.wire_types`, from the Python structs. Do not edit it.\n"
    return "".join(
        [heading, f"interface Replies {{\n{''.join(sorted(replies))}}}\n", *sorted(declared.values())]
    )


if __name__ == "__main__":
    TARGET.write_text(wire_types(), encoding="utf-8")
