"""Links that name a gallery data set."""

import hashlib
import json

import pytest

from app.content import library

# Stored links hold only these names. Add to the list, and never change an entry.
RELEASED = {
    "anscombe-1": "749d13a1502a",
    "anscombe-2": "e85b165240ac",
    "anscombe-3": "c2d2db0b27ce",
    "anscombe-4": "7b109571daf5",
    "animals": "bb69ca1f4aa0",
    "cyg-ob1": "2266fd50c23f",
    "datasaurus": "c6e555066296",
    "galton": "bd5705e127bd",
    "penguins": "6741db8f5ee1",
    "stack-loss": "fcfc7c860a4b",
    "stopping-distances": "1fbdcb529058",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_data_set_never_changes(name):
    table = [[column.name, column.unit, column.values] for column in library.scene("gallery", name).columns]
    assert hashlib.sha256(json.dumps(table).encode()).hexdigest()[:12] == RELEASED[name]


def test_an_unchanged_data_set_is_named_and_opens_whole(client):
    scene = client.get("/ui/library/gallery/penguins").json | {
        "layers": ["groups"],
        "colour": None,
        "excluded": [3],
    }
    short = client.post("/ui/short-scene", json=scene).json["stored"]
    assert short["gallery"] == "penguins"
    assert len(json.dumps(short)) < 200
    assert client.post("/ui/scene", json=short).json == scene


def test_a_changed_data_set_travels_whole(client):
    scene = client.get("/ui/library/gallery/penguins").json
    scene["columns"][0]["values"][0] += 1
    short = client.post("/ui/short-scene", json=scene).json["stored"]
    assert "gallery" not in short
    assert client.post("/ui/scene", json=short).json == scene


def test_an_unknown_name_is_refused(client):
    assert (
        "no data set"
        in client.post("/ui/scene", json={"version": 1, "gallery": "../x"}).json["error"]["message"]
    )
