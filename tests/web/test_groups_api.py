"""Text predictors, interactions and /api/test, against R's lm and anova on seeded data."""

import json
import shutil
import subprocess

import numpy as np
import pytest

from tests.web.test_refusals import refusal

_random = np.random.default_rng(15)
ROWS = 60
DATA = {
    "a": _random.uniform(1990, 2020, ROWS).round(1).tolist(),
    "b": _random.integers(1, 6, ROWS).tolist(),
    "g": _random.choice(["oak", "elm", "ash"], ROWS).tolist(),
    "h": _random.choice(["wet", "dry", "mid"], ROWS).tolist(),
    "w": _random.uniform(0.2, 3, ROWS).round(2).tolist(),
    "y": _random.uniform(5, 30, ROWS).round(2).tolist(),
}
AT = {"a": [2001, 2030], "b": [2, 3.5], "g": ["ash", "oak"], "h": ["wet", "mid"]}
ORIGIN = {"through_origin": True}
# The predictors, the interactions, other options, R's formula, what is dropped, and R's simpler formula.
MODELS = [
    ("g", "", {}, "y ~ g", "g", "y ~ 1"),
    ("g", "", ORIGIN, "y ~ g - 1", "g", "y ~ 0"),
    ("ga", "ag", {}, "y ~ g + a + a:g", "g:a", "y ~ g + a"),
    ("ag", "ag", {}, "y ~ a * g", "g", "y ~ a"),
    ("ag", "ag ga", ORIGIN, "y ~ a * g - 1", "a:g", "y ~ a + g - 1"),
    ("ab", "ab", {}, "y ~ a * b", "a b", "y ~ 1"),
    ("ab", "ab", ORIGIN, "y ~ a * b - 1", "b", "y ~ a - 1"),
    ("gh", "hg", {}, "y ~ g * h", "g:h", "y ~ g + h"),
    ("gh", "gh", ORIGIN, "y ~ g * h - 1", "g", "y ~ h - 1"),
    ("bgha", "ha bg", {}, "y ~ b + g + h + a + h:a + b:g", "b:g h", "y ~ b + g + a"),
    ("gb", "bg", {"degree": 2}, "y ~ g * poly(b, 2, raw = TRUE)", "b", "y ~ g"),
    ("bg", "bg", {"degree": 2} | ORIGIN, "y ~ poly(b, 2, raw = TRUE) * g - 1", "g", "y ~ b + I(b^2) - 1"),
    ("bg", "bg", {"x_transform": "log"}, "y ~ log(b) * g", "b:g", "y ~ log(b) + g"),
]
SMALL = {"x": {"a": [1, 2, 3, 4, 5, 7], "g": list("ppqqqp")}, "y": [2, 3, 5, 4, 8, 9]}


def post(client, path, body):
    """The test client's own JSON would sort the predictors by name."""
    response = client.post(f"/api/{path}", data=json.dumps(body))
    assert response.status_code == 200, response.json
    return response.json


def in_r(*expressions):
    """The numbers that each expression gives."""
    if not shutil.which("Rscript"):
        pytest.skip("R is not installed")

    def frame(columns):
        return (
            f"data.frame({', '.join(f'{name} = c({str(cells)[1:-1]})' for name, cells in columns.items())})"
        )

    lines = [f"d <- {frame(DATA)}", f"at <- {frame(AT)}"]
    lines += [f'cat(sprintf("%.17g", {expression}), "\\n")' for expression in expressions]
    printed = subprocess.check_output(["Rscript", "-"], input="\n".join(lines), text=True)
    return [[float(word) for word in line.split()] for line in printed.splitlines()]


def f_test_in_r(simpler, fuller):
    return f'unlist(anova({simpler}, {fuller})[2, c("F", "Df", "Res.Df", "Pr(>F)")])'


def f_test(reply):
    return [reply[key] for key in ("f", "df", "df_residual", "p_value")]


@pytest.mark.parametrize("weighted", [False, True])
def test_coefficients_predictions_and_nested_tests_are_rs(client, weighted):
    found, expressions = [], []
    for names, pairs, options, formula, drop, simpler in MODELS:
        body = {"x": {name: DATA[name] for name in names}, "y": DATA["y"], **options}
        body |= {"interactions": list(map(list, pairs.split())), "weights": DATA["w"] if weighted else None}
        full, reduced = (f"lm({each}, d{', weights = w' if weighted else ''})" for each in (formula, simpler))
        table = post(client, "fit", body)["coefficients"]
        predicted = post(client, "predict", body | {"at": {name: AT[name] for name in names}})
        found += [
            [row[key] for key in ("estimate", "std_error") for row in table],
            [*predicted["fitted"], *predicted["ci_lower"], *predicted["ci_upper"]],
            f_test(post(client, "test", body | {"drop": drop.split()})["nested"]),
        ]
        expressions += [
            f"coef(summary({full}))[, 1:2]",
            f'predict({full}, at, interval = "confidence")',
            f_test_in_r(reduced, full),
        ]
    for ours, theirs, expression in zip(found, in_r(*expressions), expressions, strict=True):
        assert ours == pytest.approx(theirs, rel=1e-7), expression


