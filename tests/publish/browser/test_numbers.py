"""Python in the browser has 32-bit integers, another LAPACK and no SciPy. Its answers must be the same."""

import io
import json
import re
from typing import get_args

import numpy as np
import openpyxl
import pytest

from app.scene.schema import LayerName, TabName
from app.simulate.run import ToolName
from scripts.nist_digits import digits_of
from tests.support.published import BrowserClient
from tests.support.scenes import CONCRETE, scene_of
from tests.web import test_api

pytestmark = pytest.mark.published

NUMBER = re.compile(r"(-?\d+\.\d+(?:e[-+]?\d+)?|-?\d+e[-+]?\d+)")


@pytest.fixture
def in_browser(sandbox):
    return BrowserClient(sandbox.page)


def assert_same(client, in_browser, path, body):
    expected, found = (each.post(path, json=body) for each in (client, in_browser))
    assert found.status_code == expected.status_code == 200, path
    expected, found = (NUMBER.split(json.dumps(reply.json)) for reply in (expected, found))
    assert found[::2] == expected[::2], path
    np.testing.assert_allclose(
        np.array(found[1::2], float), np.array(expected[1::2], float), 1e-7, 1e-9, err_msg=path
    )


def test_every_value_agrees_with_r(in_browser, r_cases):
    test_api.test_every_value_agrees_with_r(in_browser, r_cases)


def test_every_kind_of_course_exercise_agrees_with_r(in_browser, r_course):
    test_api.test_every_kind_of_course_exercise_agrees_with_r(in_browser, r_course)


def test_nists_problems_keep_their_certified_digits(in_browser, shared):
    for problem in json.loads((shared / "reference" / "nist.json").read_text(encoding="utf-8")):
        assert min(digits_of(problem, in_browser)) >= (7 if "Wampler" in problem["name"] else 11), problem[
            "name"
        ]


@pytest.mark.parametrize("rows", [12, 70_000], ids=["small", "more pairs than 32 bits can count"])
def test_every_layer_and_tab_is_as_on_the_server(client, in_browser, rows):
    # With no ties, since the order of equal values depends on the processor.
    x, noise = np.random.default_rng(rows).normal(size=(2, rows))
    scene = scene_of(x.tolist(), (x / 20 + noise).tolist(), layers=get_args(LayerName), selected=[3])
    assert_same(client, in_browser, "/ui/frame", scene)
    for tab in set(get_args(TabName)) - {"data"}:
        assert_same(client, in_browser, f"/ui/panel/{tab}", {"scene": scene})


def test_every_simulation_draws_the_servers_samples(client, in_browser):
    for tool in get_args(ToolName):
        body = {"run": {"tool": tool, "seed": 987_654_321, "count": 200}, "scene": scene_of(*CONCRETE)}
        assert_same(client, in_browser, "/ui/simulate/view", body)


def assert_read_the_same(client, in_browser, files):
    for name, content in files.items():
        expected = client.post("/api/import", data={"file": (io.BytesIO(content), "data")})
        assert in_browser.upload(content).json == expected.json, name


def workbook(cells):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for place, value in cells.items():
        book.active[place] = value
    book.save(file)
    return file.getvalue()


def test_workbooks_dates_and_other_encodings_are_read_as_on_the_server(client, in_browser):
    table = {"A1": "a", "B1": "b", "A2": 1, "B2": 2.5, "A3": 2, "B3": 4, "A4": 3, "B4": 7}
    files = {
        "a workbook": workbook(table),
        "a far-off cell": workbook(table | {"XFD1048576": 1}),
        "a damaged workbook": b"\xd0\xcf\x11\xe0" + bytes(600),
        "dates past 2038": b"when,y\n3 Jan 2050 10:00,1\n4 Feb 2051 11:30,2\n5 Mar 2090 12:15,4\n",
        "Cyrillic": "Температура;Давление\n1,5;2\n2,5;4\n3,5;7\n".encode("cp1251"),
    }
    assert_read_the_same(client, in_browser, files)


def test_the_public_sample_files_are_read_as_on_the_server(client, in_browser, shared):
    paths = [path for folder in ("files", "misread") for path in (shared / folder).iterdir()]
    assert_read_the_same(client, in_browser, {path.name: path.read_bytes() for path in paths})


def test_a_quiz_number_gives_the_servers_questions(new_page, server):
    texts = []
    for page in (new_page(), new_page(base_url=server.url)):
        page.goto("learn?quiz=4821")
        page.get_by_role("button", name="Check").wait_for()
        texts.append(page.locator(".question :is(form, table)").all_text_contents())
    assert texts[0] == texts[1] != []
