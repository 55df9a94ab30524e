"""What the Share dialog asks for. The page names each download, so no user's text is ever in a header."""

from flask import Blueprint, Response
from markupsafe import Markup

from ..content.glossary import glossary
from ..content.references import abbreviated
from ..explain.analysis import Analysis
from ..explain.export.dialects import PYTHON, R
from ..explain.export.link import qr_code, without_defaults
from ..explain.export.report import Report
from ..explain.export.script import Script
from ..explain.export.table import table_csv
from ..scene.schema import Scene
from ..scene.validate import check_whole
from .assets import files
from .exchange import body, partial, posted_scene, reply

blueprint = Blueprint("exporting", __name__, url_prefix="/ui")

_REPORT_SHEETS = ("base", "controls", "panels", "report")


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
    code = partial(dialect.template, it=Script(Analysis(posted_scene()), dialect))
    return Response(code, mimetype="text/plain")


@blueprint.post("/export/report")
def report() -> Response:
    """The page puts its own figure into the report before it saves it."""
    sheets = "".join(files()[f"css/{name}.css"].read_text(encoding="utf-8") for name in _REPORT_SHEETS)
    # A report is for paper, whatever the theme of the computer that opens it.
    styles = Markup(sheets.replace("(prefers-color-scheme: dark)", "not all"))
    content = Report(Analysis(check_whole(body(Scene))))
    return Response(partial("export/report.html", report=content, styles=styles, term=_plain_term))


def _plain_term(key: str, text: str | None = None) -> str:
    """In the sandbox a term is a button, which a report has no script to work."""
    return text or glossary()[key].name
