"""Scripts and stylesheets lose their comments and spare spaces on the way, and nothing else."""

import re

import tree_sitter_javascript
from tree_sitter import Language, Parser

from app.web import assets, minify
from scripts.environment import ROOT

CODE = """const text = `a  ${inner ? `b  // c ${d}` : "/* e */"}
/* f */
`;
const pattern = /[/*]  "\\/\\//u;
class Box { #size = 1 / 2; }
"""
SENT = """const text=`a  ${inner ? `b  // c ${d}` : "/* e */"}
/* f */
`;const pattern=/[/*]  "\\/\\//u;class Box{#size=1/2;}
"""


def test_a_script_loses_its_comments_but_not_text_that_looks_like_one(tmp_path):
    path = tmp_path / "a.js"
    path.write_text(f"/**\n * σ\n */\n{CODE}typeof/* g */text; // h\n", encoding="utf-8", newline="\n")
    assert minify.script(path).decode() == f"\n{SENT}typeof text;"


def test_a_script_loses_its_indentation_but_not_that_of_its_text(tmp_path):
    path = tmp_path / "a.js"
    path.write_text("{\n  say(`a\n  b`);\n}\n", newline="\n")
    assert minify.script(path) == b"{say(`a\n  b`);}\n"


def test_a_line_break_stays_where_it_ends_a_statement_or_is_text(tmp_path):
    path = tmp_path / "a.js"
    path.write_text("a = `b,\n\nc`\n\n++d;\n", newline="\n")
    assert minify.script(path) == b"a=`b,\n\nc`\n++d;"


def test_signs_and_slashes_stay_apart(tmp_path):
    path = tmp_path / "a.js"
    path.write_text("a = b - -c + +d / /e/.lastIndex;")
    assert minify.script(path) == b"a=b- -c+ +d/ /e/.lastIndex;"


def syntax_of(node):
    parts = [syntax_of(child) for child in node.children if child.type != "comment"]
    return node.type, parts or node.text


def test_every_script_is_sent_with_the_syntax_tree_of_its_source():
    parser = Parser(Language(tree_sitter_javascript.language()))
    for path in (ROOT / "static").rglob("*.js"):
        written, sent = (parser.parse(code).root_node for code in (path.read_bytes(), minify.script(path)))
        assert syntax_of(sent) == syntax_of(written), path


def test_only_imports_that_load_with_the_script_are_listed(tmp_path):
    path = tmp_path / "a.js"
    path.write_text(
        'import { a } from "./a.js";\nimport "./b.js";\nexport { c } from "../c.js";\n'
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
