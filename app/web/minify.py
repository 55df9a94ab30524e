"""Scripts and stylesheets as they are sent. Real parsers read them, so no string or pattern is damaged."""

import re
from pathlib import Path

import tree_sitter_javascript
from lightningcss import bundle_css
from tree_sitter import Language, Node, Parser, Query, QueryCursor

# The oldest that the README promises. Lightning CSS adds the prefixes and fallbacks that they need.
BROWSERS = ["safari 17", "ios_saf 17", "chrome 120", "firefox 125"]
_JAVASCRIPT = Language(tree_sitter_javascript.language())
_COMMENTS = Query(_JAVASCRIPT, "(comment) @found")
_TEXTS = Query(_JAVASCRIPT, "[(string) (template_string) (regex)] @found")
_IMPORTS = Query(_JAVASCRIPT, "(_ source: (string (string_fragment) @found))")
# Two words, two signs or two slashes would become one without the space between them.
_SPACES = re.compile(rb"(?P<needed>(?<=[\w$]) +(?=[\w$])|(?<=[+-]) +(?=[+-])|(?<=/) +(?=/))| +")
# Any other line break may be what ends a statement.
_SPARE_LINE_BREAKS = re.compile(rb"(?<=[{(\[,;\n])\n+")


def stylesheet(path: Path) -> bytes:
    """With its imports in place, since each would delay the first paint by a round trip."""
    return bundle_css(str(path), browsers_list=BROWSERS).encode()


def script(path: Path) -> bytes:
    """Without its comments, spare spaces and spare line breaks, which are a third of its compressed size."""
    source = path.read_bytes()
    result = bytearray(source)
    for comment in reversed(_find(_COMMENTS, source)):
        line_breaks = source.count(b"\n", comment.start_byte, comment.end_byte)
        result[comment.start_byte : comment.end_byte] = b"\n" * line_breaks or b" "
    return _without(_SPARE_LINE_BREAKS, _without(_SPACES, bytes(result)))


def _without(spare: re.Pattern[bytes], source: bytes) -> bytes:
    in_text = {at for text in _find(_TEXTS, source) for at in range(text.start_byte, text.end_byte)}
    return spare.sub(lambda found: found[0] if found.lastgroup or found.start() in in_text else b"", source)


def imports(path: Path) -> list[str]:
    """What a script imports as it loads. A dynamic `import()` does not count."""
    source = path.read_bytes()
    return [source[name.start_byte : name.end_byte].decode() for name in _find(_IMPORTS, source)]


def _find(query: Query, source: bytes) -> list[Node]:
    tree = Parser(_JAVASCRIPT).parse(source)
    found = QueryCursor(query).captures(tree.root_node).get("found", [])
    return sorted(found, key=lambda node: node.start_byte)
