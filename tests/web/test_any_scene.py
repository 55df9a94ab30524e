"""Whatever the scene, the page's routes and the API answer: no crash, and no NaN in words or numbers."""

import re
import typing

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import create_app
from app.scene.schema import LayerName, TabName
from app.stats.transforms import TransformName
from app.stats.weighting import WeightingKind

pytestmark = pytest.mark.slow

CLIENT = create_app({"TESTING": True}).test_client()
PANELS = [tab for tab in typing.get_args(TabName) if tab != "data"]

clicked = st.integers(-2, 8) | st.integers(1, 200).map(lambda tenths: tenths / 10)
extreme = st.sampled_from([1e100, -1e100, 1e-100, 1e-300, 1e15, 0.1 + 0.2, 0.3, 0.0])
values = st.sampled_from(
    [clicked, st.integers(1, 3), st.integers(1, 999), clicked | st.none(), clicked | extreme]
)
transforms = st.sampled_from(["none", "none", "none", *typing.get_args(TransformName)])
models = st.fixed_dictionaries(
    {
        "degree": st.sampled_from([1, 1, 1, 1, 1, 0, 2, 3, 10]),
        "through_origin": st.sampled_from([False, False, False, True]),
        "level": st.sampled_from([0.95, 0.5, 0.999999, 1e-9]),
        "x_transform": transforms,
        "y_transform": transforms,
    }
)
ranges = st.none() | st.sampled_from([[0, 20], [-5, 5], [-1e100, 1e100], [1e-9, 2e-9], [-3, -1]])


@st.composite
def scenes(draw):
    n = draw(st.sampled_from([0, 1, 2, 3, 4, 5, 6, 9, 18]))

    def cells(strategy):
        return draw(st.lists(strategy, min_size=n, max_size=n))

    kinds = ["number", "number", draw(st.sampled_from(["number", "date"]))]
    columns = [
        {"kind": kind, "name": name, "values": cells(draw(values))}
        for kind, name in zip(kinds, "xyz", strict=True)
    ]
    columns.append({"kind": "text", "name": "g", "values": cells(st.sampled_from(["a", "b", "c", "", None]))})
    columns.append({"kind": "number", "name": "e", "noise": True, "values": cells(clicked)})
    sizes = draw(st.sampled_from([st.integers(1, 9), st.integers(1, 9), clicked | extreme | st.none()]))
    columns.append({"kind": "number", "name": "u", "values": cells(sizes)})
    formulas = [["1", "/", 0], ["1", "/", 0, "^", "2"], ["sqrt", "(", 1, ")"], [5, "*", 0]]
    columns.append({"kind": "number", "name": "c", "values": [], "formula": draw(st.sampled_from(formulas))})
    weightings = st.fixed_dictionaries(
        {
            "column": st.sampled_from([5, 5, 5, 6, 6, 0, 1]),
            "kind": st.sampled_from(typing.get_args(WeightingKind)),
            "new": st.sampled_from([None, 0.5, 1e-300, 1e100]),
        }
    )
    rows = st.lists(st.integers(0, n - 1), max_size=2) if n else st.just([])
    predictors = st.sampled_from(
        [[0], [0], [0], [0], [2], [3], [0, 2], [0, 3], [3, 0], [4, 0], [2, 3, 0], [1], [6], [0, 6]]
    )
    pair = st.tuples(clicked | extreme, clicked)
    x = draw(predictors)
    return {
        "version": 1,
        "columns": columns,
        "x": x,
        "interactions": [x[:2]] if len(x) > 1 and draw(st.booleans()) else [],
        "y": draw(st.sampled_from([1, 1, 1, 2])),
        "colour": draw(st.sampled_from([None, 2, 3])),
        "weighting": draw(st.none() | weightings),
        "excluded": draw(rows),
        "selected": draw(rows),
        "model": draw(models),
        "view": {
            "x": draw(ranges),
            "y": draw(ranges),
            "axes": draw(st.sampled_from(["original", "transformed"])),
            "added_variable": draw(st.sampled_from([False, False, None])),
            "term": draw(st.integers(0, 3)),
        },
        "layers": draw(st.sampled_from([[], typing.get_args(LayerName)])),
        "options": {
            "map": draw(st.sampled_from(["slope", "r", "cooks_distance"])),
            "size": draw(st.sampled_from(["same", "leverage", "cooks_distance"])),
            "time_order": draw(st.booleans()),
        },
        "query": {
            "at": draw(st.lists(clicked | extreme | st.just("b"), max_size=2)),
            "reading": draw(st.none() | clicked | extreme),
            "replicates": draw(st.integers(1, 3)),
        },
        "ghost": draw(st.none() | st.fixed_dictionaries({"x": predictors, "model": models})),
        "guess": draw(
            st.none()
            | st.none()
            | st.fixed_dictionaries({"handles": st.tuples(pair, pair), "revealed": st.booleans()})
        ),
        "tab": draw(st.sampled_from([None, "predict"])),
    }


def answered(path, body):
    response = CLIENT.post(path, json=body)
    assert response.status_code == 200, (path, response.text)
    assert not re.search(r"\b(nan|inf|None)\b|−0\.0+\b|\+ −", response.text), path


@settings(max_examples=250)
@given(scenes())
def test_every_route_of_the_page_answers(scene):
    for route in ("frame", "preview", "map", "sse-contours", "scene"):
        answered(f"/ui/{route}", scene)
    for panel in PANELS:
        answered(f"/ui/panel/{panel}", {"scene": scene})


@pytest.mark.parametrize("route", ["fit", "residuals", "predict", "calibrate", "influence", "test"])
def test_the_api_keeps_to_its_description_on_well_formed_requests(route):
    described = CLIENT.get("/openapi.json").json["paths"][f"/api/{route}"]["post"]["responses"]["200"]
    statuses = []

    @settings(max_examples=120)
    @given(scenes(), clicked | extreme)
    def ask(scene, asked):
        x, y, z = (column["values"] for column in scene["columns"][:3])
        several = len(scene["x"]) > 1
        body = scene["model"] | {
            "x": {"x": x, "z": z} if several else x,
            "y": y,
            "exclude": scene["excluded"],
        }
        body |= {
            "predict": {"at": {"x": [asked], "z": [1]} if several else [asked]},
            "calibrate": {"reading": asked},
            "test": {"null": asked, "drop": ["x"], "interactions": [["x", "z"]] if several else []},
        }.get(route, {})
        response = CLIENT.post(f"/api/{route}", json=body)
        statuses.append(response.status_code)
        assert response.status_code in (200, 422)
        if response.status_code == 200:
            jsonschema_rs.validate(described["content"]["application/json"]["schema"], response.json)

    ask()
    assert statuses.count(200) >= len(statuses) / 5


damage = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 300) | st.text(max_size=2), st.lists, max_leaves=3
)


@settings(max_examples=200)
@given(scenes(), st.data())
def test_a_damaged_scene_is_refused_with_a_message_or_works(scene, data):
    holder = scene
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(damage)
    opened = CLIENT.post("/ui/scene", json=scene)
    if opened.status_code == 200:
        answered("/ui/frame", opened.json)
    else:
        assert opened.status_code == 422
        assert opened.json["error"]["message"]
