import io
import zipfile
from datetime import date, datetime, timedelta

import openpyxl
import pytest
import xlwt

ROWS = [["Cooling"], [], [None, "t", "T"], [None, "s", "°C"], [None, 0, 80.125], [None, 60, 1.234]]
NAMESPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text")
)
NUMBER_CELL = (
    '<table:table-cell table:number-columns-repeated="{}" office:value-type="float" office:value="{}"/>'
)


def saved(workbook):
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def xlsx(**sheets):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(workbook)


def xls(Data):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Data")
    for row, cells in enumerate(Data):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    return saved(workbook)


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return file.getvalue()


def ods_of(rows_xml, manifest=""):
    table = f'<table:table table:name="Data">{rows_xml}</table:table>'
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest>{manifest}</manifest:manifest>",
            "content.xml": f"<office:document-content {NAMESPACES}>{table}</office:document-content>",
        }
    )


def ods(Data):
    def cell(value):
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        return "<table:table-cell/>" if value is None else NUMBER_CELL.format(1, value)

    return ods_of("".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in Data))


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_each_format_gives_the_table_and_asks_nothing_about_stored_numbers(read, write):
    table = read(write(Data=ROWS))
    found = [(column.name, column.unit, column.values) for column in table.columns]
    assert found == [("t", "s", [0, 60]), ("T", "°C", [80.125, 1.234])]
    assert (table.sheets, table.sheet, table.questions) == (["Data"], "Data", [])


def test_notes_use_the_sheets_own_row_numbers(read):
    assert "row 3 (“Cooling”)" in read(xlsx(Data=[[], [], *ROWS])).notes[0]


def test_dates_durations_and_numbers_typed_as_text_are_read(values):
    rows = [
        ["day", "when", "lap", "mass", "ok"],
        [date(2026, 3, 4), datetime(2026, 3, 4, 5, 6), timedelta(hours=30), 1.234, True],
        [date(2026, 4, 3), datetime(2026, 3, 5), timedelta(seconds=1.5), "2,5", False],
    ]
    assert values(xlsx(Data=rows)) == {
        "day": ["2026-03-04", "2026-04-03"],
        "when": ["2026-03-04T05:06:00", "2026-03-05T00:00:00"],
        "lap": [108_000, 1.5],
        "mass": [1.234, 2.5],
        "ok": ["True", "False"],
    }


def test_a_cover_sheet_is_passed_over_and_any_sheet_can_be_asked_for(read, refusal):
    workbook = xlsx(Cover=[["Lab", 3]], Empty=[], First=[[1, 2], [2, 3], [3, 5]], Second=[[7, 8], [9, 9]])
    table = read(workbook)
    assert (table.sheet, table.sheets) == ("First", ["Cover", "Empty", "First", "Second"])
    assert read(workbook, sheet="Second").columns[0].values == [7, 9]
    assert "empty" in refusal(workbook, sheet="Empty")
    assert "not found" in refusal(workbook, sheet="Third")


@pytest.mark.parametrize("corner", ["XFD1048576", "CV900000", "GR30000"])
def test_a_far_off_cell_is_refused(refusal, corner):
    workbook = openpyxl.Workbook()
    workbook.active["A1"] = workbook.active[corner] = 1
    assert "too large" in refusal(saved(workbook))


@pytest.mark.parametrize("columns", [90, 16_000])
def test_a_million_repeated_rows_are_refused(refusal, columns):
    cell = NUMBER_CELL.format(columns, 1)
    row = f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>'
    assert "too large" in refusal(ods_of(row))


def test_a_workbook_that_unpacks_to_far_more_is_refused(refusal):
    assert "unpacks to 100 MB" in refusal(archive({"xl/worksheets/sheet1.xml": bytes(100 * 2**20)}))


def test_a_password_is_named_as_the_cause(refusal):
    entry = "<manifest:file-entry><manifest:encryption-data></manifest:encryption-data></manifest:file-entry>"
    assert "password" in refusal(ods_of("", manifest=entry))


