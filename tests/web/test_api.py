"""The contract's endpoints, against R and the course texts."""

import pytest

from tests.support.scenes import CONCRETE

LINE = {"x": [1, 2, 3, 4, 5], "y": [1.2, 1.8, 3, 3.8, 5.2]}


def post(client, path, body):
    response = client.post(f"/api/{path}", json=body)
    assert response.status_code == 200, response.json
    return response.json


def assert_agrees(found, expected, where):
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_agrees(found[key], value, f"{where}.{key}")
    elif isinstance(expected, list):
        for index, (one, other) in enumerate(zip(found, expected, strict=True)):
            assert_agrees(one, other, f"{where}[{index}]")
    else:
        assert found == pytest.approx(expected, rel=1e-6, abs=0), where


def test_every_value_agrees_with_r(client, r_cases):
    assert len(r_cases) == 20
    for case in r_cases:
        for path in {"fit", "residuals", "predict"}.intersection(case):
            body = case["request"] | ({"at": case["at"]} if path == "predict" else {})
            assert_agrees(post(client, path, body), case[path], f"{case['name']}: {path}")


def test_every_kind_of_course_exercise_agrees_with_r(client, r_course):
    for case in r_course:
        assert_agrees(post(client, case["path"], case["request"]), case["reply"], case["name"])


def test_concrete_under_a_log_predicts_the_median_and_says_so(client):
    found = post(
        client, "predict", {"x": CONCRETE[0], "y": CONCRETE[1], "y_transform": "log", "at": [0.25, 0.8]}
    )
    assert found["fitted"] == pytest.approx([65.3, 19.3], abs=0.05)
    assert found["extrapolated"] == [True, True]
    assert "median" in found["notes"][0]


def test_the_load_cell_calibrates(client):
    body = {"x": [0, 10, 20, 30, 40, 50], "y": [0.02, 1.03, 2.05, 2.98, 4.01, 5.03], "reading": 3.5}
    found = post(client, "calibrate", body)
    assert [found[key] for key in ("estimate", "lower", "upper")] == pytest.approx(
        [34.82, 34.02, 35.63], abs=0.005
    )
    assert found["extrapolated"] is False


def test_influence_names_the_row_that_holds_the_sign(client):
    found = post(client, "influence", {"x": [None, *LINE["x"], 15], "y": [0, *LINE["y"], 1]})
    assert found["overturn"]["sign"] == [6]
    assert found["overturn"]["significance"] is None
    assert found["robust"]["theil_sen"]["slope"] == pytest.approx(13 / 15)


@pytest.mark.parametrize(
    ("path", "wording"),
    [
        ("calibrate", "straight lines only"),
        ("influence", "only for a straight line with one predictor and an intercept"),
    ],
)
def test_features_for_lines_say_so_for_a_curve(client, path, wording):
    found = post(client, path, LINE | {"degree": 2} | ({"reading": 2} if path == "calibrate" else {}))
    assert all(wording in reason for reason in found["undefined"].values())
    assert found.get("estimate") is None


@pytest.mark.parametrize(
    ("x", "y", "more", "defined", "reason"),
    [
        ([], [], {}, set(), "Add two points"),
        ([1], [1], {}, set(), "Add one more point"),
        ([0.3, 0.1 + 0.2, 0.3], [1, 2, 3], {}, set(), "same x"),
        ([1, 2], [1, 3], {}, {"slope", "intercept", "r", "r_squared"}, "has to fit exactly"),
        ([1, 2, 3], [0.1] * 3, {}, {"slope", "intercept", "residual_sd"}, "same y"),
        ([1, 2, 3], [2, 4, 6], {}, {"slope", "intercept", "r", "r_squared", "residual_sd"}, "fit exactly"),
        (
            [1, 2, 3],
            [5] * 3,
            {"through_origin": True},
            {"slope", "intercept", "r_squared", "residual_sd", "f"},
            "origin",
        ),
        ([1, 1, 2, 2], [1, 2, 3, 5], {"degree": 2}, set(), "Degree 2"),
        ({"a": [1, 2, 3, 5], "b": [2, 4, 6, 10]}, [1, 2, 3, 5], {}, set(), "a and b are collinear"),
    ],
)
def test_what_is_undefined_is_null_with_a_reason(client, x, y, more, defined, reason):
    found = post(client, "fit", {"x": x, "y": y} | more)
    for key in ("slope", "intercept", "r", "r_squared", "residual_sd", "f"):
        assert (found[key] is not None) == (key in defined), key
        assert (key in found["undefined"]) == (key not in defined), key
    assert reason in " ".join(found["undefined"].values())


def test_excluded_and_incomplete_rows_keep_their_places(client):
    found = post(client, "residuals", {"x": [1, 2, 3, 4, None], "y": [2, 4, 6, 20, 1], "exclude": [3]})
    assert found["fitted"] == pytest.approx([2, 4, 6, 8, None])
    assert found["residual"] == pytest.approx([0, 0, 0, 12, None])
    assert found["leverage"] == pytest.approx([5 / 6, 1 / 3, 5 / 6, None, None])
