"""Runs the product beside its peers, on loopback, and prints the tables of docs/speed.md."""

import argparse
import os
from collections.abc import Iterator

# As the server has it. It must be set before numpy loads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from . import busy, core, crowd, dragging, endpoints, homework, large, markdown, published, room, undo

# These share one table.
OTHER_WORK = {
    "layers": dragging.with_layers,
    "network": dragging.on_the_network,
    "load": crowd.fit_rate,
    "hall": crowd.lecture_hall,
    "room": room.thousand_phones,
    "busy": busy.beside_heavy_work,
    "core": core.against_statsmodels,
    "large": large.through_the_page,
    "undo": undo.after_many_drags,
    "files": large.wide_files,
    "homework": homework.in_each_format,
}
PARTS = ["drag", *OTHER_WORK, "published", "endpoints"]


def report(parts: list[str]) -> Iterator[str]:
    if "drag" in parts:
        yield "\n## A drag\n"
        yield from dragging.table()
    if chosen := [measure for name, measure in OTHER_WORK.items() if name in parts]:
        yield "\n## Other work\n"
        yield markdown.header("Work", ["Regression Sandbox", "Peer"])
        for measure in chosen:
            yield from map(markdown.row, measure())
    if "published" in parts:
        yield "\n## A published site\n"
        yield from published.table()
    if "endpoints" in parts:
        yield "\n## Every endpoint and panel\n"
        yield from endpoints.table()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", default=PARTS, help=f"some of: {', '.join(PARTS)} (default: all)")
    parts = parser.parse_args().parts
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    for line in report(parts):
        print(line, flush=True)


if __name__ == "__main__":
    main()
