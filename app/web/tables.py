"""The file import endpoint."""

from flask import Blueprint, request

from ..limits import MAX_BYTES
from ..stats.errors import InputError
from ..tables import Settings, Table, import_table
from .exchange import decode, json_view

# The limit is on the file; the multipart envelope and the other fields come on top.
ENVELOPE_BYTES = 900 * 1024

blueprint = Blueprint("importing", __name__)


@blueprint.post("/api/import")
@json_view
def import_file() -> Table:
    """The table in a CSV, text or workbook file."""
    request.max_content_length = MAX_BYTES + ENVELOPE_BYTES
    request.max_form_memory_size = ENVELOPE_BYTES  # `settings` may list thousands of runs of rows
    if "file" not in request.files:
        raise InputError("Send the file as the multipart field `file`.")
    form = request.form
    return import_table(
        request.files["file"].read(),
        sheet=form.get("sheet") or None,
        choices=decode((form.get("choices") or "{}").encode(), dict[int, str]),
        settings=decode((form.get("settings") or "{}").encode(), Settings),
        with_preview=form.get("preview") in ("1", "true"),
    )
