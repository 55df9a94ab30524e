"""Every endpoint and panel, at each size and with each kind of model."""

import asyncio
import statistics
import sys
import typing
from collections.abc import Iterator

from app.sandbox.tabs import TABS
from app.scene.schema import LayerName
from scripts.harness import Server

from . import markdown
from .client import post, repeat
from .inputs import fresh_table
from .large import peak_megabytes

MODELS: dict[str, dict[str, object]] = {
    "line": {},
    "degree 10": {"degree": 10},
    "log–log": {"x_transform": "log", "y_transform": "log"},
}
CASES = [(rows, 1, name) for rows in (10, 1000, 100_000) for name in MODELS] + [
    (100_000, 50, "50 predictors")
]


def _requests(rows: int, predictors: int, name: str) -> dict[str, bytes]:
    *x, y = fresh_table(rows, predictors)
    model = MODELS.get(name, {})
    # Ten rows cannot carry degree 10, and a refusal is not the work to time.
    model = {"degree": 7} if rows == 10 and "degree" in model else model
    named = {f"x{k}": values for k, values in enumerate(x)}
    body = model | {"x": named, "y": y}
    extras: dict[str, dict[str, object]] = {
        "predict": {"at": {key: [5] for key in named}},
        "calibrate": {"reading": 50},
    }
    columns = [
        {"kind": "number", "name": key, "values": values} for key, values in (named | {"y": y}).items()
    ]
    scene = {
        "version": 1,
        "columns": columns,
        "x": list(range(predictors)),
        "y": predictors,
        "model": model,
        "selected": [0],
    }
    return {
        **{
            f"/api/{path}": post(f"/api/{path}", body | extras.get(path, {}))
            for path in ("fit", "residuals", "predict", "calibrate", "influence")
        },
        "drag": post("/ui/frame", scene | {"layers": ["flags"]}),
        "drag, every layer": post("/ui/frame", scene | {"layers": typing.get_args(LayerName)}),
        **{path: post(f"/ui/{path}", scene) for path in ("preview", "map", "sse-contours")},
        **{
            f"{TABS[tab].label} tab": post(f"/ui/panel/{tab}", {"scene": scene})
            for tab in ("influence", "inference", "diagnostics", "predict", "working")
        },
    }


def table() -> Iterator[str]:
    columns = []
    for case in CASES:
        with Server(sys.executable, "-m", "app.cli", "--no-browser", "--workers", "1") as server:
            times = {
                name: asyncio.run(repeat(server.port, request, 30, most=3))
                for name, request in _requests(*case).items()
            }
            cells = {
                name: f"{1000 * statistics.median(taken):.{int(max(taken) < 0.01)}f}"
                for name, taken in times.items()
            }
            columns.append(cells | {"peak MB": f"{peak_megabytes(server):.0f}"})
    yield markdown.header("ms", [f"{rows:,}, {name}" for rows, _, name in CASES])
    for name in columns[0]:
        yield markdown.row([name, *(column[name] for column in columns)])