def test_lack_of_fit_is_rs_comparison_with_a_mean_for_each_x(client):
    line = {"x": DATA["b"], "y": DATA["y"]}
    cases = [
        (line, "y ~ b", "y ~ factor(b)", ""),
        (line | {"degree": 2} | ORIGIN, "y ~ b + I(b^2) - 1", "y ~ factor(b)", ""),
        (line | {"sigma": DATA["w"]}, "y ~ b", "y ~ factor(b)", ", weights = 1 / w^2"),
        (line | {"x": {"b": DATA["b"], "g": DATA["g"]}}, "y ~ b + g", "y ~ paste(b, g)", ""),
    ]
    expected = in_r(*(f_test_in_r(f"lm({a}, d{more})", f"lm({b}, d{more})") for _, a, b, more in cases))
    for (body, *_), theirs in zip(cases, expected, strict=True):
        assert f_test(post(client, "test", body)["lack_of_fit"]) == pytest.approx(theirs, rel=1e-9)


def test_a_value_that_only_a_row_left_out_has_gets_no_coefficient(client):
    body = {
        "x": {"g": ["b", "b", "C", "C", "a", "d", "", None]},
        "y": [1, 2, 4, 6, 9, None, 1, 1],
        "exclude": [4],
    }
    found = post(client, "fit", body)
    assert [(row["term"], row["estimate"]) for row in found["coefficients"]] == [
        ("intercept", pytest.approx(1.5)),
        ("g = C", pytest.approx(3.5)),
    ]


@pytest.mark.parametrize(
    ("body", "key", "reason"),
    [
        ({"x": [1, 2, 3], "y": [1, 3, 2]}, "lack_of_fit", "No x is repeated"),
        ({"x": [1, 2, 3], "y": [1, 3, 2]}, "nested", "`drop`"),
        ({"x": [0.3, 0.1 + 0.2, 1], "y": [1, 3, 2]}, "lack_of_fit", "a coefficient for each different x"),
        ({"x": [1, 1, 2, 3], "y": [0.1, 0.1, 5, 2]}, "lack_of_fit", "have the same y"),
        ({"x": [1, 2, 3], "y": [2, 4, 6], "drop": ["x"]}, "nested", "fit exactly"),
        ({"x": [1], "y": [2], "drop": ["x"]}, "nested", "Add one more point"),
        (
            SMALL
            | {"x": SMALL["x"] | {"a": [1, 2, 3, 3, 3, 7]}, "interactions": [["a", "g"]], "drop": ["g"]},
            "nested",
            "Each group needs at least 2 different values of a",
        ),
        (
            SMALL | {"x": SMALL["x"] | {"a": list("uvuuuv")}, "interactions": [["a", "g"]], "drop": ["g"]},
            "nested",
            "Every combination",
        ),
    ],
)
def test_an_f_test_that_is_undefined_is_null_with_its_reason(client, body, key, reason):
    found = post(client, "test", body)
    assert found[key] is None
    assert reason in found["undefined"][key]


@pytest.mark.parametrize(
    ("path", "change", "words"),
    [
        ("fit", {"x": {"a": [1, 2, "NA", 4, 5, 6]}}, "“NA” in row 3"),
        ("fit", {"interactions": [["a", "z"]]}, "names z, but `x` has only a and g"),
        ("fit", {"interactions": [["a", "a"]]}, "with itself"),
        ("test", {"drop": ["a:g"]}, "names a:g, but the model has only a and g"),
        ("test", {"term": 3}, "last coefficient is 2"),
        ("predict", {"at": {"a": [1], "g": ["r"]}}, "g = “r”, but the rows in the fit have only p and q"),
        ("predict", {"at": {"a": ["1"], "g": ["p"]}}, "must hold numbers"),
    ],
)
def test_a_wrong_name_or_kind_is_refused_by_name(client, path, change, words):
    assert words in refusal(client.post(f"/api/{path}", json=SMALL | change))
