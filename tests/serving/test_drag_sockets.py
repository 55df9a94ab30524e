"""A drag's WebSocket, on the real server with one worker."""

import json
import sys
import time
from contextlib import ExitStack, suppress
from urllib.request import Request, urlopen

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from app.limits import MAX_QUICK_BYTES
from app.serving.drag_sockets import IDLE_SECONDS, MOST_OPEN
from scripts.harness import Server
from tests.support.scenes import number, scene_of

pytestmark = pytest.mark.slow

SCENE = json.dumps(scene_of([1, 2, 3], [2, 4, 9]))


@pytest.fixture(scope="module")
def worker():
    with Server(sys.executable, "-m", "app.cli", "--no-browser", "--workers", "1") as server:
        yield server


def socket_to(server, path="/ui/frame"):
    return connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None, ping_interval=None)


def posted(server, **headers):
    with urlopen(Request(f"{server.url}ui/frame", SCENE.encode(), headers)) as reply:
        return reply.read()


def when_there_is_room(server):
    for _ in range(100):
        with suppress(InvalidStatus):
            return socket_to(server)
        time.sleep(0.05)
    return socket_to(server)


def test_each_message_gets_the_reply_that_a_request_would(worker):
    with socket_to(worker) as socket:
        socket.send(SCENE)
        assert socket.recv() == posted(worker)
        socket.send(json.dumps(scene_of([0, 1, 2], [5, 3, 1])))
        assert number(json.loads(socket.recv())["readouts"]["slope"]) == -2


@pytest.mark.parametrize(
    "message",
    ["{", '{"columns": 3}', SCENE.encode(), SCENE + " " * MAX_QUICK_BYTES],
    ids=["no JSON", "no scene", "binary", "long"],
)
def test_what_is_not_a_quick_success_closes_the_socket_unanswered(worker, message):
    with socket_to(worker) as socket:
        socket.send(message)
        with pytest.raises(ConnectionClosed):
            socket.recv(IDLE_SECONDS / 2)


def test_no_other_path_takes_a_socket(worker):
    with pytest.raises(InvalidStatus, match="404"):
        socket_to(worker, "/api/import")


def test_a_request_that_offers_another_upgrade_is_answered_as_usual(worker):
    assert posted(worker, Upgrade="h2c", Connection="Upgrade") == posted(worker)


def test_sockets_are_limited_in_number_and_idle_ones_give_their_places_back(worker):
    with ExitStack() as stack:
        idle = [stack.enter_context(when_there_is_room(worker)) for _ in range(MOST_OPEN)]
        with pytest.raises(InvalidStatus, match="503"):
            socket_to(worker)
        assert b"slope" in posted(worker)
        for socket in idle:
            with pytest.raises(ConnectionClosed):
                socket.recv(3 * IDLE_SECONDS)
        with when_there_is_room(worker) as socket:
            socket.send(SCENE)
            assert b"slope" in socket.recv()
