"""Scripts and stylesheets as they are sent. Real parsers read them, so no string or pattern is damaged."""

import re
from pathlib import Path

import minify
from lightningcss import bundle_css

# The oldest that the README promises. Lightning CSS adds the prefixes and fallbacks that they need.
BROWSERS = ["safari 17", "ios_saf 17", "chrome 120", "firefox 125"]
# Biome begins each such statement on a line of its own.
_IMPORT = re.compile(r'^(?:import |(?:import|export) [^;"]* from )"(\.[^"]+)";', re.MULTILINE)


def stylesheet(path: Path) -> bytes:
    """With its imports in place, since each would delay the first paint by a round trip."""
    return bundle_css(str(path), browsers_list=BROWSERS).encode()


def script(path: Path) -> bytes:
    """Without its comments and spaces, and with short local names."""
    minified: str = minify.string("application/javascript", path.read_text(encoding="utf-8"))
    return minified.encode()


def imports(path: Path) -> list[str]:
    """What a script imports as it loads. A dynamic `import()` does not count."""
    return _IMPORT.findall(path.read_text(encoding="utf-8"))
