"""What a beginner reads first: the equation, the sentence, and the top of each tab."""

import pytest

from app.explain.numbers import spoken
from tests.support.scenes import column, scene_of

X, Y = [1, 2, 3, 4, 5], [3, 5, 7, 9, 11]


@pytest.fixture
def frame(client):
    return lambda scene: client.post("/ui/frame", json=scene).json


def named(x_name, y_name, **more):
    return {"version": 1, "columns": [column(x_name, X), column(y_name, Y)], **more}


@pytest.mark.parametrize(
    ("x", "y", "equation"),
    [
        ("hours", "exam score", "predicted exam score = 1.000 + 2.000·hours"),
        ("L", "V", "V̂ = 1.000 + 2.000L"),
        ("hours", "y", "ŷ = 1.000 + 2.000·hours"),
        ("water/cement", "strength", "ŷ = 1.000 + 2.000x"),
        ("2019", "2020", "ŷ = 1.000 + 2.000x"),
        ("mass", "mass", "ŷ = 1.000 + 2.000x"),
        ("hours of study in the last week", "score", "ŷ = 1.000 + 2.000x"),
    ],
)
def test_the_equation_uses_names_that_are_short_words(frame, x, y, equation):
    assert frame(named(x, y))["equation"] == equation


def test_a_curve_keeps_its_letters(frame):
    assert frame(named("hours", "score", model={"degree": 2}))["equation"].endswith("x²")


@pytest.mark.parametrize(
    ("value", "text"),
    [(-0.09592, "−0.0959"), (4.8, "4.8"), (3733.1, "3730"), (0.99996, "1"), (0, "0"), (1.2345e-7, "1.23e−7")],
)
def test_a_sentence_s_number_has_at_most_three_digits(value, text):
    assert spoken(value) == text


@pytest.mark.parametrize(("shift", "height"), [(0, "1"), (-3, "7"), (-6, "13"), (0.1, None), (-20, None)])
def test_the_intercept_is_explained_only_where_x_0_is_near_the_data(frame, shift, height):
    sentence = frame(scene_of([x + shift for x in X], Y))["sentence"]
    assert f"Where x is 0, the line predicts {height}." in sentence if height else "predicts" not in sentence


def test_rounding_error_is_not_read_out_as_an_intercept(frame):
    assert "predicts 0. " in frame(scene_of([0.1, 0.2, 0.3, 0.7], [0.03, 0.06, 0.09, 0.21]))["sentence"]


def test_influence_opens_on_the_point_that_moves_the_fit_most(client):
    scene = scene_of([1, 2, 3, 4, 5, 15], [1.2, 1.9, 3.1, 4.2, 4.8, 1], excluded=[0])
    markup = client.post("/ui/panel/influence", json={"scene": scene}).json
    assert markup.index("With row 6") < markup.index("How fragile")


def test_diagnostics_shows_its_plots_before_its_tests(client):
    scene = scene_of(range(8), [1, 3, 2, 5, 4, 7, 9, 8])
    markup = client.post("/ui/panel/diagnostics", json={"scene": scene}).json
    assert markup.rindex("data-figure") < markup.index("data-check")
