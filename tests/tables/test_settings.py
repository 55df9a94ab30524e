"""Settings go out with every reply, come back in, and are obeyed."""

import io
import json
from pathlib import Path

import numpy as np
import pytest

from app.tables.settings import Settings

MISREAD = Path(__file__).parents[1] / "data" / "misread"
EXPECTED = json.loads((MISREAD / "expected.json").read_text(encoding="utf-8"))
TWO_TABLES = "Trial run\nt,v\n1,9\n2,7\n\nReal run\nload,stretch\n1,2\n2,5\n4,6\n5,11\n"


@pytest.fixture
def post(client):
    def send(content, settings=None, **fields):
        data = content.encode() if isinstance(content, str) else content
        fields |= {"file": (io.BytesIO(data), "data"), "settings": json.dumps(settings or {})}
        return client.post("/api/import", data=fields).get_json()

    return send


def by_name(reply):
    return {column["name"]: column["values"] for column in reply["columns"]}


def as_numbers(column):
    if column["kind"] == "date":
        return np.array(column["values"], dtype="datetime64[s]").astype(float) / 86_400
    return np.array(column["values"], dtype=float)


@pytest.mark.parametrize("name", EXPECTED)
def test_awkward_files_give_their_right_fit_and_the_same_again_by_their_settings(post, name):
    expected, content = EXPECTED[name], (MISREAD / name).read_bytes()
    reply = post(content)
    if expected.get("or_refused"):
        assert "CSV" in reply["error"]["message"]
        return
    x, y = (
        as_numbers(
            next(c for c in reply["columns"] if expected[axis] in c["name"])
            if expected[axis]
            else reply["columns"][reply[axis]]
        )
        for axis in "xy"
    )
    known = ~np.isnan(x + y)
    assert (known.sum(), np.polyfit(x[known], y[known], 1)[0]) == pytest.approx(
        (expected["n"], expected["slope"])
    )
    assert not reply["questions"] or expected.get("or_asked")
    assert post(content, reply["settings"]) == reply


def test_every_guess_is_in_the_reply(post):
    reply = post("Größe\nday;mass\n31.1.2026;2,5\n\n1.2.2026;3\nwet\n2.2.2026;4".encode("cp1252"))
    assert reply["settings"] == {
        "sheet": None,
        "encoding": "cp1252",
        "separator": ";",
        "transposed": False,
        "header_rows": [2],
        "data_rows": [[3, 5], [7, 7]],
        "rows": {},
        "columns": {
            "0": {"kind": "date", "format": "day-first", "missing": None},
            "1": {"kind": "number", "format": "decimal-comma", "missing": None},
        },
    }
    assert (reply["lines"], reply["preview"]) == ([3, 5, 7], None)


@pytest.mark.parametrize(
    ("content", "settings", "expected"),
    [
        (TWO_TABLES, {"header_rows": [2]}, {"t": [1, 2], "v": [9, 7]}),
        (TWO_TABLES, {"data_rows": [[3, 4], [11, 99]]}, {"load": [1, 2, 5], "stretch": [9, 7, 11]}),
        (
            TWO_TABLES,
            {"rows": {"4": "data", "9": "skipped"}},
            {"load": [2, 1, 4, 5], "stretch": [7, 2, 6, 11]},
        ),
        ("7,8\n1,2\n3,5", {"header_rows": [1]}, {"7": [1, 3], "8": [2, 5]}),
        (
            "a,2019,2020\nb,1,2",
            {"header_rows": []},
            {"Column 1": ["a", "b"], "Column 2": [2019, 1], "Column 3": [2020, 2]},
        ),
        ("1,5 2\n2,5 7", {"separator": ","}, {"Column 1": [1, 2], "Column 2": ["5 2", "5 7"], "Row": [1, 2]}),
        ("1,2,4\n3,5,9", {"transposed": True}, {"Column 1": [1, 2, 4], "Column 2": [3, 5, 9]}),
        (b"\xe0,\xe1\n1,2", {"encoding": "cp1251"}, {"а": [1], "б": [2]}),
        ("g,x,y\n01,2,3", {"columns": {"0": {"kind": "text"}}}, {"g": ["01"], "x": [2], "y": [3]}),
        ("d,y\n46023,3", {"columns": {"0": {"kind": "date"}}}, {"d": ["2026-01-01"], "y": [3]}),
        (
            "x,y\n1,0\n2,4",
            {"columns": {"1": {"kind": "number", "missing": 0}}},
            {"x": [1, 2], "y": [None, 4]},
        ),
        (
            "x,y\n1,low\n2,low\n3,4",
            {"columns": {"1": {"kind": "number"}}},
            {"x": [1, 2, 3], "y": [None, None, 4]},
        ),
    ],
)
def test_a_setting_is_obeyed_and_the_rest_is_guessed(post, content, settings, expected):
    assert by_name(post(content, settings)) == expected


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"separator": "::"}, "separator"),
        ({"encoding": "rot13"}, "encoding"),
        ({"header": [1]}, "`header` is not a known field"),
        ({"header_rows": [0]}, "header_rows"),
        ({"columns": {"0": {"kind": "date", "format": "minutes"}}}, "day-first"),
        ({"data_rows": []}, "No column of numbers"),
    ],
)
def test_bad_settings_are_refused_with_their_cause(post, settings, cause):
    assert cause in post(TWO_TABLES, settings)["error"]["message"]


