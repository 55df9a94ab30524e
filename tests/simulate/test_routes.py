"""The Simulate page's routes: parts, limits, undefined states and samples that open."""

import html
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from scipy import stats

from app.content import library
from app.simulate.run import sliders
from app.stats.simulate.runs import POINTS_AT_ONCE
from app.stats.simulate.truth import FLAWS
from tests.support.scenes import CONCRETE, column, number, scene_of

TOOLS = ["line", "intervals", "assumptions", "lurking", "shuffle", "bootstrap", "lineup"]
ON_DATA = [tool for tool in TOOLS if tool != "lurking"]


def post(client, route, scene=None, more=None, **run):
    return client.post(f"/ui/simulate/{route}", json={"run": run, "scene": scene} | (more or {}))


def shown(client, scene=None, **run):
    response = post(client, "view", scene, **run)
    assert response.status_code == 200, response.json
    return response.json["html"]


def readout(page, hook):
    return html.unescape(re.search(f'data-testid="{hook}"[^>]*>([^<]*)', page)[1])


def words(page):
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())


def test_a_long_run_comes_in_bounded_parts_and_ends_the_same_by_either_route(client):
    run = {"n": 500, "count": 2000}
    by_view, by_part, drawn = [], [], 0
    while (view := post(client, "view", more={"parts": by_view}, **run).json)["part"]:
        assert view["drawn"] * 500 <= (len(by_view) + 1) * POINTS_AT_ONCE
        by_view.append(view["part"])
    for count in (7, 300, 900, 1500):
        part = post(client, "part", more={"start": drawn}, **(run | {"count": count})).json
        by_part.append(part["part"])
        drawn = part["drawn"]
    assert view["drawn"] == 2000
    assert post(client, "view", more={"parts": by_part}, **run).json["html"] == view["html"]


def test_a_stopped_run_shows_what_a_shorter_run_would(client):
    part = post(client, "part", more={"start": 0}, count=500).json["part"]
    assert post(client, "view", more={"parts": [part]}, count=120).json["html"] == shown(client, count=120)


def test_damaged_parts_and_those_of_another_tool_are_refused(client):
    part = post(client, "part", more={"start": 0}, count=6).json["part"]
    for parts, tool in [([part[:20] + "AAAA" + part[24:]], "line"), (["AAAA"], "line"), ([part], "lurking")]:
        response = post(client, "view", more={"parts": parts}, count=6, tool=tool)
        assert response.status_code == 422
        assert "not those of this run" in response.json["error"]["message"]


@pytest.mark.parametrize(
    ("run", "named"),
    [({"count": 10_001}, "count"), ({"n": 2001}, "n"), ({"sigma": 0}, "sigma"), ({"level": 0.7}, "level"),
     ({"tool": "dice"}, "dice"), ({"start": "gallery/none"}, "gallery/none")],
)  # fmt: skip
def test_a_bad_run_is_refused_by_name(client, run, named):
    for response in (post(client, "view", **run), client.post("/ui/simulate/run", json=run)):
        assert response.status_code == 422
        assert named in response.json["error"]["message"]


def test_samples_times_n_is_limited(client):
    scene = scene_of(range(5000), [i % 7 for i in range(5000)])
    assert post(client, "view", scene, tool="shuffle").json["most"] == 4000
    response = post(client, "view", scene, tool="shuffle", count=4001)
    assert response.status_code == 422
    assert "Draw 4,000 at most" in response.json["error"]["message"]


@pytest.mark.parametrize(
    ("tool", "scene", "reason"),
    [
        ("shuffle", None, "No data came from the sandbox"),
        ("line", scene_of([], []), "Add two points"),
        ("bootstrap", scene_of([1, 2], [3, 5]), "no scatter"),
        ("shuffle", scene_of([1, 2, 3], [5, 5, 5]), "same y"),
        ("assumptions", scene_of([1, 2, 3], [2, 4, 6]), "fit exactly"),
        ("lineup", scene_of([1, 1, 1], [2, 4, 6]), "same x"),
        ("bootstrap", scene_of(*CONCRETE, model={"degree": 2}), "only for a straight line"),
    ],
)
def test_data_that_do_not_suit_a_tool_get_the_reason(client, tool, scene, reason):
    assert reason in words(shown(client, scene, tool=tool, start="stage"))
    assert reason in post(client, "sample", scene, tool=tool, start="stage").json["error"]["message"]


