"""Scenes that would cost far more than their size are refused, or cost little."""

import tracemalloc

import pytest

from tests.support.scenes import column, scene_of


def grouped(names, **more):
    numbers = [column("x", range(len(names))), column("y", [row**2 for row in range(len(names))])]
    return {"version": 1, "columns": [*numbers, column("g", names)], "x": [2]} | more


def test_a_text_cell_may_have_500_characters_and_no_more(client):
    def answer(length):
        return client.post("/ui/panel/inference", json={"scene": grouped(["a" * length, "b"] * 3)})

    assert answer(500).status_code == 200
    assert "limit of 500 characters" in answer(501).json["error"]["message"]


@pytest.mark.parametrize("roles", [{"x": [0, 0]}, {"ghost": {"x": [0, 0], "model": {}}}])
def test_a_predictor_named_twice_is_refused(client, roles):
    response = client.post("/ui/frame", json=scene_of([1, 2, 3], [1, 3, 2]) | roles)
    assert "twice" in response.json["error"]["message"]


def test_a_value_that_only_incomplete_rows_have_adds_no_term(client):
    scene = grouped(["a", "a", "b", "b", "a", "b", "c"], x=[2, 3])
    scene["columns"].append(column("h", ["u", "v", "u", "v", "u", "v", ""]))
    text = client.post("/ui/panel/inference", json={"scene": scene}).text
    assert "g = b" in text
    assert "g = c" not in text


@pytest.mark.parametrize("field", ["columns", "unknown"])
def test_a_gallery_link_full_of_junk_is_refused_without_being_built(client, field):
    body = f'{{"version":1,"gallery":"penguins","{field}":[' + '{"":[]},' * 250_000 + "0]}"
    client.post("/ui/scene", json={"version": 1, "gallery": "penguins"})
    tracemalloc.start()
    status = client.post("/ui/scene", data=body).status_code
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert status == 422
    assert peak < 8 * len(body)
