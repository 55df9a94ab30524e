"""Workbooks: xlsx, xls and ods.

calamine lays a sheet out as a full rectangle, so a 5 kB file with one far-off cell can ask for 3 GB, and a
failed allocation aborts the process. It therefore runs in a process of its own, with limited time and memory.
"""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import numpy as np

from ...limits import MAX_COLUMNS, MAX_ROWS
from ...stats.errors import InputError
from ..grid import MAX_CELLS, MAX_SHEET_COLUMNS, Grid

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_UNPACKED_BYTES = 80 * 2**20
MAX_MEMORY_BYTES = 450 * 2**20
MAX_SECONDS = 15
# Python in a browser has none. There a runaway workbook can harm only the tab of the user who opened it.
HAS_PROCESSES = sys.platform != "emscripten"

# An xlsx with a password is wrapped in the container that xls uses.
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_READER = Path(__file__).with_name("sheet_reader.py")
_PROBLEMS = {
    "password": "The workbook is protected by a password. Save a copy without one.",
    "damaged": "The file is damaged, or is another kind of document or archive than an xlsx, xls or ods "
    "workbook. Open it in a spreadsheet program and save it again.",
    "no sheet": "The sheet was not found: the file is no workbook, or has no visible sheet of that name.",
    "too large": f"The sheet is too large: its cells reach beyond {MAX_ROWS:,} rows, {MAX_COLUMNS} columns "
    f"or {MAX_CELLS:,} cells in all. Copy the table to a new workbook, or save it as CSV.",
}


def read_workbook(data: bytes, sheet: str | None) -> tuple[list[str], str, Grid]:
    """The sheets' names, the name of the one read, and its cells."""
    suffix = (
        _zip_suffix(data) if data.startswith(SIGNATURES[0]) else ".xlsx" if _ENCRYPTED in data else ".xls"
    )
    request = {"sheet": sheet, "memory": MAX_MEMORY_BYTES, "cells": MAX_CELLS, "columns": MAX_SHEET_COLUMNS}
    # calamine says why it cannot open a workbook only when a file name tells it the format.
    with TemporaryDirectory() as folder:
        path = Path(folder, "workbook").with_suffix(suffix)
        path.write_bytes(data)
        written = _run_reader(str(path), request)
    answer = msgspec.msgpack.decode(written)
    if "problem" in answer:
        raise InputError(_PROBLEMS[answer["problem"]])
    lines, columns = answer["lines"], answer["columns"]
    grid = Grid(columns, np.array(lines), np.full(len(lines), len(columns)), separator="")
    return answer["sheets"], answer["sheet"], grid


def _run_reader(path: str, request: dict[str, Any]) -> bytes:
    if not HAS_PROCESSES:
        from .sheet_reader import read_sheet  # here, so that the app starts without calamine

        return read_sheet(path, request)
    command = [sys.executable, "-P", str(_READER), path]
    try:
        finished = subprocess.run(
            command, input=json.dumps(request).encode(), capture_output=True, timeout=MAX_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise InputError("The workbook takes too long to read. Save the sheet as CSV.") from None
    if finished.returncode:
        raise InputError(_PROBLEMS["too large" if b"memory" in finished.stderr.lower() else "damaged"])
    return finished.stdout


def _zip_suffix(data: bytes) -> str:
    """Which kind of workbook the archive is, if it is small enough to unpack."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise InputError(_PROBLEMS["damaged"]) from None
    if (size := sum(sizes.values())) > MAX_UNPACKED_BYTES:
        raise InputError(
            f"The workbook unpacks to {size / 2**20:,.0f} MB, and the limit is "
            f"{MAX_UNPACKED_BYTES // 2**20} MB. Save the sheet as CSV."
        )
    return ".ods" if "content.xml" in sizes else ".xlsb" if "xl/workbook.bin" in sizes else ".xlsx"
