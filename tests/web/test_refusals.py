"""Bad input gets one error shape, and words that name the cause."""

import re
from urllib.parse import urljoin

import pytest

GOOD = {"x": [1, 2, 3], "y": [1, 2, 4]}


def refusal(response):
    assert 400 <= response.status_code < 500
    assert list(response.json) == ["error"]
    return response.json["error"]["message"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"y": [1, 2]}, "x has 3 values and y has 2"),
        ({"x": [1, "2", 3]}, "In `x[1]`, expected a number or null, got text"),
        ({"x": [1, True, 3]}, "got true or false"),
        ({"x": 3}, "expected a list, or named lists"),
        ({"x": {}}, "`x`"),
        ({"y": [1, 2, 1e200]}, "`y[2]`"),
        ({"y": [1e-200, 2e-200, 4e-200]}, "too small"),
        ({"degree": 11}, "`degree`"),
        ({"degree": 1.5}, "a whole number"),
        ({"level": 95}, "`level`"),
        ({"exclude": [3]}, "names row 3"),
        ({"exclude": [-1]}, "`exclude[0]`"),
        ({"y_transform": "exp"}, "not one of the choices"),
        ({"degre": 2}, "`degre` is not a known field"),
        ({"x": [1, 0, -2], "x_transform": "log"}, "rows 2 and 3"),
        ({"x": [0] * 100_001, "y": [0] * 100_001}, "limit of 100000"),
        ({"x": {str(k): [1, 2, 3] for k in range(51)}}, "50"),
        ({"x": {str(k): [1, 2, 3] for k in range(20)}, "degree": 10}, "201 terms"),
    ],
)
def test_a_bad_field_is_named(client, change, words):
    response = client.post("/api/fit", json=GOOD | change)
    assert response.status_code == 422
    assert words in refusal(response)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"[]",
        b'{"x": [NaN], "y": [1]}',
        b'{"x": [1e999], "y": [1]}',
        b"[" * 100_000,
        b'{"x": {"\xff": []}}',
    ],
)
def test_a_body_that_is_not_the_right_json_is_refused(client, body):
    assert refusal(client.post("/api/fit", data=body))


@pytest.mark.parametrize("at", [{"a": [1]}, [None], "1"])
def test_at_must_be_shaped_like_x(client, at):
    assert "at" in refusal(client.post("/api/predict", json=GOOD | {"at": at}))


def test_a_body_past_the_limit_is_refused(client):
    response = client.post("/api/fit", data=b" " * (20 * 2**20 + 1))
    assert response.status_code == 413
    assert "20 MB" in refusal(response)


def test_wrong_paths_and_methods_have_the_same_shape(client):
    assert refusal(client.get("/api/nothing"))
    assert refusal(client.get("/ui/library/terms/regression"))
    wrong_method = client.get("/api/fit")
    assert refusal(wrong_method)
    assert "POST" in wrong_method.headers["Allow"]


@pytest.mark.parametrize("path", ["/api", "/api/fits/", "/ui/nothing", "/static/0/main.js"])
def test_a_program_that_asks_for_a_wrong_path_gets_json_even_from_a_browser(client, path):
    assert refusal(client.get(path, headers={"Accept": "text/html"}))


@pytest.mark.parametrize("prefix", ["/", "/stats/a/"])
@pytest.mark.parametrize("path", ["lern", "learn/", "simulate/a/b", "learn//"])
def test_a_mistyped_page_links_to_the_places_under_any_prefix(client, prefix, path):
    response = client.get(f"/{path}")
    assert (response.status_code, response.mimetype) == (404, "text/html")
    # As in a browser, each "../" leaves one folder, even one with no name.
    here = f"{prefix}{path}".replace("//", "/_/")
    targets = {urljoin(here, link) for link in re.findall(r'(?:href|src)="([^"]*)"', response.text)}
    assert {prefix, f"{prefix}simulate", f"{prefix}learn"} < targets
    assert {client.get(f"/{target.removeprefix(prefix)}").status_code for target in targets} == {200}
