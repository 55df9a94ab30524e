"""Scenes and links for tests, written without the product's own code."""

import base64
import json
import zlib

import numpy as np

CONCRETE = (
    [0.35, 0.38, 0.40, 0.42, 0.45, 0.48, 0.50, 0.53, 0.55, 0.60],
    [51.2, 50.3, 46.1, 45.9, 41.0, 40.6, 36.2, 36.9, 31.8, 30.4],
)


def column(name, values, **more):
    kind = "text" if any(isinstance(value, str) for value in values) else "number"
    return {"kind": kind, "name": name, "values": list(values)} | more


def scene_of(x, y, **more):
    return {"version": 1, "columns": [column("x", x), column("y", y)]} | more


def cloud(rows):
    x, noise = np.random.default_rng(1).normal(size=(2, rows))
    return scene_of(x.tolist(), (x + noise).tolist(), title="Cloud")


def packed(value):
    return base64.urlsafe_b64encode(zlib.compress(json.dumps(value).encode())).decode().rstrip("=")


def unpacked(text):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))))


def number(text):
    """A number as the page prints it."""
    return float(text.replace("−", "-").replace(",", ""))


def holds(whole, part):
    """A later release may add fields, but must keep these."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part
