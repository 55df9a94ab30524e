"""The page's types are made from the Python structs."""

from scripts.wire_types import TARGET, wire_types


def test_the_page_s_types_are_up_to_date():
    assert TARGET.read_text(encoding="utf-8") == wire_types(), "Run: python -m scripts.wire_types"
