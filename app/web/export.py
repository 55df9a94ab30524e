"""What the Share dialog asks for. The page names each download, so no user's text is ever in a header."""

from flask import Blueprint, Response
from markupsafe import Markup

from ..content.references import abbreviated
from ..explain.analysis import Analysis
from ..explain.markup import render
from ..explain.statistics import label
from ..export.dialects import PYTHON, R
from ..export.link import qr_code, without_defaults
from ..export.report import Report
from ..export.script import Script
from ..export.table import table_csv
from ..scene.schema import Scene
from ..scene.validate import check_whole
from .assets import files
from .exchange import body, posted_scene, reply

blueprint = Blueprint("exporting", __name__, url_prefix="/ui")

_REPORT_SHEETS = ("common/base", "common/controls", "sandbox/tabs/tabs", "export/report")


@blueprint.post("/short-scene")
def short_scene() -> Response:
    scene = check_whole(body(Scene))
    return reply(abbreviated(scene, without_defaults(scene)))


@blueprint.post("/qr")
def link_as_code() -> Response:
    return reply(qr_code(body(str)))


@blueprint.post("/export/csv")
def table() -> Response:
    return Response(table_csv(Analysis(check_whole(body(Scene)))), mimetype="text/csv")


@blueprint.post("/export/<any(python, r):language>")
def script(language: str) -> Response:
    dialect = PYTHON if language == "python" else R
    code = render(dialect.template, it=Script(Analysis(posted_scene()), dialect))
    return Response(code, mimetype="text/plain")


@blueprint.post("/export/report")
def report() -> Response:
    """The page puts its own figure into the report before it saves it."""
    sheets = "".join(files()[f"{name}.css"].read_text(encoding="utf-8") for name in _REPORT_SHEETS)
    # A report is for paper, whatever the theme of the computer that opens it.
    styles = Markup(sheets.replace("(prefers-color-scheme: dark)", "not all"))
    content = Report(Analysis(check_whole(body(Scene))))
    return Response(render("export/report.html", report=content, styles=styles, define=_plain_term))


def _plain_term(key: str, text: str | None = None) -> str:
    """In the sandbox a term is a button, which a report has no script to work."""
    return text or label(key)
