"""The command, from the checkout and from an installed wheel."""

import http.client
import json
import math
import os
import re
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from app import cli
from app.homework.formats import FORMATS
from app.homework.order import Order
from app.homework.question_set import QUIZ_TOPICS, QuestionSet
from app.serving import lan, ports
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


def test_a_port_is_in_use_where_the_system_would_let_two_programs_share_it(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        # As on macOS and Windows, binding succeeds.
        monkeypatch.setattr(socket, "create_server", lambda address: socket.socket())
        with pytest.raises(OSError, match="in use"):
            ports.check_free("0.0.0.0", port)
    ports.check_free("0.0.0.0", port)


def room_addresses(monkeypatch, *named):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)]) for name, ip in named
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    return lan.room_urls(80)


def test_the_room_s_address_is_a_real_adapter_s_before_a_virtual_one_s(monkeypatch):
    found = room_addresses(
        monkeypatch,
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("wg0", "10.8.0.2"),
        ("tailscale0", "100.64.0.2"),
        ("eth0", "172.30.0.4"),
        ("Wi-Fi", "192.168.1.5"),
        ("eth1", "169.254.3.3"),
    )
    order = ["192.168.1.5", "172.30.0.4", "10.8.0.2", "100.64.0.2", "172.17.0.1"]
    assert found == [f"http://{ip}:80/" for ip in order]


@pytest.mark.parametrize(
    ("name", "ip", "place"),
    [
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1", 0),
        ("bridge100", "192.168.2.1", 0),
        ("wlp3s0", "10.42.0.1", 0),
        ("bridge100", "192.168.64.1", 1),
        ("cni0", "10.42.0.1", 1),
    ],
)
def test_the_laptop_s_own_hotspot_comes_first_but_not_a_virtual_machine_s_network(
    monkeypatch, name, ip, place
):
    assert room_addresses(monkeypatch, ("en0", "192.168.1.5"), (name, ip))[place] == f"http://{ip}:80/"


def test_the_room_s_address_and_code_fit_a_terminal_of_80_by_24(monkeypatch, capsys):
    monkeypatch.setattr(cli, "is_listening", lambda host, port: True)
    room = ["http://192.168.100.200:65535/", "http://172.30.100.200:65535/", "http://10.200.100.200:65535/"]
    cli._announce("0.0.0.0", 65535, room, open_browser=False)
    lines = re.sub(r"\033\[[\d;]*m", "", capsys.readouterr().out).splitlines()
    assert any("█" in line for line in lines)
    # The cursor takes the last line.
    assert sum(math.ceil(len(line) / 80) for line in lines) <= 23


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
def test_installed_outside_the_checkout_it_serves_its_pages_fits_and_writes_homework(tmp_path):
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

    installed = shutil.which("regression-sandbox", path=site / "bin")
    for name in ("canvas", "moodle", "print"):
        questions = [
            installed,
            "questions",
            "--format",
            name,
            "--versions",
            "1",
            "--seed",
            "1",
            "--out",
            name,
        ]
        subprocess.run(questions, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(site)}, check=True)
        work = QuestionSet(Order(topics=QUIZ_TOPICS, versions=1, seed=1))
        assert (tmp_path / name).read_bytes() == FORMATS[name].write(work)

    with Server(installed, "--no-browser", PYTHONPATH=str(site)) as server:
        for page in ("/", "/simulate", "/learn", "/homework"):
            for path in re.findall(r'"(static/[^"]+)"', fetch(server, page)):
                fetch(server, f"/{path}")
        assert "Palmer" in fetch(server, "/ui/library/gallery/penguins")
        assert json.loads(fetch(server, "/api/fit", {"x": [1, 2, 3], "y": [2, 4, 6]}))[
            "slope"
        ] == pytest.approx(2)
