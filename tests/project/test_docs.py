"""The docs keep up with the product."""

import re
import shutil
import subprocess
import sys

import pytest

from app import cli
from scripts.environment import ROOT
from scripts.harness import Server

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def field_names(schema):
    for name, inner in schema.get("properties", {}).items():
        yield name
        yield from field_names(inner.get("items", inner))


def test_every_public_route_and_field_is_documented(client):
    described, docs = client.get("/openapi.json").json, read("docs/api.md") + read("docs/import.md")
    routes = {rule.rule for rule in client.application.url_map.iter_rules() if rule.rule.startswith("/api/")}
    assert routes == set(described["paths"]) - {"/healthz"}
    replies = [
        described["paths"][route]["post"]["responses"]["200"]["content"]["application/json"]["schema"]
        for route in routes
    ]
    names = {
        name
        for schema in [*replies, *described["components"]["schemas"].values()]
        for name in field_names(schema)
    }
    assert [word for word in routes | names if not re.search(rf"[`\" ]{word}[`\":]", docs)] == []


def test_every_option_and_setting_is_documented():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "app").rglob("*.py"))
    settings = {f"SANDBOX_{name}" for name in re.findall(r'config(?:\[|\.get\()"([A-Z_]+)"', source)}
    options = set(re.findall(r"--[a-z-]+", cli.parser().format_help())) - {"--help"}
    assert [word for word in options | settings if f"`{word}" not in read("docs/hosting.md")] == []


@pytest.mark.slow
def test_the_api_s_example_prints_what_it_says():
    (example,) = re.findall(r"```python\n(.*?)```", read("docs/api.md"), re.DOTALL)
    with Server() as server:
        printed = subprocess.check_output(
            [sys.executable, "-c", example.replace(":8000", f":{server.port}")], text=True
        )
    assert printed.strip() == example.rpartition("# ")[2].strip()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_page_is_in_the_readme_and_its_links_lead_somewhere(page):
    assert page.name == "README.md" or f"({page.relative_to(ROOT).as_posix()})" in read("README.md")
    assert len(page.read_text(encoding="utf-8").split()) > 100
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.slow
def test_the_recipes_for_a_layer_and_a_tab_work_as_written(tmp_path):
    for folder in ("app", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    recipes = read("docs/architecture.md")
    for path, code in re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", recipes, re.DOTALL):
        (tmp_path / path).write_text(code, encoding="utf-8")
    schema = tmp_path / "app/scene/schema.py"
    names = schema.read_text(encoding="utf-8").replace('"least_absolute",', '"least_absolute", "median",')
    schema.write_text(names.replace('"working"]', '"working", "sums"]'), encoding="utf-8")
    trial = """
from app import create_app
client = create_app().test_client()
columns = [{"kind": "number", "name": "x", "values": [0, 1, 2]}, {"kind": "number", "name": "y", "values": [0, 7, 2]}]
scene = {"version": 1, "columns": columns, "layers": ["median"]}
assert "Median of y" in client.get("/").text and "tab-sums" in client.get("/").text
assert set(client.post("/ui/frame", json=scene).json["marks"][0]["y"]) == {2}
assert "= 24" in client.post("/ui/panel/sums", json={"scene": scene}).json
"""
    subprocess.run([sys.executable, "-c", trial], cwd=tmp_path, check=True)
