"""Rooms on the command's own server: several workers, a crash, a locked file, and two replicas behind nginx."""

import json
import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from selectors import EVENT_READ, DefaultSelector

import pytest

from app.serving.news import MOST_WAITING
from app.serving.server import allow_open_files
from scripts.harness import Server
from tests.support.nginx import NGINX, documented_proxy
from tests.support.rooms import CHOICE, HostedRoom, HttpClient, scene_of

pytestmark = pytest.mark.slow


def server_with(rooms_file, *options, **environment):
    command = (sys.executable, "-m", "app.cli", "--no-browser", *options)
    return Server(*command, SANDBOX_ROOMS_FILE=str(rooms_file), **environment)


@pytest.mark.skipif(sys.platform == "win32", reason="it kills a process group")
def test_two_workers_and_a_crash_lose_no_answer_and_count_none_twice(rooms_file):
    with server_with(rooms_file, "--workers", "2") as server, ThreadPoolExecutor(8) as phones:
        room = HostedRoom(HttpClient(server.url))
        question = room.ask(CHOICE)

        def all_answer():
            return set(
                phones.map(lambda phone: room.answer(phone, question, phone % 3).status_code, range(90))
            )

        assert all_answer() == {200}
        os.killpg(server.process.pid, signal.SIGKILL)
        server.stop()
        server.port = Server().port
        server.environment["PORT"] = str(server.port)
        room.client = HttpClient(f"http://127.0.0.1:{server.start().port}/")
        assert sorted(room.results()["answers"]) == [0] * 30 + [1] * 30 + [2] * 30
        assert all_answer() == {200}
        assert len(room.results()["answers"]) == 90


def test_a_fit_does_not_wait_for_a_locked_file(rooms_file):
    with server_with(rooms_file, "--workers", "1") as server, ThreadPoolExecutor(1) as phones:
        client = HttpClient(server.url)
        room = HostedRoom(client)
        question = room.ask(CHOICE)
        with closing(sqlite3.connect(rooms_file)) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            answer, fits = phones.submit(room.answer, 1, question, 0), 0
            while not answer.done():
                assert client.open("/ui/frame", "POST", json=scene_of([1, 2], [3, 5])).status_code == 200
                fits += 1
        assert answer.result().status_code == 503
        assert fits > 5
        assert room.answer(1, question, 0).status_code == 200


def test_waiting_phones_leave_the_server_free_and_all_get_the_next_question(rooms_file):
    """There are more of them than may wait, and than Granian lets in by default."""
    allow_open_files()
    with server_with(rooms_file, "--workers", "1") as server, ExitStack() as stack:
        client = HttpClient(server.url)
        room = HostedRoom(client)
        headers = {"If-None-Match": room.send("GET").headers["ETag"], "Prefer": "wait=16"}
        phones = [
            stack.enter_context(closing(HTTPConnection(client.address.netloc, timeout=30)))
            for _ in range(MOST_WAITING + 1)
        ]
        with DefaultSelector() as replies:
            for phone in phones:
                phone.request("GET", f"/rooms/{room.code}", headers=headers)
                replies.register(phone.sock, EVENT_READ, phone)
            turned_away = replies.select(30)[0][0].data
        assert turned_away.getresponse().status == 304
        assert client.open("/ui/frame", "POST", json=scene_of([1, 2], [3, 5])).status_code == 200
        assert room.send("GET", "/answers", headers=headers).status_code == 401
        question = room.ask(CHOICE)
        phones.remove(turned_away)
        assert {json.load(phone.getresponse())["question"]["id"] for phone in phones} == {question}


def test_the_option_turns_rooms_off(rooms_file):
    with server_with(rooms_file, "--workers", "1", "--no-rooms") as server:
        assert HttpClient(server.url).open("/rooms", "POST").status_code == 404


@pytest.mark.skipif(not NGINX, reason="nginx is not installed")
def test_nginx_routes_each_room_to_its_own_replica(tmp_path):
    first, second = (
        server_with(tmp_path / f"{letter}.sqlite", "--workers", "1", SANDBOX_REPLICA=letter)
        for letter in "BC"
    )
    with first, second, documented_proxy(tmp_path, first, second) as proxy:
        rooms = [HostedRoom(HttpClient(f"{proxy.url}stats/")) for _ in range(2)]
        assert {room.code[0] for room in rooms} == {"B", "C"}
        for room in rooms:
            question = room.ask(CHOICE)
            assert {room.answer(phone, question, 2).status_code for phone in range(6)} == {200}
            assert room.results()["answers"] == [2] * 6
    logged = (tmp_path / "access.log").read_text(encoding="utf-8")
    assert "POST /stats/rooms " in logged
    assert not any(secret in logged for room in rooms for secret in (room.key, room.code, "phone-"))
