"""Who may do what, the limits, and how long anything is kept."""

import stat
import subprocess
import sys
import time

import pytest

from app import create_app
from app.room import host, phone, rooms
from scripts.environment import ROOT
from tests.support.rooms import CHOICE, HostedRoom, participant


def stored(rooms_file):
    return b"".join(path.read_bytes() for path in rooms_file.parent.iterdir())


def move_clock(monkeypatch, seconds):
    later = time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: later)


@pytest.mark.parametrize(
    ("method", "path"), [("PUT", "/question"), ("PATCH", "/question"), ("GET", "/answers"), ("DELETE", "")]
)
def test_only_the_host_asks_sees_answers_or_ends_the_room(room, method, path):
    question, other = room.ask(CHOICE), HostedRoom(room.client)
    assert room.send(method, path, CHOICE).status_code == 401
    for key in (other.key, room.code, "é"):
        assert room.send(method, path, CHOICE, {"Authorization": f"Bearer {key}"}).status_code == 403
    assert room.view()["question"]["id"] == question


def test_the_file_is_private_and_holds_neither_the_key_nor_a_phone_s_name(room, rooms_file):
    room.answer(1, room.ask(CHOICE), 0)
    assert room.code.encode() in stored(rooms_file)
    assert room.key.encode() not in stored(rooms_file)
    assert participant(1).encode() not in stored(rooms_file)
    if sys.platform != "win32":
        assert {stat.S_IMODE(path.stat().st_mode) for path in rooms_file.parent.iterdir()} == {0o600}


def test_ending_a_room_erases_it_from_the_disk_and_leaves_the_others(room, rooms_file):
    other = HostedRoom(room.client)
    question = room.ask(CHOICE)
    room.answer(1, question, 0)
    assert room.host("DELETE").status_code == 200
    after = [room.send("GET"), room.host("GET", "/answers"), room.answer(1, question, 0), room.host("DELETE")]
    assert [reply.status_code for reply in after] == [404] * 4
    assert room.code.encode() not in stored(rooms_file)
    assert b"Which way?" not in stored(rooms_file)
    assert other.send("GET").status_code == 200


def test_a_room_is_deleted_after_twelve_hours(room, rooms_file, monkeypatch):
    room.ask(CHOICE)
    move_clock(monkeypatch, 12 * 3600 - 60)
    assert room.send("GET").status_code == 200
    move_clock(monkeypatch, 61)
    assert room.send("GET").status_code == 404
    rooms.delete_expired(room.client.application.extensions["rooms"])
    assert b"Which way?" not in stored(rooms_file)


def test_a_phone_that_has_seen_the_question_gets_no_body_until_it_changes(room):
    question = room.ask(CHOICE)
    seen = {"If-None-Match": room.send("GET").headers["ETag"]}
    room.answer(1, question, 0)
    assert room.send("GET", headers=seen).status_code == 304
    room.change(question, "closed")
    assert room.send("GET", headers=seen).json["closed"]["id"] == question


@pytest.mark.parametrize("name", ["a" * 19, "a" * 65, "a_" * 10, "é" * 20, "a" * 20 + "%0A"])
def test_a_participant_s_name_has_one_form(room, name):
    answer = {"question": room.ask(CHOICE), "answer": 0}
    assert room.send("PUT", f"/answers/{name}", answer).status_code == 422


def test_a_full_room_refuses_new_phones_and_serves_its_own(room, monkeypatch):
    monkeypatch.setattr(phone, "MAX_PHONES", 2)
    question = room.ask(CHOICE)
    assert [room.answer(number, question, 0).status_code for number in (1, 2, 3, 1)] == [200, 200, 403, 200]
    assert room.results()["joined"] == 2


def test_the_rate_is_limited_for_each_phone_and_not_for_the_hall(room, monkeypatch):
    question = room.ask(CHOICE)
    move_clock(monkeypatch, 1)
    assert [room.answer(0, question, 0).status_code for _ in range(61)] == [200] * 60 + [429]
    assert {room.answer(number, question, 0).status_code for number in range(1, 300)} == {200}
    move_clock(monkeypatch, 60)
    assert room.answer(0, question, 1).status_code == 200


@pytest.mark.parametrize("limit", ["MAX_ROOMS", "MAX_NEW_ROOMS_A_MINUTE"])
def test_rooms_are_limited(client, monkeypatch, limit):
    monkeypatch.setattr(rooms, limit, 2)
    assert [client.post("/rooms").status_code for _ in range(3)] == [200, 200, 429]


def test_questions_and_bodies_are_limited(room, monkeypatch):
    monkeypatch.setattr(host, "MAX_QUESTIONS", 1)
    question = room.ask(CHOICE)
    assert room.host("PUT", "/question", CHOICE).status_code == 429
    assert room.host("PUT", "/question", CHOICE | {"prompt": "a" * 2**18}).status_code == 413
    assert room.answer(1, question, [0] * 600).status_code == 413


@pytest.mark.parametrize("setting", ["off", "false", "0"])
def test_with_rooms_off_nothing_is_stored(rooms_file, monkeypatch, setting):
    monkeypatch.setenv("SANDBOX_ROOMS", setting)
    refused = create_app({"ROOMS_FILE": str(rooms_file)}).test_client().post("/rooms")
    assert (refused.status_code, refused.json["error"]["message"]) == (
        404,
        "Rooms are turned off on this server.",
    )
    assert not rooms_file.parent.exists()


def test_a_file_that_cannot_be_used_names_its_setting(tmp_path):
    refused = create_app({"ROOMS_FILE": str(tmp_path)}).test_client().post("/rooms")
    assert refused.status_code == 503
    assert "SANDBOX_ROOMS_FILE" in refused.json["error"]["message"]


def test_a_published_site_has_no_rooms_and_never_imports_sqlite():
    script = (
        "import sys, app.web.factory as factory; factory.PUBLISHED = True\n"
        "print(factory.build({}).test_client().post('/rooms').status_code, 'sqlite3' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split() == [
        "404",
        "False",
    ]
