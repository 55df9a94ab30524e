"""What the Share dialog asks for. The page names each download, so no user's text is ever in a header."""

from flask import Blueprint, Response

from ..explain.analysis import Analysis
from ..export.csv_text import CsvPiece, csv_text
from ..export.link import QrCode, ShortScene, qr_code, shortened
from ..export.report import ReportRequest, report_html
from ..export.row_results import row_results
from ..export.script import script_text
from ..scene.schema import Column, Scene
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


@blueprint.post("/export/row-results")
@json_view
def results_for_csv(asked: Scene) -> list[Column]:
    return row_results(Analysis(check_in_use(asked)))


@blueprint.post("/export/csv")
def csv_rows() -> Response:
    return Response(csv_text(body(CsvPiece)), mimetype="text/csv")


@blueprint.post("/export/<any(python, r):language>")
def script(language: str) -> Response:
    return Response(script_text(Analysis(check_in_use(body(Scene))), language), mimetype="text/plain")


@blueprint.post("/export/report")
def report() -> Response:
    return Response(report_html(body(ReportRequest)))
