"""A small fit gets the same reply as one that goes through Flask."""

import json

import pytest
from flask import request_started

from app.limits import MAX_QUICK_BYTES
from tests.support.scenes import CONCRETE, scene_of

LINE = {"x": [1, 2, 3, 4], "y": [2, 4, 5, 9]}


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/api/fit", json.dumps(LINE), 200),
        ("/api/fit", json.dumps({"x": [1], "y": [2]}), 200),
        ("/api/fit", json.dumps(LINE | {"degree": 99}), 422),
        ("/api/fit", '{"x": [NaN, 1], "y": [1, 2]}', 400),
        ("/ui/frame", json.dumps(scene_of(*CONCRETE, selected=[2])), 200),
        ("/ui/frame", json.dumps(scene_of(*CONCRETE) | {"y": 7}), 422),
    ],
)
def test_only_its_errors_reach_flask_and_the_reply_is_the_same(client, path, body, status):
    seen = []
    with request_started.connected_to(lambda _: seen.append(path)):
        small = client.post(path, data=body)
        assert bool(seen) == (status != 200)
        padded = client.post(path, data=body + " " * MAX_QUICK_BYTES)
        assert seen
    assert small.status_code == padded.status_code == status
    assert dict(small.headers) == dict(padded.headers)
    assert small.data == padded.data
