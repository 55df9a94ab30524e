"""The file import endpoint."""

from flask import Blueprint, request

from ..limits import MAX_BYTES
from ..stats.errors import InputError
from ..tables import import_table
from ..tables.result import Table
from .exchange import decode, json_view

# The limit is on the file; the multipart envelope and the other fields come on top.
ENVELOPE_BYTES = 64 * 1024

blueprint = Blueprint("importing", __name__)


@blueprint.post("/api/import")
@json_view
def import_file() -> Table:
    """The table in a CSV, text or workbook file."""
    request.max_content_length = MAX_BYTES + ENVELOPE_BYTES
    if "file" not in request.files:
        raise InputError("Send the file as the multipart field `file`.")
    choices = decode((request.form.get("choices") or "{}").encode(), dict[int, str])
    return import_table(request.files["file"].read(), request.form.get("sheet") or None, choices)