@pytest.mark.parametrize("collection", library.HEADINGS)
def test_every_tool_answers_on_every_scene_of_the_library(client, collection):
    for name in library.names(collection):
        source = f"{collection}/{name}"
        for tool in ON_DATA:
            text = words(shown(client, tool=tool, start=source, data=source, count=30))
            assert text
            assert not re.search(r"\b(nan|inf|None)\b", text)


def setting(slider):
    between = (st.integers if slider.whole else st.floats)(slider.least, slider.most)
    return st.sampled_from([slider.least, slider.most]) | between


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(
    run=st.fixed_dictionaries(
        {name: setting(slider) for name, slider in sliders().items()}
        | {
            "tool": st.sampled_from(TOOLS[:4]),
            "flaw": st.sampled_from([*FLAWS, "all"]),
            "step": st.sampled_from(["observe", "reveal", "adjust", "randomise"]),
            "count": st.integers(1, 60),
            "shown": st.none() | st.integers(1, 100),
        }
    )
)
def test_any_settings_within_the_limits_are_shown_and_open(client, run):
    assert not re.search(r"\b(nan|inf|None)\b", words(shown(client, **run)))
    assert client.post("/ui/scene", json=post(client, "sample", **run).json).status_code == 200


@pytest.mark.parametrize("tool", ON_DATA)
@pytest.mark.parametrize(("x_scale", "y_scale"), [(1e-90, 1e90), (1e90, 1e-90), (1e99, 1e97), (1e-99, 1e-99)])
def test_data_of_extreme_scale_are_shown(client, tool, x_scale, y_scale):
    scene = scene_of([x * x_scale for x in CONCRETE[0]], [y * y_scale for y in CONCRETE[1]])
    page = shown(client, scene, tool=tool, start="stage", count=300)
    assert "—" not in words(page)
    assert "empty" not in page


@pytest.mark.parametrize("tool", ["lurking", "shuffle", "bootstrap"])
def test_the_sample_that_opens_is_the_one_on_show(client, tool):
    data, run = scene_of(*CONCRETE, excluded=[2]), {"tool": tool, "count": 40, "shown": 17}
    scene = post(client, "sample", data, **run).json
    x, y = (scene["columns"][index]["values"] for index in (scene["x"][0], scene["y"]))
    on_show = number(readout(shown(client, data, **run), "shown-slope"))
    assert on_show == pytest.approx(stats.linregress(x, y).slope, abs=0.005)
    assert not scene["measured"]
    assert tool == "lurking" or (len(x) == 9 and CONCRETE[0][2] not in x)


def test_sampling_can_start_from_the_stages_x_and_fit(client):
    scene, line = scene_of(*CONCRETE), stats.linregress(*CONCRETE)
    page = shown(client, scene, start="stage", count=10_000)
    assert number(readout(page, "theory-sd")) == pytest.approx(line.stderr, abs=0.005)
    assert number(readout(page, "average-slope")) == pytest.approx(line.slope, abs=0.2)
    assert post(client, "sample", scene, start="stage").json["columns"][0]["values"] == CONCRETE[0]


def test_the_lineup_gives_nothing_away_until_a_plot_is_picked(client):
    scene = scene_of(*CONCRETE)
    assert not re.search(r'class="real"|Plot \d+ is real', shown(client, scene, tool="lineup"))
    real = int(
        re.search(r'data-panel="(\d+)"[^>]*class="real"', shown(client, scene, tool="lineup", pick=1))[1]
    )
    assert "You found it" in shown(client, scene, tool="lineup", pick=real)
    opened = post(client, "sample", scene, tool="lineup", pick=real).json
    assert opened["columns"][1]["values"] == pytest.approx(CONCRETE[1])


@pytest.mark.parametrize("tool", ON_DATA)
def test_users_text_stays_text(client, tool):
    name = '<img src=x> "{{ 7 * 7 }}'
    scene = {"version": 1, "title": name, "columns": [column(name, values) for values in CONCRETE]}
    page = shown(client, scene, tool=tool, start="stage")
    assert "<img" not in html.unescape("".join(re.findall('data-figure="([^"]*)"', page))) + page
    assert name in words(page)
