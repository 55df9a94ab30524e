"""Computed columns: the language, its mistakes and limits, and that no fit has outdated values."""

import math
import re

import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from app import create_app
from tests.support.scenes import column, number

CLIENT = create_app({"TESTING": True}).test_client()
NAMES = ["length", "T", "t", "body mass", "a-b]", "ln", "größe", "Sepal.Length", "group"]
ROW = [2.0, 4.0, 5.0, 10.0, 7.0, 3.0, 6.0, 8.0, "a"]
COLUMNS = [column(name, [value]) for name, value in zip(NAMES, ROW, strict=True)]


def read(client, text, columns=COLUMNS, index=None):
    asked = {"columns": columns, "column": len(columns) if index is None else index, "text": text}
    response = client.post("/ui/formula", json=asked)
    assert response.status_code == 200, response.text
    return response.json


def computed(client, text, columns=COLUMNS):
    new = column("new", [], formula=read(client, text, columns)["formula"])
    asked = {"columns": [*columns, new], "row_count": len(columns[0]["values"])}
    return client.post("/ui/computed", json=asked).json[-1]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("=length^2", 4),
        ("1/T", 0.25),
        ("= 1 / t", 0.2),
        ("=ln(length)*body mass", math.log(2) * 10),
        ("=-length^2", -4),
        ("=2^3^2", 512),
        ("=length^-1*T", 2),
        ("=T-length-1", 1),
        ("=T/length/2", 1),
        ("=length² × T − 1", 15),
        ("=LENGTH**3", 8),
        ("=[a-b]]]+[ln]", 10),
        ("=√(T)+größe+Sepal.Length", 16),
        ("=2*pi*e^length", 2 * math.pi * math.e**2),
        ("=LOG10(body mass)+log2(T)+abs(-1.5e1)", 18),
        ("=atan(tan(.5))+asin(sin(.25))+acos(cos(1))+exp(0)", 2.75),
    ],
)
def test_a_formula_means_what_it_does_in_mathematics_and_reads_back(client, text, value):
    result = computed(client, text)
    assert result["values"] == [pytest.approx(value)]
    assert read(client, result["text"])["formula"] == read(client, text)["formula"]


@pytest.mark.parametrize(
    ("text", "at_fault", "words"),
    [
        ("=lenght^2", "lenght", "Did you mean length?"),
        ("=2length", "length", "To multiply"),
        ("=ln(length", "(", "never closed"),
        ("=length)", ")", "closes nothing"),
        ("=length+", "", "ends too soon"),
        ("=", "", "ends too soon"),
        ("=length*/2", "/", "is missing"),
        ("=log(T)", "log", "ln for the natural"),
        ("=sqrt T", "sqrt", "needs brackets"),
        ("=mean(T)", "mean", "no function"),
        ("=2,5*T", ",", "with a point"),
        ("=T+group", "group", "is text"),
        ("=[body", "[", "never closed"),
        ("=T*1e999", "1e999", "too large"),
        ("=__import__('os')", "__import__", "no function"),
        ("=T;1", ";", "no meaning"),
        ("=" + "(" * 13 + "T" + ")" * 13, "(", "12 levels"),
        ("=" + "-" * 70 + "T", "-", "12 levels"),
        ("=" + "T+" * 50 + "T", "T", "80 numbers"),
    ],
)
def test_a_mistake_is_pointed_at(client, text, at_fault, words):
    mistake = read(client, text)["mistake"]
    assert mistake["at_fault"] == at_fault
    assert words in mistake["message"]
    assert mistake["before"] + at_fault + mistake["after"] == text


@given(st.text("Tt+-*/^()[]=.e12 ln²π", max_size=14))
def test_any_text_gives_a_value_or_a_mistake(text):
    assert read(CLIENT, text)["mistake"] or len(computed(CLIENT, text)["values"]) == 1


def test_circles_and_shared_names_are_refused(client):
    columns = [column("a", []), column("b", [], formula=[0, "+", "1"]), column("c", [], formula=[1])]
    assert "from itself" in read(client, "=b*2", columns, 1)["mistake"]["message"]
    assert "in a circle" in read(client, "=c*2", columns, 1)["mistake"]["message"]
    assert "More than one" in read(client, "=a", [column("a", []), column("a", [])])["mistake"]["message"]


