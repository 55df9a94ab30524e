"""A one-sentence definition of each technical word that the pages use."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec


class Entry(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    definition: str


@cache
def glossary() -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for path in sorted((Path(__file__).parent / "definitions").glob("*.toml")):
        entries |= msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), dict[str, Entry])
    return entries
