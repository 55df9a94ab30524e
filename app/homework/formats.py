"""A set of questions as a file: a Canvas QTI 1.2 package, Moodle XML, or HTML to print."""

import base64
import io
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..explain.markup import render
from ..paths import STATIC
from . import items
from .images import Image
from .question_set import QuestionSet


def _base64(image: Image) -> str:
    return base64.b64encode(image.svg).decode()


_HELPERS = {
    "right_bands": items.right_bands,
    "rounding_advice": items.rounding_advice,
    "as_answered": items.as_answered,
    "base64": _base64,
}


def render_homework(template: str, **context: object) -> str:
    return render(f"homework/{template}", **_HELPERS, **context)


def canvas_package(work: QuestionSet) -> bytes:
    groups, name = work.by_topic(), work.identifier
    images = {f"images/{it.name}": it.svg for group in groups for item in group for it in item.images}
    texts = {
        "imsmanifest.xml": render_homework("canvas_manifest.xml", work=work, images=images),
        f"{name}/assessment_meta.xml": render_homework("canvas_quiz.xml", work=work, points=len(groups)),
        f"{name}/{name}.xml": render_homework("canvas_questions.xml", work=work, groups=groups),
    }
    package = io.BytesIO()
    with zipfile.ZipFile(package, "w") as archive:
        for path, content in (texts | images).items():
            # A ZipInfo has a fixed date. With the system fixed too, the same order gives the same bytes.
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return package.getvalue()


def moodle_xml(work: QuestionSet) -> bytes:
    return render_homework("moodle.xml", work=work, groups=work.by_topic()).encode()


def printable(work: QuestionSet, *, papers: bool = True, key: bool = True) -> bytes:
    style = (STATIC / "homework" / "paper.css").read_text(encoding="utf-8")
    return render_homework(
        "print.html", work=work, versions=work.by_version(), papers=papers, key=key, style=style
    ).encode()


@dataclass(frozen=True)
class Format:
    write: Callable[[QuestionSet], bytes]
    media_type: str


FORMATS = {
    "canvas": Format(canvas_package, "application/zip"),
    "moodle": Format(moodle_xml, "application/xml"),
    "print": Format(printable, "text/html"),
    "papers": Format(partial(printable, key=False), "text/html"),
    "key": Format(partial(printable, papers=False), "text/html"),
}
