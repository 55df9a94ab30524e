"""A point's mark, the words beside it and its card."""

import re

import numpy as np
import pytest

from tests.support.printed import words
from tests.support.scenes import column, scene_of

X, Y = [1, 2, 3, 4, 5], [1.2, 1.8, 3, 3.8, 5.2]
OPEN = {"rules": True}


@pytest.fixture
def frame(client):
    return lambda scene: client.post("/ui/frame", json=scene).json


def with_sixth(x, y, **more):
    return scene_of([*X, x], [*Y, y], selected=[5], **more)


def marks_of_sixth(found):
    return [(flag["role"], flag["callout"]) for flag in found.get("flags", []) if 5 in flag["rows"]]


@pytest.mark.parametrize(
    ("x", "y", "raised", "mark"),
    [
        (15, 15, ["high_leverage"], ("high_leverage", "far out in x")),
        (3, 12, ["outlier"], ("outlier", "far off the trend")),
        (15, 1, ["high_leverage", "outlier", "influential"], ("influential", "pulls the line")),
    ],
)
def test_the_details_keep_three_ideas_apart_and_the_point_has_one_mark(frame, x, y, raised, mark):
    found = frame(with_sixth(x, y, layers=["leverage", "flags"], options=OPEN))
    assert marks_of_sixth(found) == [mark]
    assert re.findall(r'data-flag="(\w+)" data-raised', found["asides"]["rules"]) == raised
    assert ("not the largest" in found["asides"]["rules"]) == ("influential" in raised)
    assert ("pulls the line" in found["point"]["meaning"]) == ("influential" in raised)


def test_leverage_is_marked_only_when_asked_for(frame):
    assert marks_of_sixth(frame(with_sixth(15, 15, layers=["flags"]))) == []
    assert marks_of_sixth(frame(with_sixth(15, 1, layers=["leverage"]))) == [
        ("high_leverage", "far out in x")
    ]


def test_the_closed_card_has_the_slope_both_ways_and_no_markup(frame):
    found = frame(with_sixth(15, 1))
    x, y = [*X, 15], [*Y, 1]
    assert "asides" not in found
    for name, rows in (("slope_with", 6), ("slope_without", 5)):
        printed = float(found["point"][name].replace("−", "-"))
        assert printed == pytest.approx(np.polyfit(x[:rows], y[:rows], 1)[0], rel=1e-3)


def test_an_excluded_point_has_a_residual_and_no_details(frame):
    found = frame(with_sixth(15, 1, excluded=[5], options=OPEN))
    expected = 1 - np.polyval(np.polyfit(X, Y, 1), 15)
    assert float(found["point"]["residual"].replace("−", "-")) == pytest.approx(expected, abs=0.005)
    assert not found["point"]["has_rules"]
    assert "asides" not in found


def test_a_point_of_leverage_one_has_a_reason_and_no_deletion_statistics(frame):
    found = frame(scene_of([1, 1, 1, 5], [1, 2, 3, 9], selected=[3], options=OPEN))
    assert "leverage 1.000" in words(found["asides"]["rules"])
    assert "Cook's D —" in words(found["asides"]["rules"])
    assert found["point"]["slope_without"] == "—"
    assert "forced through this point" in found["point"]["meaning"]


def test_the_card_never_says_that_a_number_is_above_itself(frame):
    # The last point's leverage is 0.80006, and the limit is 0.8.
    found = frame(scene_of([-1, -1, 1, 1, 3.8738], [1, 2, 3, 5, 4], selected=[4], options=OPEN))
    value, limit = re.search(r"leverage ([\d.]+) > ([\d.]+)", words(found["asides"]["rules"])).groups()
    assert float(value) > float(limit)


def test_beat_the_line_prints_its_score_once(frame):
    found = frame(scene_of([1, 2, 3], [1, 3, 2], guess={"handles": [[1, 0], [3, 0]], "revealed": False}))
    assert str(found).count("14.00") == 1
    assert set(found["readouts"].values()) == {"?"}


def test_leverage_from_a_small_bar_or_a_small_group_is_not_called_far_out_in_x(frame):
    middle = with_sixth(3, 3.1, layers=["leverage"])
    bars, groups = column("u", [1] * 5 + [0.1]), column("g", list("aaaaabb"))
    weighted = middle | {"columns": [*middle["columns"], bars], "weighting": {"column": 2, "kind": "sigma"}}
    groups["values"] += ["a"] * 3
    strips = middle | {"columns": [groups, column("y", [*Y, 3, 3.2, 1, 2, 4])]}
    for scene, said in ((weighted, "high in leverage"), (strips, "in a small group")):
        found = frame(scene)
        assert marks_of_sixth(found) == [("high_leverage", said)]
        assert found["point"]["meaning"].lower().startswith(said)


def test_a_point_pulls_a_constant_s_mean(frame):
    found = frame(with_sixth(3, 40, model={"degree": 0}, excluded=[5]))
    assert found["point"]["meaning"].endswith("no pull on the mean.")
