"""The data that the benchmarks use."""

from typing import Any

import numpy as np

from .peers.common import points


def peers_scene(n: int, **more: object) -> dict[str, Any]:
    """The very points that the peers draw, on the same axes."""
    columns = [
        {"kind": "number", "name": name, "values": v.tolist()}
        for name, v in zip("xy", points(n), strict=True)
    ]
    return {
        "version": 1,
        "columns": columns,
        "view": {"x": [0, 20], "y": [0, 20]},
        "layers": ["flags"],
    } | more


def fresh_table(rows: int, predictors: int = 1) -> list[list[float]]:
    """Unseeded, so that nothing can be tuned to it. y is last. Many predictors are short, to fit in 20 MB."""
    random = np.random.default_rng()
    x = (
        random.integers(1, 100, (predictors, rows))
        if predictors > 5
        else random.lognormal(2, 0.6, (predictors, rows)).round(3)
    )
    y = 40 + x.mean(axis=0) + random.standard_t(5, rows).clip(-30, 30)
    return [*x.tolist(), y.round(3).tolist()]


def csv_of(rows: int, predictors: int = 2) -> bytes:
    header = ",".join([*(f"load {k + 1}" for k in range(predictors)), "wear"])
    lines = (",".join(map(str, row)) for row in zip(*fresh_table(rows, predictors), strict=True))
    return "\n".join([header, *lines]).encode()
