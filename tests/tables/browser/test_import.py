"""Files and pasted cells, on the page."""

import io
import json

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox
from tests.support.scenes import scene_of

PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""
DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "dropped.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def open_file(sandbox, name, content):
    data = content.encode() if isinstance(content, str) else content
    sandbox["import"].set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def opened(sandbox, title):
    expect(sandbox.page.locator("#scene-title")).to_have_text(
        title, timeout=60_000
    )  # a published site starts Python
    return sandbox.points()


@pytest.mark.journey
def test_a_messy_file_plots_at_once_says_what_was_skipped_and_can_be_undone(sandbox):
    before = sandbox.points()
    open_file(sandbox, "lab.csv", "Spring lab\r\n\r\nload;stretch\r\nN;mm\r\n1;2,5\r\n2;4,5\r\n3;6,5\r\n")
    assert opened(sandbox, "lab") == [(1, 2.5), (2, 4.5), (3, 6.5)]
    expect(sandbox.page.locator("#y-title")).to_have_text("stretch (mm)")
    expect(sandbox.page.locator("#import-notes")).to_contain_text("Spring lab")
    sandbox.page.get_by_role("button", name="Undo").click()
    assert sandbox.points() == before
    expect(sandbox.page.locator("#import-notes")).to_be_empty()


def test_a_drop_and_a_paste_work_anywhere(sandbox):
    sandbox.page.evaluate(DROP, "a,b\n1,5\n2,7\n4,8\n")
    assert opened(sandbox, "dropped") == [(1, 5), (2, 7), (4, 8)]
    sandbox.page.evaluate(PASTE, "t\t°C\r\n0\t20\r\n5\t31\r\n7\t33\r\n")
    assert opened(sandbox, "Pasted cells") == [(0, 20), (5, 31), (7, 33)]
    expect(sandbox.page.locator("#y-title")).to_have_text("°C")


def test_single_columns_pasted_into_the_table_fill_down(sandbox):
    sandbox["clear"].click()
    table = sandbox.tab("Data")
    for name, text in (("x", "1\r\n2\r\n3\r\n"), ("y", "2,5\n\n7\n")):
        table.get_by_label(f"{name}, row 1", exact=True).focus()
        sandbox.page.evaluate(PASTE, text)
    assert sandbox.points() == [(1, 2.5), (2, None), (3, 7)]


def test_an_ambiguous_column_is_named_and_one_click_reads_it_the_other_way(sandbox):
    open_file(sandbox, "prices.tsv", "size\tprice\n1\t1,250\n2\t2,500\n4\t3,750\n")
    first = opened(sandbox, "prices")
    question = sandbox.page.locator(".question")
    expect(question).to_contain_text("price")
    question.locator("[aria-pressed=false]").click()
    expect(question.locator("button").last).to_have_attribute("aria-pressed", "true")
    assert sorted([first[0][1], sandbox.points()[0][1]]) == [1.25, 1250]


@pytest.mark.journey
def test_pickers_change_the_sheet_the_axes_and_the_colour(sandbox):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, scale in ((book.active, 1), (book.create_sheet("second"), 10)):
        for row in [
            ("a", "b", "c", "kind"),
            (2, 3 * scale, 9, "p"),
            (3, 5 * scale, 7, "q"),
            (7, 4 * scale, 8, "p"),
        ]:
            sheet.append(row)
    book.save(file)
    open_file(sandbox, "book.xlsx", file.getvalue())
    assert opened(sandbox, "book")[0] == (2, 3)
    sandbox.page.get_by_label("Sheet").select_option("second")
    expect(sandbox.page.get_by_label("b, row 1")).to_have_value("30")
    sandbox.page.locator("#pick-x").select_option(label="c")
    assert sandbox.points()[0] == (9, 30)
    sandbox.page.get_by_label("Colour by").select_option(label="kind")
    expect(sandbox.drawn("point.group-1")).to_have_count(1)


def test_dates_are_an_axis(sandbox):
    open_file(sandbox, "dates.csv", "day,height\n2026-01-01,1\n2026-03-02,7\n2026-05-01,13\n")
    assert opened(sandbox, "dates")[0] == (20454, 1)
    expect(sandbox["slope"]).to_have_text("0.1000")
    # 0.1 a day, for 365.25 / 12 days.
    expect(sandbox["sentence"]).to_contain_text("3.04 higher for each month")
    expect(sandbox.page.locator("[data-readout=slope] dt")).to_have_text("slope per day")
    expect(sandbox.stage.locator("text.x").nth(1)).to_contain_text("2026-0")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("notes.txt", "only words\nand more words\n", "number"),
        ("big.csv", b"1,2\n" * (6 * 2**20), "20 MB"),
        ("cut.json", '{"version": 1, "col', "damaged"),
        ("future.json", json.dumps(scene_of([1], [1]) | {"version": 2}), "version"),
    ],
    ids=["no numbers", "too large", "cut scene", "unknown version"],
)
def test_a_refusal_names_the_cause_and_leaves_the_scene(new_page, name, content, cause):
    sandbox = Sandbox(new_page(failing_requests=True)).open()
    before = sandbox.scene()
    open_file(sandbox, name, content)
    expect(sandbox.page.locator("[data-notice=import-error]")).to_contain_text(cause)
    assert sandbox.scene() == before


def test_a_long_table_holds_only_the_rows_in_sight(sandbox):
    open_file(sandbox, "long.csv", "x,y\n" + "".join(f"{row * 2},{row % 13}\n" for row in range(100_000)))
    expect(sandbox.page.locator("#scene-title")).to_have_text("long")
    table = sandbox.tab("Data")
    sandbox.page.locator("#data-table").evaluate("e => { e.scrollTop = e.scrollHeight }")
    expect(table.get_by_label("x, row 100000")).to_have_value("199998")
    assert table.locator("tbody tr").count() < 40


def test_anscombe_s_statistics_stand_side_by_side(sandbox):
    sandbox.choose("Anscombe's quartet III")
    expect(sandbox.page.get_by_role("row", name="slope").get_by_role("cell")).to_have_text(["0.50"] * 4)


def test_the_penguins_show_simpson_s_paradox(sandbox):
    sandbox.choose("Palmer penguins").show("A line per colour")
    assert sandbox.value("slope") < 0
    expect(sandbox.page.locator("[data-aside=groups]")).to_contain_text("Simpson's paradox")
    expect(sandbox.stage.locator(".marks path[class^=group]")).to_have_count(3)


def test_pasted_commas_are_never_read_one_way_silently(sandbox):
    sandbox["clear"].click()
    sandbox.tab("Data").get_by_label("x, row 1", exact=True).focus()
    sandbox.page.evaluate(PASTE, "1,52\n2,60\n3,71\n")
    sandbox.page.get_by_role("button", name="Read as two columns").click()
    assert opened(sandbox, "Pasted cells") == [(1, 52), (2, 60), (3, 71)]


def test_a_unit_in_a_header_is_read_as_a_unit(sandbox):
    open_file(sandbox, "lab.csv", "Trial,Force (N),Extension (mm)\n1,2,12\n2,4,25 mm\n3,6,36\n")
    assert opened(sandbox, "lab") == [(2, 12), (4, 25), (6, 36)]
    expect(sandbox.page.locator("#x-title")).to_have_text("Force (N)")
    expect(sandbox.page.locator("body")).to_contain_text("1 N in Force")
