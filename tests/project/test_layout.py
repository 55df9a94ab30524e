"""The rules that hold the project together."""

import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts.environment import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def pins(name):
    return [Requirement(line) for line in (ROOT / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    ("declared", "pinned"),
    [
        (PROJECT["dependencies"], "requirements.txt"),
        (PROJECT["optional-dependencies"]["dev"], "requirements-dev.txt"),
    ],
)
def test_every_declared_dependency_is_pinned_to_a_version_that_it_allows(declared, pinned):
    for requirement in map(Requirement, declared):
        versions = [
            str(pin.specifier) for pin in pins(pinned) if pin.name == canonicalize_name(requirement.name)
        ]
        assert versions, requirement.name
        assert all(version.startswith("==") and version[2:] in requirement.specifier for version in versions)


def test_the_tests_run_on_the_versions_that_users_get():
    assert set(map(str, pins("requirements.txt"))) <= set(map(str, pins("requirements-dev.txt")))


def test_the_numeric_core_loads_nothing_of_the_web():
    script = (
        "import importlib, pkgutil, sys, app.stats\n"
        "for module in pkgutil.walk_packages(app.stats.__path__, 'app.stats.'): importlib.import_module(module.name)\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "app.stats.fit" in loaded
    assert not {"flask", "plotly", "msgspec", "scipy.stats", "app.scene", "app.explain"}.intersection(loaded)


LEVELS = [
    {"stats"},
    {"scene"},
    {"content", "tables"},
    {"explain"},
    {"sandbox"},
    {"simulate", "learn", "export", "room"},
    {"homework"},
    {"publish"},
    {"web"},
    {"serving"},
]


@pytest.mark.parametrize("package", sorted(set().union(*LEVELS) - {"web", "serving"}))
def test_imports_run_one_way_and_only_the_web_layer_has_flask(package):
    level = next(index for index, names in enumerate(LEVELS) if package in names)
    above = "|".join(set().union(*LEVELS[level:]) - {package})
    for path in (ROOT / "app" / package).rglob("*.py"):
        dots = len(path.relative_to(ROOT / "app").parts)
        forbidden = rf"^\s*(from|import) (flask|\.{{{dots}}}({above}))\b"
        assert not re.search(forbidden, path.read_text(encoding="utf-8"), re.MULTILINE), path


def test_the_app_is_plain_wsgi_and_loads_nothing_of_the_server():
    script = "import sys, threading, app; app.create_app(); print(threading.active_count(), *sys.modules)"
    threads, *loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert threads == "1"
    assert not {"granian", "app.serving"}.intersection(loaded)