def test_a_question_holds_the_settings_that_answer_it(post):
    content = "x\ty\n1\t1,250\n2\t2,500"
    (question,) = post(content)["questions"]
    reply = post(content, question["settings"]["decimal-comma"])
    assert (by_name(reply)["y"], reply["questions"][0]["chosen"]) == ([1.25, 2.5], "decimal-comma")


def test_the_preview_marks_each_row_and_each_unread_cell(post):
    preview = post("Lab\nx,y\n10,2.5\n20,broke\n35,4.1\n45,6.3\n\n110,12.9", preview="1")["preview"]
    assert [row["role"] for row in preview["rows"]] == ["skipped", "header", *["data"] * 4, "skipped"]
    assert [(row["line"], row["cells"], row["unread"]) for row in preview["rows"] if row["unread"]] == [
        (4, ["20", "broke"], [1])
    ]
    assert preview["rows"][-1]["reason"] == "The sum of the other rows"


@pytest.mark.parametrize(
    ("content", "needs_review"),
    [
        ("x,y\n1,2\n2,NA\n4,5", False),
        ("Spring lab\nRate,100\nx,y\n1,2\n2,3\nMeasured by Kim", False),
        (TWO_TABLES, True),
        ("x,y\n1,2\n2,about 3\n4,5", True),
        ("x\ty\n1\t1,250", True),
    ],
)
def test_a_review_is_wanted_only_for_skipped_data_or_a_doubt(post, content, needs_review):
    assert post(content, preview="1")["preview"]["needs_review"] == needs_review


def test_the_preview_of_a_long_file_has_its_ends_and_what_is_odd(post):
    rows = [f"{row},{row % 7}" for row in range(5000)]
    rows[3000] = "changed the battery"
    shown = post("\n".join(rows), preview="1")["preview"]["rows"]
    assert {1, 3000, 3001, 3002, 5000} <= {row["line"] for row in shown}
    assert len(shown) < 100 and sum(row["hidden_before"] + 1 for row in shown) == 5000


def test_with_a_preview_a_useless_reading_still_shows_the_file(post):
    preview = post("x,y\n1,2\n3,4", {"separator": ";", "data_rows": []}, preview="1")["preview"]
    assert "No column of numbers" in preview["problem"] and len(preview["rows"]) == 3


@pytest.mark.parametrize(
    ("name", "encoding"), [("Μάζα", "cp1253"), ("Ağırlık", "cp1254"), ("Höhe", "mac-roman")]
)
def test_an_encoding_that_is_never_guessed_can_be_picked(read, name, encoding):
    table = read(f"{name},y\n1,2\n2,5".encode(encoding), settings=Settings(encoding=encoding))
    assert table.columns[0].name == name


@pytest.mark.parametrize(
    ("ending", "credit"),
    [("Source,Met Office", "Met Office"), ("Source,4.2,7", ""), ("\nSource,df,SS\nModel,1,20.5", "")],
)
def test_only_a_credit_reaches_the_source_line(read, ending, credit):
    text = f"site,km,pH\nFord,1,6\nMill,5,7.5\nWeir,9,8\n{ending}"
    assert read(text, settings=Settings(data_rows=[(2, 4)])).source == credit
