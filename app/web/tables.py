"""The file import endpoint."""

from flask import Blueprint, Response, request

from ..limits import MAX_BYTES
from ..stats.errors import InputError
from ..tables import import_table
from .exchange import decode, reply

# The limit is on the file; the multipart envelope and the other fields come on top.
ENVELOPE_BYTES = 64 * 1024

blueprint = Blueprint("importing", __name__)


@blueprint.post("/api/import")
def import_file() -> Response:
    """The table in a CSV, text or workbook file."""
    request.max_content_length = MAX_BYTES + ENVELOPE_BYTES
    if "file" not in request.files:
        raise InputError("Send the file as the multipart field `file`.")
    choices = decode((request.form.get("choices") or "{}").encode(), dict[int, str])
    return reply(import_table(request.files["file"].read(), request.form.get("sheet") or None, choices))
