"""Short links, QR codes, and the stored samples that every later release must open."""

import json
from pathlib import Path

import msgspec
import pytest

from app.content import library
from app.export.link import qr_code
from app.scene import schema
from tests.support.scenes import holds, packed, scene_of, unpacked

ROOT = Path(__file__).parents[2]
STORED = ROOT / "tests" / "data" / "stored"
SAMPLE = json.loads((STORED / "v1.sandbox.json").read_text(encoding="utf-8"))
SHORT = json.loads((STORED / "v1-defaults.json").read_text(encoding="utf-8"))
ADDITIONS = json.loads((STORED / "v1-additions.json").read_text(encoding="utf-8"))
ROOM = "http://192.168.100.100:8000/#v1="


@pytest.mark.parametrize("stored", [SAMPLE, *ADDITIONS])
def test_the_stored_file_opens_whole(client, stored):
    assert holds(client.post("/ui/scene", json=stored).json, stored)


def test_the_stored_link_opens_whole(client):
    link = (STORED / "v1-link.txt").read_text(encoding="utf-8").strip()
    assert holds(client.post("/ui/scene", json=unpacked(link.partition("#v1=")[2])).json, SAMPLE)


def test_the_defaults_that_short_links_rely_on_have_not_changed(client):
    assert holds(client.post("/ui/scene", json=scene_of([], [])).json, SHORT)


def test_the_format_page_names_every_field():
    page = (ROOT / "docs" / "scene-format.md").read_text(encoding="utf-8")
    structs = [it for it in vars(schema).values() if isinstance(it, type) and issubclass(it, msgspec.Struct)]
    assert [name for struct in structs for name in struct.__struct_fields__ if f"{name}`" not in page] == []


@pytest.mark.parametrize("scene", [SAMPLE, SHORT, *ADDITIONS])
def test_a_shortened_scene_opens_as_the_same_scene(client, scene):
    short = client.post("/ui/short-scene", json=scene).json["stored"]
    assert client.post("/ui/scene", json=short).json == client.post("/ui/scene", json=scene).json


def test_a_shortened_scene_has_no_defaults(client):
    assert client.post("/ui/short-scene", json=SHORT).json["stored"] == scene_of([], [])


@pytest.mark.parametrize("name", library.names("scenarios"))
def test_every_scenario_has_a_code_for_a_projector(client, name):
    short = client.post("/ui/short-scene", json=client.get(f"/ui/library/scenarios/{name}").json).json[
        "stored"
    ]
    code = client.post("/ui/qr", json=ROOM + packed(short)).json
    assert code["image"].startswith("data:image/svg+xml")
    assert code["caution"] == ""


def test_a_code_says_when_it_is_too_dense_and_when_there_is_none():
    # The capacities of versions 20 and 40, from the QR standard.
    assert qr_code("a" * 858).caution == ""
    assert "too dense" in qr_code("a" * 859).caution
    assert qr_code("a" * 2953).image
    assert (qr_code("a" * 2954).image, "too long" in qr_code("a" * 2954).caution) == ("", True)


@pytest.mark.parametrize(
    "path", ["short-scene", "export/row-results", "export/report", "export/python", "export/r"]
)
def test_a_broken_scene_is_refused_with_its_cause(client, path):
    scene = scene_of([1, 2], [1])
    response = client.post(
        f"/ui/{path}",
        json={"scene": scene, "listed": [], "deleted": []} if path == "export/report" else scene,
    )
    assert response.status_code == 422
    assert "same number of rows" in response.json["error"]["message"]
