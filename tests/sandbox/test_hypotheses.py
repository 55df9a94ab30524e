"""The test that is asked for, from a fit and from printed output. The expected values are R's."""

import html
import json
import re

import numpy as np
import pytest

from tests.support.printed import calculate, exact, last_place, words
from tests.support.scenes import CONCRETE, column, number, scene_of

BARS = {"columns": [*scene_of(*CONCRETE)["columns"], column("bar", [2] * 10)], "weighting": {"column": 2}}


def shown(markup, test_id):
    return words(re.search(rf'data-testid="{test_id}">(.*?)</(p|span)>', markup, re.DOTALL)[1])


def inference(client, test, **more):
    scene = scene_of(*CONCRETE, test=test) | more
    return client.post("/ui/panel/inference", json={"scene": scene}).json


@pytest.mark.parametrize(
    ("test", "more", "hypotheses", "t", "p", "conclusion"),
    [
        (
            {"null": -75, "alternative": "less"},
            {},
            "= −75, against H₁: β 1 < −75",
            -2.316136,
            0.024608,
            "values of −77.77 or less",
        ),
        (
            {"null": -75, "alternative": "greater"},
            {},
            "β 1 > −75",
            -2.316136,
            0.975392,
            "do not show that the slope is greater",
        ),
        ({"null": -75}, {}, "β 1 ≠ −75", -2.316136, 0.049215, "evidence that the slope is less than −75"),
        ({"term": 0, "null": 80}, {}, "β 0 ≠ 80", 0.887430, 0.400739, "cannot tell the intercept from 80"),
        (
            {"alternative": "greater"},
            {"model": {"degree": 2}},
            "β 2 > 0",
            0.868384,
            0.206981,
            "of x² is positive",
        ),
        ({"null": -75, "alternative": "less"}, BARS, "β 1 < −75", -1.694374, 0.045097, "reject H₀"),
    ],
)
def test_the_hypotheses_statistic_and_conclusion_follow_the_question(
    client, test, more, hypotheses, t, p, conclusion
):
    markup = inference(client, test, **more)
    assert hypotheses in shown(markup, "hypotheses")
    quotient, printed_t, printed_p = re.search(
        r"= (.*) = (\S+?),? .*p = (.*)\.", shown(markup, "test-statistic")
    ).groups()
    assert (number(printed_t), number(printed_p)) == (pytest.approx(t, abs=5e-3), pytest.approx(p, abs=5e-4))
    assert abs(calculate(quotient.replace("−", "-")) - exact(printed_t)) <= last_place(printed_t) / 2
    assert conclusion in shown(markup, "conclusion")


@pytest.mark.parametrize("alternative", ["two_sided", "less", "greater"])
def test_the_shaded_area_is_p(client, alternative):
    markup = inference(client, {"null": -85, "alternative": alternative})
    figure = json.loads(html.unescape(re.search(r'data-figure="([^"]*)"', markup)[1]))
    outlines = [np.array([trace["x"], trace["y"]]) for trace in figure["data"] if "fill" in trace]
    shaded = sum(abs(np.trapezoid(y, x)) for x, y in outlines)
    # The chart ends at ±4.
    assert shaded == pytest.approx(number(shown(markup, "test-statistic").split()[-1][:-1]), abs=0.006)


def test_a_coefficient_that_the_model_lacks_gives_way_to_the_slope(client):
    markup = inference(client, {"term": 0}, model={"through_origin": True})
    assert "Is the slope significant" in words(markup)


PRINTED = {"estimate": 0.726, "std_error": 0.235, "n": 16}


def test_printed_output_gives_the_test_and_the_interval(client):
    asked = PRINTED | {"predictors": 3, "level": 0.9, "test": {"null": 1, "alternative": "less"}}
    markup = client.post("/ui/printed-output", json=asked).json
    # R: pt((0.726 - 1) / 0.235, 12) is 0.1331, and qt(0.95, 12) is 1.782288.
    assert (
        shown(markup, "test-statistic")
        == "t = (0.726 − 1) / 0.235 = −1.17 on 12 degrees of freedom, and p = 0.133."
    )
    assert shown(markup, "printed-interval") == "0.726 ± 1.782 × 0.235 = 0.307 to 1.14"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"std_error": 0}, "above 0"),
        ({"n": 2}, "at least 3"),
        ({"n": 9.5}, "whole"),
        ({"predictors": 0}, "1 or more"),
    ],
)
def test_impossible_printed_output_is_refused(client, change, cause):
    assert cause in client.post("/ui/printed-output", json=PRINTED | change).json["error"]["message"]
