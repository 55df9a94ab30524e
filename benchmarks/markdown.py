"""The tables, in the form that docs/speed.md has them."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    ours: str
    peer: str = "—"


def row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def header(first: str, others: list[str]) -> str:
    return f"{row([first, *others])}\n|---{'|--:' * len(others)}|"
