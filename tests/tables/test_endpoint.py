import io
import json
from datetime import date

import numpy as np
import pytest

from app.limits import MAX_BYTES


def post(client, content, **fields):
    return client.post("/api/import", data={"file": (io.BytesIO(content), "data.csv"), **fields})


def test_the_reply_has_columns_roles_notes_and_questions(client):
    content = b"day,site,rain\n03/04/2026,Ash,1.5\n05/04/2026,,\n"
    reply = post(client, content, choices='{"0": "day-first"}').get_json()
    assert reply["columns"] == [
        {"name": "day", "kind": "date", "unit": "", "short_name": "", "values": ["2026-04-03", "2026-04-05"]},
        {"name": "site", "kind": "text", "unit": "", "short_name": "", "values": ["Ash", None]},
        {"name": "rain", "kind": "number", "unit": "", "short_name": "", "values": [1.5, None]},
    ]
    assert (reply["x"], reply["y"], reply["sheets"], reply["sheet"]) == (0, 2, [], None)
    (question,) = reply["questions"]
    assert (question["column"], question["chosen"]) == (0, "day-first")
    assert question["options"][0] == {"key": "day-first", "label": "3 April 2026 (day first)"}
    assert question["message"] in reply["notes"][0]


@pytest.mark.parametrize("choices", ["{", "[1]", '{"first": "x"}', '{"0": 1}'])
def test_malformed_choices_are_the_clients_error(client, choices):
    reply = post(client, b"1,2\n3,4", choices=choices)
    assert reply.status_code in (400, 422)
    assert reply.get_json()["error"]["message"]


def test_a_request_without_a_file_says_what_to_send(client):
    reply = client.post("/api/import", json={})
    assert reply.status_code == 422
    assert "`file`" in reply.get_json()["error"]["message"]


def test_the_size_limit_is_on_the_file_not_its_envelope(client):
    content = (b"1,2," + b"a" * 1019 + b"\n") * (MAX_BYTES // 1024)
    assert post(client, content).status_code == 200
    assert post(client, content + b"\n").status_code == 422
    assert post(client, content + bytes(2**20)).status_code == 413


def test_real_files_give_their_expected_fits(client, shared):
    folder = shared / "files"
    for name, expected in json.loads((folder / "expected.json").read_text(encoding="utf-8")).items():
        reply = post(client, (folder / name).read_bytes()).get_json()
        columns = dict(enumerate(reply["columns"])) | {column["name"]: column for column in reply["columns"]}
        x, y = (as_numbers(columns[expected[axis]]) for axis in "xy")
        known = ~np.isnan(x + y)
        found = (known.sum(), *np.polyfit(x[known], y[known], 1))
        assert found == pytest.approx((expected["n"], expected["slope"], expected["intercept"])), name
        assert reply["sheet"] == expected.get("sheet"), name


def as_numbers(column):
    if column["kind"] == "date":
        return np.array([(date.fromisoformat(day) - date(1970, 1, 1)).days for day in column["values"]])
    return np.array(column["values"], dtype=float)
