"""Points that are made up from summary numbers: what they give, and what they must not."""

import re
from typing import get_args

import numpy as np
import pytest

from app.scene.schema import LayerName, TabName
from tests.support.printed import words
from tests.support.scenes import CONCRETE, scene_of

TEXTBOOK = {"n": 16, "x_mean": 107, "x_sd": 99, "y_mean": 129, "y_sd": 113, "r": 0.636}
WITHHELD = "These points are made up"


def made_up(client, **change):
    return client.post("/ui/made-up", json={"numbers": TEXTBOOK | change}).json


def tab(client, name, scene):
    return words(client.post(f"/ui/panel/{name}", json={"scene": scene}).json)


def test_the_textbook_s_numbers_give_the_textbook_s_line(client):
    assert client.post("/ui/frame", json=made_up(client)).json["equation"] == "ŷ = 51.32 + 0.7259x"


@pytest.mark.parametrize("n", [*range(3, 12), 1000])
@pytest.mark.parametrize("r", [-1, -0.3, 0, 0.999999])
def test_the_points_have_exactly_the_numbers(client, n, r):
    x, y = (column["values"] for column in made_up(client, n=n, r=r)["columns"])
    found = [len(x), np.mean(x), np.std(x, ddof=1), np.mean(y), np.std(y, ddof=1), np.corrcoef(x, y)[0, 1]]
    assert found == pytest.approx([n, 107, 99, 129, 113, r], rel=1e-12, abs=1e-12)


def test_inference_is_the_same_as_for_the_real_data(client):
    x, y = CONCRETE
    numbers = {
        "x_mean": np.mean(x),
        "x_sd": np.std(x, ddof=1),
        "y_mean": np.mean(y),
        "y_sd": np.std(y, ddof=1),
    }
    scene = made_up(client, n=len(x), r=np.corrcoef(x, y)[0, 1], **numbers)
    assert tab(client, "inference", scene) == tab(client, "inference", scene_of(x, y))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"n": 2}, "from 3"),
        ({"n": 7.5}, "whole"),
        ({"n": 1e9}, "100,000"),
        ({"r": 63.6}, "−1 to 1"),
        ({"x_sd": 0}, "SD of x must be above 0"),
        ({"y_mean": 1e15}, "too small beside its mean"),
    ],
)
def test_impossible_numbers_are_refused(client, change, cause):
    assert cause in made_up(client, **change)["error"]["message"]


def test_nothing_shown_changes_with_other_points_that_have_the_same_numbers(client):
    layers = list(get_args(LayerName))
    scene = made_up(client) | {
        "layers": layers,
        "selected": [3],
        "options": {"size": "leverage"},
        "tab": "predict",
    }
    scene |= {"view": {"x": [-100, 300], "y": [-100, 400]}, "query": {"at": [290], "reading": 300}}
    # A reflection through the mean point keeps every mean, SD and r.
    x, y = scene["columns"]
    turned = [x | {"values": [214 - v for v in x["values"]]}, y | {"values": [258 - v for v in y["values"]]}]

    def everything(columns):
        asked = scene | {"columns": columns}
        texts = [
            client.post("/ui/frame", json=asked).text,
            *(tab(client, name, asked) for name in get_args(TabName)[1:]),
        ]
        return [re.sub(r"\d+\.\d{7,}", lambda long: f"{float(long[0]):.6g}", text) for text in texts]

    assert everything(turned) == everything(scene["columns"])
    assert "residuals" not in client.post("/ui/frame", json=scene).json


def test_what_needs_the_points_is_withheld_with_the_reason(client):
    scene = made_up(client)
    assert all(tab(client, name, scene).startswith(WITHHELD) for name in ("influence", "diagnostics"))
    assert "do not give the range of x" in tab(client, "predict", scene)
    for change in ({"model": {"degree": 2}}, {"model": {"y_transform": "sqrt"}}, {"excluded": [0]}):
        assert "no other model" in client.post("/ui/frame", json=scene | change).json["sentence"]
    for tool in ("bootstrap", "shuffle", "lineup"):
        asked = {"run": {"tool": tool, "data": "stage"}, "scene": scene}
        assert WITHHELD in client.post("/ui/simulate/view", json=asked).json["html"]
