"""What the Share dialog asks for. The page names each download, so no user's text is ever in a header."""

from flask import Blueprint, Response

from ..explain.analysis import Analysis
from ..export.csv_table import table_csv
from ..export.link import qr_code, shortened
from ..export.report import report_html
from ..export.script import script_text
from ..scene.schema import Scene
from ..scene.validate import check_whole
from .exchange import body, posted_scene, reply

blueprint = Blueprint("exporting", __name__, url_prefix="/ui")


@blueprint.post("/short-scene")
def short_scene() -> Response:
    return reply(shortened(check_whole(body(Scene))))


@blueprint.post("/qr")
def link_as_code() -> Response:
    return reply(qr_code(body(str)))


@blueprint.post("/export/csv")
def table() -> Response:
    return Response(table_csv(Analysis(check_whole(body(Scene)))), mimetype="text/csv")


@blueprint.post("/export/<any(python, r):language>")
def script(language: str) -> Response:
    return Response(script_text(Analysis(posted_scene()), language), mimetype="text/plain")


@blueprint.post("/export/report")
def report() -> Response:
    return Response(report_html(Analysis(check_whole(body(Scene)))))
