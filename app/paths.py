"""Where the page's files are: inside the package once installed, beside it in a checkout."""

import sys
from pathlib import Path

# Whether this is a published site, whose Python runs in the browser.
PUBLISHED = sys.platform == "emscripten"

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parent
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"


def page_address(place: str, published: bool = PUBLISHED) -> str:
    """Of "sandbox", "simulate" or "learn", relative to any page. A published site's pages are files."""
    if published:
        return "index.html" if place == "sandbox" else f"{place}.html"
    return "./" if place == "sandbox" else place