def test_a_constant_keeps_its_meaning_when_a_column_takes_its_name(client):
    columns = [column("e", [2.0]), column("new", [], formula=["e", "^", 0])]
    (result,) = client.post("/ui/computed", json={"columns": columns, "row_count": 1}).json
    assert computed(client, result["text"], columns[:1])["values"] == [pytest.approx(math.e**2)]


@pytest.mark.parametrize(
    ("text", "values", "gaps"),
    [
        ("=ln(x)", [None, None, 0, None], {"ln needs a number above 0": [0, 1]}),
        ("=1/(1/x)", [-1, None, 1, None], {"it divides by 0": [1]}),
        ("=x^0", [1, 1, 1, None], {}),
        ("=10^(200*x)", [1e-200, 1, None, None], {"the result is too large": [2]}),
    ],
)
def test_a_missing_input_gives_a_missing_value_and_any_other_gap_has_its_reason(client, text, values, gaps):
    result = computed(client, text, [column("x", [-1, 0, 1, None])])
    assert (result["values"], result["gaps"]) == (values, gaps)


def scene_with(formula, **more):
    columns = [column("dose", [0, 1, 2, 4, 9]), column("y", [5, 1, 3, 4, 8])]
    return {"version": 1, "columns": [*columns, column("z", [9] * 5, formula=formula)], "x": [2]} | more


def test_the_values_that_a_scene_brings_are_replaced_and_gaps_are_told(client):
    scene = scene_with(["ln", "(", 0, ")"])
    logs = [math.log(dose) for dose in (1, 2, 4, 9)]
    assert client.post("/ui/scene", json=scene).json["columns"][2]["values"] == pytest.approx([None, *logs])
    frame = client.post("/ui/frame", json=scene).json
    slope = sm.OLS([1, 3, 4, 8], sm.add_constant(logs)).fit().params[1]
    assert number(frame["readouts"]["slope"]) == pytest.approx(slope, abs=5e-4)
    assert "z has no value in row 1: ln needs a number above 0." in frame["notes"]


@pytest.mark.parametrize("formula", [[2], [7], ["os.system"], [0, 0], ["("], ["nan"], ["1_0"]])
def test_a_stored_formula_that_is_wrong_is_refused(client, formula):
    response = client.post("/ui/scene", json=scene_with(formula))
    assert response.status_code == 422
    assert "The formula of “z” is wrong." in response.json["error"]["message"]


def test_a_simulated_sample_has_the_values_without_the_formula(client):
    asked = {"run": {"tool": "bootstrap", "data": "stage", "count": 1}, "scene": scene_with([0, "^", "2"])}
    sample = client.post("/ui/simulate/sample", json=asked).json
    assert sample["columns"][0]["formula"] == []
    assert set(sample["columns"][0]["values"]) <= {0, 1, 4, 16, 81}


def test_a_name_that_is_a_sum_is_in_brackets_in_the_equation(client):
    scene = scene_with([0, "^", "2", "+", "1"], x=[0, 2])
    scene["columns"][2]["name"] = "dose^2 + 1"
    assert client.post("/ui/frame", json=scene).json["equation"].endswith("·(dose^2 + 1)")


def test_a_computed_predictor_follows_the_others_in_a_prediction(client):
    def predicted(at):
        scene = scene_with(["sqrt", "(", 0, ")"], x=[0, 2], query={"at": [at, 77]})
        assert client.post("/ui/export/r", json=scene).status_code == 200
        return client.post("/ui/panel/predict", json={"scene": scene}).json

    model = sm.OLS([5, 1, 3, 4, 8], [[1, dose, math.sqrt(dose)] for dose in (0, 1, 2, 4, 9)]).fit()
    markup = predicted(6.25)
    assert 'readonly value="2.5"' in markup
    shown = re.search('data-testid="predicted">([^<]*)', markup)[1]
    assert number(shown) == pytest.approx(model.predict([1, 6.25, 2.5])[0], abs=5e-3)
    assert "A computed predictor has no value here." in predicted(-1)


@pytest.mark.parametrize("text", ["==length^2", " = =length^2", "length^2"])
def test_a_formula_may_repeat_the_equals_sign_that_its_field_opens_with(client, text):
    assert read(client, text)["formula"] == [0, "^", "2"]
