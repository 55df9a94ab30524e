"""Runs the product beside its peers, on loopback, and prints Markdown tables."""

import argparse
import os
import sys
from pathlib import Path

from scripts.environment import ROOT

# As the server has it. It must be set before numpy loads.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", help="some of: drag, layers, network, load, hall, core, large, wide"
    )
    parser.add_argument(
        "--peers", type=Path, default=ROOT.parent / "shared" / "peers", help="the peers' folder"
    )
    options = parser.parse_args()
    if not (options.peers / "drag.py").exists():
        parser.error(f"the peers are not in {options.peers}")
    sys.path.append(str(options.peers))

    from . import core, crowd, dragging, large, wide
    from .peers import Peers

    peers = Peers(options.peers)
    parts = {
        "drag": lambda: dragging.against_peers(peers),
        "layers": dragging.with_layers,
        "network": dragging.on_the_network,
        "load": lambda: crowd.fit_rate(peers),
        "hall": crowd.lecture_hall,
        "core": core.against_statsmodels,
        "large": large.through_the_page,
    }
    if unknown := set(options.parts) - {*parts, "wide"}:
        parser.error(f"there is no part called {unknown.pop()}")
    chosen = options.parts or [*parts, "wide"]
    print("| Work | Target | Measured |\n|---|---|---|")
    for name, part in parts.items():
        for row in part() if name in chosen else ():
            print(f"| {' | '.join(row)} |", flush=True)
    if "wide" in chosen:
        print()
        for line in wide.table():
            print(line, flush=True)


if __name__ == "__main__":
    main()
