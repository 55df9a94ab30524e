"""The two files that make a site a SCORM 1.2 package."""

from collections.abc import Iterable
from pathlib import Path

from ..explain.markup import render
from ..learn import lesson_files

LAUNCH_PAGE = "scorm.html"


def scorm_files(site: Iterable[str], release: str, title: str, lessons: dict[str, Path]) -> dict[str, bytes]:
    """`site` is the paths of the other files."""
    parts = {name: len(lesson_files.load(path).parts) for name, path in lessons.items()}
    launch = render("publish/scorm.html", base=f"static/{release}", title=title, parts_by_lesson=parts)
    manifest = render("publish/imsmanifest.xml", title=title, files=[LAUNCH_PAGE, *sorted(site)])
    return {LAUNCH_PAGE: launch.encode(), "imsmanifest.xml": manifest.encode()}
