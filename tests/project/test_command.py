"""The command, from the checkout and from an installed wheel."""

import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from app import cli, lan
from scripts import environment
from scripts.environment import ROOT
from scripts.harness import Server


def fetch(server, path, body=None):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST" if body else "GET", path, body and json.dumps(body))
    response = connection.getresponse()
    assert response.status == 200, path
    return response.read().decode()


def command(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "app.cli", "--no-browser", *arguments],
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=60,
    )


def test_a_port_that_another_program_has_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as other:
        finished = command("--port", str(other.getsockname()[1]))
    assert finished.returncode == 1
    assert "pick another: --port" in finished.stderr
    assert "Traceback" not in finished.stderr


@pytest.mark.slow
def test_a_second_copy_does_not_share_the_first_one_s_port():
    with Server() as first:
        assert "in use" in command("--port", str(first.port)).stderr


@pytest.mark.parametrize("port", ["0", "70000", "http"])
def test_a_bad_port_is_named(port):
    assert f"'{port}' is not a port" in command("--port", port).stderr


def test_the_room_s_address_is_a_real_adapter_s_before_a_virtual_one_s(monkeypatch):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("wg0", "10.8.0.2"),
            ("tailscale0", "100.64.0.2"),
            ("eth0", "172.30.0.4"),
            ("Wi-Fi", "192.168.1.5"),
            ("eth1", "169.254.3.3"),
        ]
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    order = ["192.168.1.5", "172.30.0.4", "10.8.0.2", "100.64.0.2", "172.17.0.1"]
    assert lan.room_urls(80) == [f"http://{ip}:80/" for ip in order]


@pytest.mark.parametrize("own", ["http://lectern.example/", ""])
def test_the_room_s_address_is_the_user_s_own_if_they_set_one(monkeypatch, own):
    monkeypatch.setenv("SANDBOX_ROOM_URL", own)
    monkeypatch.setattr(cli, "room_urls", lambda port: ["http://192.168.1.5:80/"])
    assert cli._choose_room(80) == [os.environ["SANDBOX_ROOM_URL"]] == [own or "http://192.168.1.5:80/"]


@pytest.mark.parametrize("failure", [subprocess.CalledProcessError(1, "ensurepip"), SystemExit(1)])
def test_an_environment_that_cannot_get_pip_is_removed_with_advice(monkeypatch, tmp_path, failure):
    def fail(*_):
        raise failure

    monkeypatch.setattr(environment.venv.EnvBuilder, "_setup_pip", fail)
    with pytest.raises(SystemExit, match="python3-venv"):
        environment.prepare(folder=tmp_path / "env")
    assert not (tmp_path / "env").exists()


@pytest.mark.slow
def test_installed_outside_the_checkout_it_serves_its_pages_and_fits(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in ("app", "static", "templates"):
        shutil.copytree(ROOT / folder, source / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    install = [
        "install",
        "--quiet",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--target",
        site,
        source,
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    shutil.rmtree(source)

    with Server(
        shutil.which("regression-sandbox", path=site / "bin"), "--no-browser", PYTHONPATH=str(site)
    ) as server:
        for page in ("/", "/simulate", "/learn"):
            for path in re.findall(r'"(static/[^"]+)"', fetch(server, page)):
                fetch(server, f"/{path}")
        assert "Palmer" in fetch(server, "/ui/library/gallery/penguins")
        assert json.loads(fetch(server, "/api/fit", {"x": [1, 2, 3], "y": [2, 4, 6]}))[
            "slope"
        ] == pytest.approx(2)


@pytest.mark.parametrize("body", [b" " * 25_000_000, [b" " * 1_000_000] * 25], ids=["sized", "chunked"])
@pytest.mark.slow
def test_a_client_that_sends_too_much_gets_the_message_and_not_a_broken_pipe(body):
    with Server() as server:
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
        connection.request("POST", "/api/fit", body)
        response = connection.getresponse()
        assert response.status == 413
        assert "20 MB" in json.load(response)["error"]["message"]
