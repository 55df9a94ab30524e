"""The order in which a worker answers, with a stand-in for Granian and an app whose work the test ends."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from app.sandbox.tabs import TABS
from app.serving import bodies
from app.serving.front import Front
from app.serving.queues import FITS, JOBS

LARGE = b" " * 5_000_000


class Client:
    """Granian's side of one request. With `stalls`, only half of the body arrives."""

    def __init__(self, front, path, body=b"", method="POST", stalls=False):
        self.body, self.stalls, self.sent = body, stalls, False
        self.left = asyncio.Event()
        self.status = None
        scope = SimpleNamespace(
            proto="http",
            method=method,
            path=path,
            query_string="",
            headers={"content-length": str(len(body))},
            server="127.0.0.1:80",
            client="127.0.0.1:1",
            scheme="http",
            http_version="1.1",
        )
        self.task = asyncio.create_task(front(scope, self))

    async def read(self):
        await self._stall()
        return self.body

    def reader(self):
        return SimpleNamespace(read=self._next_chunk)

    async def _next_chunk(self):
        half = len(self.body) // 2
        if not self.sent:
            self.sent = True
            return self.body[:half], False
        await self._stall()
        return self.body[half:], True

    async def _stall(self):
        if self.stalls:
            await asyncio.Event().wait()

    def watch(self):
        return self.left.wait()

    def write_bytes(self, status, headers, content):
        self.status, self.content = status, content

    async def answer(self):
        await asyncio.wait_for(self.task, 60)
        return self.status


class App:
    """Echoes the body. A large import runs until `finish` is set."""

    def __init__(self):
        self.started, self.busy, self.finish = [], threading.Event(), threading.Event()

    def __call__(self, environ, start_response):
        body = environ["wsgi.input"].read()
        self.started.append(environ["PATH_INFO"])
        if environ["PATH_INFO"] == "/api/import" and body == LARGE:
            self.busy.set()
            self.finish.wait(60)
        start_response("200 OK", [])
        return [body]


@pytest.fixture
def app():
    made = App()
    yield made
    made.finish.set()


def in_own_loop(coroutine):
    """On a thread, because after a browser test Playwright's loop is still running on this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, coroutine).result()


def run(test):
    """Lets pytest run a coroutine that takes the app."""
    return lambda app: in_own_loop(test(app, Front(app)))


@run
async def test_fits_pages_and_small_jobs_pass_a_queue_of_large_jobs(app, front):
    imports = [Client(front, "/api/import", LARGE) for _ in range(3)]
    await asyncio.to_thread(app.busy.wait, 60)
    for path, body in [
        ("/ui/frame", b"{}"),
        ("/ui/frame", b" " * 2_000_000),
        ("/ui/panel/diagnostics", b"{}"),
        ("/ui/simulate/part", b"{}"),
        ("/ui/export/report", b"{}"),
    ]:
        client = Client(front, path, body)
        assert await client.answer() == 200
        assert client.content == body
    assert await Client(front, "/", method="GET").answer() == 200
    assert [client.status for client in imports] == [None] * 3
    app.finish.set()
    assert [await client.answer() for client in imports] == [200] * 3


@run
async def test_large_jobs_of_every_kind_run_one_at_a_time_in_order(app, front):
    paths = ["/api/import", "/ui/export/report", "/ui/panel/influence", "/api/fit", "/ui/simulate/part"]
    clients = [Client(front, path, LARGE) for path in paths]
    await asyncio.to_thread(app.busy.wait, 60)
    await Client(front, "/healthz", method="GET").answer()
    assert app.started == ["/api/import", "/healthz"]
    app.finish.set()
    assert [await client.answer() for client in clients] == [200] * 5
    assert app.started[2:] == paths[1:]


@run
async def test_a_waiting_job_is_dropped_when_its_client_leaves(app, front):
    first, leaver, last = (Client(front, path, LARGE) for path in ("/api/import", "/ui/export/r", "/api/fit"))
    await asyncio.to_thread(app.busy.wait, 60)
    first.left.set()
    leaver.left.set()
    await asyncio.wait([leaver.task], timeout=60)
    app.finish.set()
    assert await last.answer() == await first.answer() == 200
    assert app.started == ["/api/import", "/api/fit"]
    assert front.waiting_bodies == set()


@pytest.mark.parametrize("body", [b"{}", LARGE], ids=["short", "long"])
def test_a_stalled_upload_is_refused_and_never_reaches_the_app(app, monkeypatch, body):
    async def stalled():
        client = Client(Front(app), "/api/import", body, stalls=True)
        assert await client.answer() == 408
        assert "upload stopped" in json.loads(client.content)["error"]["message"]

    monkeypatch.setattr(bodies, "STALL_SECONDS", 0)
    in_own_loop(stalled())
    assert app.started == []


def test_waiting_uploads_have_a_limit_and_give_their_space_back(app, monkeypatch):
    async def uploads():
        front = Front(app)
        first, second, third = (Client(front, "/api/import", LARGE) for _ in range(3))
        assert await third.answer() == 503
        assert await Client(front, "/ui/frame", b"{}").answer() == 200
        app.finish.set()
        assert await first.answer() == await second.answer() == 200
        assert await Client(front, "/api/import", LARGE).answer() == 200

    monkeypatch.setattr(bodies, "MOST_BYTES_WAITING", 2 * len(LARGE))
    in_own_loop(uploads())


def test_every_path_that_the_queues_name_is_a_route(client):
    routes = [rule.rule for rule in client.application.url_map.iter_rules()]
    routes += [f"/ui/panel/{name}" for name in TABS]
    assert [path for path in (*FITS, *JOBS) if not any(route.startswith(path) for route in routes)] == []
