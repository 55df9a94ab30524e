"""Scripts and stylesheets get smaller on the way, and mean the same."""

import json
import re
import subprocess

import pytest

from app.web import assets, minify
from scripts.environment import ROOT

CODE = """/** A comment with a σ. */
const [inner, d] = [true, "σ"]; // Another comment.
const text = `a  ${inner ? `b  // c ${d}` : "/* e */"}
  /* f */`;
const pattern = /[/*]  "\\/\\//u;
class Box {
  #size = 1 / 2;
  get size() { return this.#size; }
}
console.log(JSON.stringify([text, pattern.test('*  "//'), new Box().size, typeof/* comment */text]));
"""


@pytest.mark.slow
def test_a_script_loses_its_comments_but_not_text_that_looks_like_one(tmp_path):
    path = tmp_path / "a.js"
    path.write_text(CODE, encoding="utf-8", newline="\n")
    sent = minify.script(path)
    assert b"comment" not in sent
    printed = subprocess.check_output(["node", "-"], input=sent)
    assert json.loads(printed) == ["a  b  // c σ\n  /* f */", True, 0.5, "string"]


def test_every_script_can_be_sent():
    for name, path in assets.files().items():
        if path.suffix == ".js" and name != assets.PLOTLY:
            assert 0 < len(assets.content(name)) < path.stat().st_size, name


def test_only_imports_that_load_with_the_script_are_listed(tmp_path):
    path = tmp_path / "a.js"
    path.write_text(
        'import {\n  a,\n} from "./a.js";\nimport "./b.js";\nexport { c } from "../c.js";\n'
        '// import "./d.js";\nexport const later = () => import("./e.js");\nexport const name = "./f.js";\n'
    )
    assert minify.imports(path) == ["./a.js", "./b.js", "../c.js"]


def test_a_stylesheet_comes_with_its_imports_in_place(tmp_path):
    (tmp_path / "inner.css").write_text("/* Why. */\n.card { & :hover { top: 0 } }")
    (tmp_path / "outer.css").write_text('@import "inner.css";\np { left: 0 }')
    assert minify.stylesheet(tmp_path / "outer.css") == b".card :hover{top:0}p{left:0}"


def test_a_stylesheet_gets_the_prefixes_that_safari_needs():
    assert b"-webkit-text-size-adjust:100%" in assets.content("common/site.css")
    assert b"-webkit-user-select:none" in assets.content("sandbox/main.css")


def test_the_stylesheets_are_made_for_the_browsers_that_the_readme_promises():
    promised = re.findall(r"(Safari|Chrome|Firefox)\s(\d+)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert {f"{name.lower()} {version}" for name, version in promised} == set(minify.BROWSERS) - {
        "ios_saf 17"
    }
