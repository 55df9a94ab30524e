"""The real server, with one worker, and clients that behave as a room's phones do."""

import http.client
import json
import socket
import sys
from contextlib import ExitStack, closing

import pytest

from scripts.harness import Server

pytestmark = pytest.mark.slow

COMMAND = [sys.executable, "-m", "app.cli", "--no-browser", "--workers", "1"]
POINTS = json.dumps({"x": [1, 2, 3], "y": [2, 4, 6]}).encode()


@pytest.fixture(scope="module")
def worker():
    with Server(*COMMAND) as server:
        yield server


def connect(server):
    return closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60))


def ask(server, method, path, body=None):
    with connect(server) as connection:
        connection.request(method, path, body)
        response = connection.getresponse()
        return response, response.read()


@pytest.mark.parametrize("padding", [0, 600_000], ids=["short", "long"])
def test_fits_are_answered_while_30_uploads_stall_and_the_uploads_can_still_finish(worker, padding):
    body = POINTS + b" " * padding
    half = len(body) // 2
    with ExitStack() as stack:
        stalled = [stack.enter_context(connect(worker)) for _ in range(30)]
        for connection in stalled:
            connection.request("POST", "/api/fit", body[:half], {"Content-Length": str(len(body))})
        assert json.loads(ask(worker, "POST", "/api/fit", POINTS)[1])["slope"] == pytest.approx(2)
        for connection in stalled:
            connection.send(body[half:])
            assert json.load(connection.getresponse())["slope"] == pytest.approx(2)


def test_an_upload_that_is_cut_off_is_not_taken_for_a_whole_one(worker):
    with connect(worker) as connection:
        connection.request("POST", "/api/fit", POINTS, {"Content-Length": "600000"})
        connection.sock.shutdown(socket.SHUT_WR)
        assert b"slope" not in connection.sock.makefile("rb").read()
    assert ask(worker, "GET", "/healthz")[0].status == 200


def test_a_body_may_come_in_chunks(worker):
    chunks = [POINTS[:9], b" " * 400_000, POINTS[9:]]
    assert json.loads(ask(worker, "POST", "/api/fit", chunks)[1])["slope"] == pytest.approx(2)


@pytest.mark.parametrize("body", [b" " * 25_000_000, [b" " * 1_000_000] * 25], ids=["sized", "chunked"])
@pytest.mark.parametrize("path", ["/api/fit", "/api/import"])
def test_a_client_that_sends_too_much_gets_the_message_and_not_a_broken_pipe(worker, path, body):
    with connect(worker) as connection:
        connection.request("POST", path, body, {"Content-Type": "multipart/form-data; boundary=b"})
        response = connection.getresponse()
        assert response.status == 413
        assert "20 MB" in json.load(response)["error"]["message"]


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/learn?quiz=7"),
        ("GET", "/ui/library/gallery/p%C3%A9nguins"),
        ("GET", "/api/fit"),
        ("GET", "/lern/"),
        ("HEAD", "/healthz"),
        ("POST", "/api/fit"),
    ],
)
def test_the_server_answers_as_the_plain_wsgi_app_does(worker, client, method, path):
    expected = client.open(path, method=method)
    response, content = ask(worker, method, path)
    assert (response.status, content) == (expected.status_code, expected.data)
    for name in ("Content-Type", "Content-Length", "Content-Security-Policy"):
        assert response.headers[name] == expected.headers[name]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open sockets")
def test_more_connections_are_served_than_the_terminal_allows_open_files():
    # Fewer than macOS's 256, so that this test can itself run there.
    with Server("sh", "-c", 'ulimit -S -n 64 && exec "$@"', "sh", *COMMAND) as server, ExitStack() as stack:
        for _ in range(100):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert ask(server, "GET", "/simulate")[0].status == 200