@pytest.mark.parametrize("write", [xlsx, xls, ods])
def test_a_cut_off_workbook_is_called_damaged(refusal, write):
    workbook = write(Data=ROWS)
    assert "damaged" in refusal(workbook[: len(workbook) // 4])


def test_another_kind_of_archive_is_refused(refusal):
    assert "another kind of document" in refusal(archive({"word/document.xml": "<document/>"}))


def test_a_merged_cell_holds_for_every_row_that_it_covers(values):
    rows = [
        [],
        [None, "load", "y"],
        [None, 10, 2.1],
        [None, None, 2.3],
        [None, 20, 4.0],
        [None, None, 4.4],
        [None, None, 5],
    ]
    workbook = openpyxl.load_workbook(io.BytesIO(xlsx(Data=rows)))
    for cells in ("B3:B4", "B5:B6"):
        workbook.active.merge_cells(cells)
    assert values(saved(workbook))["load"] == [10, 10, 20, 20, None]


def test_merged_cells_hold_in_xls_and_ods_too(values):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Data")
    sheet.write_merge(0, 1, 0, 0, 10)
    for row, value in enumerate([2.5, 3.5]):
        sheet.write(row, 1, value)
    spanned = NUMBER_CELL.format(1, 10).replace("/>", ' table:number-rows-spanned="2"/>')
    rows = [spanned + NUMBER_CELL.format(1, 2.5), "<table:covered-table-cell/>" + NUMBER_CELL.format(1, 3.5)]
    for content in (
        saved(workbook),
        ods_of("".join(f"<table:table-row>{row}</table:table-row>" for row in rows)),
    ):
        assert list(values(content).values()) == [[10, 10], [2.5, 3.5]]


@pytest.mark.parametrize("entry", [["1. Table", "Rain", "2010 to 2021"], [1, "Rain", 2010, 2021]])
def test_a_sheet_of_contents_is_passed_over(read, entry):
    assert read(xlsx(Contents=[entry] * 6, Data=[["x", "y"], [1, 2.5], [2, 4], [4, 7]])).sheet == "Data"


def test_a_formulas_error_is_missing_and_named(read):
    table = read(xlsx(Data=[["x", "y"], [1, 2], [2, "#DIV/0!"], [4, 7]]))
    assert table.columns[1].values == [2, None, 7]
    assert "#DIV/0!" in table.notes[0]


def test_a_clock_format_past_24_hours_is_a_duration_and_a_date_in_1900_is_a_date(values):
    rows = [["t", "day"], [0.5, date(1900, 1, 1)], [1, date(1900, 1, 2)], [1.75, date(1900, 1, 3)]]
    workbook = openpyxl.load_workbook(io.BytesIO(xlsx(Data=rows)))
    for cell in workbook.active["A"]:
        cell.number_format = "h:mm"
    assert values(saved(workbook)) == {
        "t": [43_200, 86_400, 151_200],
        "day": ["1900-01-01", "1900-01-02", "1900-01-03"],
    }


def test_a_workbook_is_read_where_python_has_no_processes(values, monkeypatch):
    monkeypatch.setattr("app.tables.files.workbook.HAS_PROCESSES", False)
    monkeypatch.delattr("subprocess.run")
    assert values(xlsx(Data=ROWS)) == {"t": [0, 60], "T": [80.125, 1.234]}


@pytest.mark.parametrize(
    "first",
    [
        [["Table", "Title", "Page"], [1, "Prices", 2], [2, "Wages", 5], [3, "Jobs", 9]],
        [["Tagger"], ["Anode", 37, 980], ["Scatterer"], ["Anode", 48, 920], ["Detector"], ["Anode", 44, 950]],
    ],
    ids=["contents with pages", "scattered settings"],
)
def test_a_first_sheet_with_numbers_but_no_table_is_passed_over(read, first):
    assert read(xlsx(First=first, Data=[["x", "y"], [1, 2.5], [2, 4], [4, 7]])).sheet == "Data"


def test_a_table_of_small_whole_numbers_is_no_list_of_contents(read):
    first = [["x", "y"], [1, 2], [2, 4], [3, 3], [4, 5]]
    assert read(xlsx(First=first, Other=[["x", "y"], [1, 2.5], [2, 4], [4, 7]])).sheet == "First"
