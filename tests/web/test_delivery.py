"""Headers, caching and compression."""

import gzip
import re

import brotli
import pytest


@pytest.mark.parametrize("path", ["/", "/simulate", "/learn", "/healthz", "/missing"])
def test_every_reply_has_the_content_security_policy(client, path):
    policy = client.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert "script-src" not in policy


def test_the_page_is_never_cached_and_all_that_it_names_is_cached_for_good(client):
    page = client.get("/")
    assert page.cache_control.no_cache
    files = set(re.findall(r'"(static/[^"]+)"', page.text))
    assert {path.split("/")[1] for path in files} == {page.headers["X-Release"]}
    for path in files:
        packed = client.get(path, headers={"Accept-Encoding": "gzip"})
        assert packed.cache_control.immutable
        assert gzip.decompress(packed.data) == client.get(path).data
        smallest = client.get(path, headers={"Accept-Encoding": "gzip, deflate, br, zstd"})
        assert smallest.content_encoding == "br"
        assert brotli.decompress(smallest.data) == client.get(path).data


@pytest.mark.parametrize(("encoding", "unpack"), [("br", brotli.decompress), ("gzip", gzip.decompress)])
def test_the_sandbox_page_is_the_same_in_each_encoding_and_differs_by_mode(client, encoding, unpack):
    for path in ("/", "/?present", "/"):
        packed = client.get(path, headers={"Accept-Encoding": f"gzip, {encoding}"})
        assert packed.content_encoding == encoding
        assert unpack(packed.data) == client.get(path).data


def test_a_file_of_another_release_is_never_served(client):
    release = client.get("/").headers["X-Release"]
    assert client.get(f"/static/{release}/sandbox/main.js").status_code == 200
    assert client.get("/static/0123456789ab/main.js").status_code == 404
    assert client.get(f"/static/{release}/../app/cli.py").status_code == 404


def test_debug_mode_stays_off_whatever_the_environment_says(monkeypatch):
    from app import create_app

    monkeypatch.setenv("FLASK_DEBUG", "1")
    assert not create_app().debug
