"""What the Share dialog asks for. The page names each download, so no user's text is ever in a header."""

from flask import Blueprint, Response

from ..explain.analysis import Analysis
from ..export.csv_table import table_csv
from ..export.link import QrCode, ShortScene, qr_code, shortened
from ..export.report import report_html
from ..export.script import script_text
from ..scene.schema import Scene
from ..scene.validate import check_in_use, check_whole
from .exchange import body, json_view

blueprint = Blueprint("exporting", __name__, url_prefix="/ui")


@blueprint.post("/short-scene")
@json_view
def short_scene(asked: Scene) -> ShortScene:
    return shortened(check_whole(asked))


@blueprint.post("/qr")
@json_view
def link_as_code(asked: str) -> QrCode:
    return qr_code(asked)


@blueprint.post("/export/csv")
def table() -> Response:
    return Response(table_csv(Analysis(check_whole(body(Scene)))), mimetype="text/csv")


@blueprint.post("/export/<any(python, r):language>")
def script(language: str) -> Response:
    return Response(script_text(Analysis(check_in_use(body(Scene))), language), mimetype="text/plain")


@blueprint.post("/export/report")
def report() -> Response:
    return Response(report_html(Analysis(check_whole(body(Scene)))))
