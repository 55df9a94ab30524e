"""Nothing that an exercise hides comes through any route."""

import json
import re
import typing

import msgspec
import pytest

from app.content import library
from app.scene.schema import LayerName, TabName
from tests.export.cases import MARKUP

SCENES = [
    f"{collection}/{name}" for collection in ("examples", "gallery") for name in library.names(collection)
]
TABS = [name for name in typing.get_args(TabName) if name != "data"]


def scene_with_everything(path, *hidden, question=""):
    scene = json.loads(msgspec.json.encode(library.find(path)))
    shown = {
        "layers": typing.get_args(LayerName),
        "selected": [1],
        "tab": "predict",
        "note": "",
        "source": "",
    }
    kept = {"ghost": {"x": scene["x"], "model": {"through_origin": True}}}
    return scene | shown | kept | {"exercise": {"hidden": hidden, "question": question}}


def report(client, scene, **written):
    return client.post("/ui/export/report", json={"scene": scene, "listed": [], "deleted": []} | written).text


def every_word(client, scene):
    """The text of every reply, without the coordinates of the drawings, the styles and the data."""
    frame = client.post("/ui/frame", json=scene).json
    marks = [frame.get("curve", {}), *frame.get("marks", [])]
    words = [frame.get(name) for name in ("equation", "readouts", "sentence", "notes", "asides")]
    words += [mark.get("label") for mark in marks] + [client.post("/ui/map", json=scene).json["title"]]
    words += [client.post(f"/ui/panel/{tab}", json={"scene": scene}).json for tab in TABS]
    words += [report(client, scene).partition("</style>")[2]]
    for language in ("python", "r"):
        words += re.findall("^#.*", client.post(f"/ui/export/{language}", json=scene).text, re.MULTILINE)
    return json.dumps(words, ensure_ascii=False)


@pytest.mark.parametrize("path", SCENES)
def test_hidden_numbers_appear_nowhere(client, path):
    shown = client.post("/ui/frame", json=scene_with_everything(path)).json
    numbers = set(re.findall(r"\d+\.\d{2,}", " ".join([shown["equation"], *shown["readouts"].values()])))
    assert numbers
    assert all(number in every_word(client, scene_with_everything(path)) for number in list(numbers)[:1])
    words = every_word(client, scene_with_everything(path, "numbers"))
    assert [number for number in numbers if number in words] == []


@pytest.mark.parametrize("path", ["examples/concrete", "examples/three-predictors"])
def test_a_hidden_line_is_in_no_drawing(client, path):
    scene = scene_with_everything(path, "line") | {"guess": {"handles": [[0, 0], [1, 1]], "revealed": True}}
    frame = client.post("/ui/frame", json=scene).json
    assert not {"curve", "marks", "guessing"}.intersection(frame)
    assert frame["readouts"]
    assert client.post("/ui/preview", json=scene).json is None
    assert client.post("/ui/sse-contours", json=scene).json is None
    assert client.post("/ui/map", json=scene).json["marks"] == []


def test_a_hidden_line_takes_the_verdicts_on_points_with_it(client):
    def frame(*hidden):
        scene = scene_with_everything("scenarios/high-leverage", *hidden)
        return client.post("/ui/frame", json=scene | {"options": {"size": "cooks_distance"}}).json

    shown, hidden = frame(), frame("line")
    assert {"flags", "sizes"} <= set(shown)
    assert shown["point"]["meaning"]
    assert not {"flags", "sizes"}.intersection(hidden)
    assert hidden["point"]["meaning"] == ""


@pytest.mark.parametrize("part", ["line", "numbers", "tabs"])
def test_homework_is_not_simulated_from_a_hidden_fit(client, part):
    reply = client.post("/ui/homework/scene", json=scene_with_everything("examples/concrete", part))
    assert "would show what this exercise hides" in reply.text


def test_lines_keep_their_names_when_the_numbers_are_hidden(client):
    marks = client.post("/ui/frame", json=scene_with_everything("examples/concrete", "numbers")).json["marks"]
    assert {"Theil–Sen", "ŷ ± 2s"} <= {mark.get("label") for mark in marks}


def test_a_hidden_sentence_is_not_in_the_report(client):
    sentence = client.post("/ui/frame", json=scene_with_everything("examples/concrete")).json["sentence"]
    assert sentence in every_word(client, scene_with_everything("examples/concrete"))
    assert sentence[:30] not in every_word(client, scene_with_everything("examples/concrete", "sentence"))


def test_a_hidden_residual_plot_is_not_in_diagnostics_the_report_or_the_table(client):
    scene = scene_with_everything("examples/concrete", "residuals")
    assert "residuals" not in client.post("/ui/frame", json=scene).json
    assert "Residuals against" in every_word(client, scene_with_everything("examples/concrete"))
    assert "Residuals against" not in every_word(client, scene)
    assert client.post("/ui/export/row-results", json=scene).json == []


@pytest.mark.parametrize("tab", TABS)
def test_a_hidden_tab_gives_only_its_reason(client, tab):
    markup = client.post(
        f"/ui/panel/{tab}", json={"scene": scene_with_everything("examples/concrete", "tabs")}
    ).json
    assert re.sub("<.*?>", "", markup).strip() == "This tab would show what this exercise hides."


def test_a_report_to_hand_in_holds_what_was_written_as_text(client):
    scene = scene_with_everything("examples/concrete", question=f"Why? {MARKUP}")
    page = report(client, scene, student=f"Ana {MARKUP}", answers=f"First.\n{MARKUP}")
    assert "<img" not in page
    for hook, start in [
        ("student", "Ana &lt;img"),
        ("question", "Why? &lt;img"),
        ("answers", "First.\n&lt;img"),
    ]:
        assert f'data-testid="{hook}">{start}' in page
