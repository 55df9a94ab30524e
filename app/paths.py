"""Where the page's files are: inside the package once installed, beside it in a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_ROOT = PACKAGE if (PACKAGE / "static").is_dir() else PACKAGE.parent
STATIC = _ROOT / "static"
TEMPLATES = _ROOT / "templates"
