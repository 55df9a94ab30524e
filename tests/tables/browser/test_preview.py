"""The preview: seeing how a file was read, mending that, and keeping one's work meanwhile."""

import io

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.support.driver import DESKTOP, PHONE, Sandbox, accessibility_violations, scrolls_sideways

PYTHON_START_MS = 60_000  # on a published site, the first file waits for Python
CLEAN = "load,stretch\n1,2\n2,5\n4,6\n7,11\n"
# Nothing shows that the first line holds two doses, and so is the header.
DOSES = "5,10\n1,9\n2,7\n3,4\n4,2\n"
WITH_MEAN = "Source: Physics 101\nRod,Load,Length\nAsh,20,31.2\nBirch,45,35.9\nElm,85,45.8\nMean,50,37.63\n"


def open_file(sandbox, content, name="lab.csv"):
    data = content.encode() if isinstance(content, str) else content
    sandbox["import"].set_input_files({"name": name, "mimeType": "text/csv", "buffer": data})
    expect(sandbox.page.locator("#scene-title")).to_have_text(name.split(".")[0], timeout=PYTHON_START_MS)
    return sandbox.page.get_by_role("dialog", name=f"How {name} was read")


def review(sandbox):
    sandbox.page.get_by_role("button", name="See how the file was read").click()


def expect_rows(preview, count):
    expect(preview.locator("figure")).to_contain_text(f", {count} rows")
    expect(preview).not_to_have_attribute("aria-busy", "true")


@pytest.mark.journey
def test_a_wrong_first_reading_is_mended_in_three_clicks(sandbox):
    preview = open_file(sandbox, DOSES)
    assert sandbox.points()[0] == (5, 10)
    review(sandbox)
    preview.get_by_role("button", name="Line 1 is the header").click()
    expect(preview.locator("figcaption")).to_have_text("ŷ = 11.50 − 2.400x")
    preview.get_by_role("button", name="Done").click()
    assert sandbox.points() == [(1, 9), (2, 7), (3, 4), (4, 2)]
    expect(sandbox.page.locator("#y-title")).to_have_text("10")


def test_a_clean_file_neither_opens_nor_loads_the_preview(sandbox):
    asked = []
    sandbox.page.on("request", lambda request: asked.append(request.url))
    preview = open_file(sandbox, CLEAN)
    assert len(sandbox.points()) == 4
    expect(preview).to_be_hidden()
    assert not [url for url in asked if "tables/preview" in url]


@pytest.mark.parametrize("look", [DESKTOP, PHONE | {"color_scheme": "dark"}], ids=["desktop", "phone"])
def test_a_skipped_mean_opens_the_preview_and_can_be_taken_back(new_page, look):
    sandbox = Sandbox(new_page(**look)).open()
    preview = open_file(sandbox, WITH_MEAN)
    expect(preview).to_contain_text("The mean of the other rows")
    expect_rows(preview, 3)
    assert not accessibility_violations(sandbox.page) and not scrolls_sideways(sandbox.page)
    preview.get_by_label("Line 6 is data").check()
    expect_rows(preview, 4)
    assert sandbox.points()[-1] == (50, 37.63)
    assert sandbox.scene()["source"] == "Physics 101 (lab.csv)"


def test_notes_leave_the_page_once_the_preview_has_shown_them(sandbox):
    preview = open_file(sandbox, "Spring lab\n" + CLEAN)
    expect(sandbox.page.locator("#import-notes")).to_contain_text("Spring lab")
    review(sandbox)
    expect(preview).to_contain_text("Skipped line 1")
    expect(sandbox.page.locator("#import-notes")).to_be_empty()


def test_the_keyboard_reaches_every_row_and_keeps_its_place(sandbox):
    preview = open_file(sandbox, WITH_MEAN)
    preview.get_by_label("Format of Length").focus()
    for key in ("Tab", "ArrowDown", "ArrowDown", "Space"):
        sandbox.page.keyboard.press(key)
    expect_rows(preview, 2)
    expect(preview.get_by_label("Line 3 is data")).to_be_focused()
    sandbox.page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    assert sandbox.points() == [(45, 35.9), (85, 45.8)]


def test_a_columns_kind_is_picked_and_a_useless_reading_leaves_the_scene(sandbox):
    preview = open_file(sandbox, "group,dose,effect\n1,2,3\n1,4,5\n2,7,6\n")
    review(sandbox)
    preview.get_by_label("Kind of group").select_option("text")
    expect(preview.locator("figure")).to_contain_text("effect against dose")
    before = sandbox.points()
    preview.get_by_label("Separator").select_option(label="Semicolons")
    preview.get_by_role("button", name="Line 4 is the header").click()
    expect(preview.get_by_role("status").first).to_contain_text("No column of numbers")
    assert sandbox.points() == before


def test_a_refused_file_can_be_seen_and_mended(sandbox):
    sandbox["import"].set_input_files(
        {"name": "lab.csv", "mimeType": "text/csv", "buffer": b"Data,Kim\n1,2,3\n2,5,7\n"}
    )
    sandbox.page.get_by_role("button", name="See the file").click()
    sandbox.page.get_by_role("button", name="Line 1 is the header").click()
    expect(sandbox.page.locator("#scene-title")).to_have_text("lab")
    assert sandbox.points() == [(1, 2), (2, 5)]


def test_edits_outlast_a_reload_and_another_reading_and_the_file_stays_out_of_the_link(sandbox):
    preview = open_file(sandbox, "Secret title\nload,stretch,spare\n1,2,9\n2,5,8\n4,6,3\n7,11,5\n")
    sandbox.page.get_by_label("stretch, row 2").fill("50")
    sandbox.page.keyboard.press("Enter")
    sandbox.click(4, 6)
    sandbox.page.locator("#exclude").click()
    assert "Secret" not in str(sandbox.scene())
    sandbox.page.reload()
    review(sandbox)
    expect(preview).to_contain_text("Secret title")
    preview.get_by_label("Line 3 is data").uncheck()
    expect_rows(preview, 3)
    scene = sandbox.scene()
    assert (sandbox.points(), scene["excluded"]) == ([(2, 50), (4, 6), (7, 11)], [1])
    sandbox.page.keyboard.press("Escape")
    expect(sandbox.page.get_by_label("spare, row 1")).to_have_value("8")
    sandbox.page.get_by_role("button", name="Restore original").click()
    assert sandbox.points()[0] == (2, 5)


@pytest.mark.journey
def test_each_sheet_keeps_its_own_edits(sandbox):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, scale in ((book.active, 1), (book.create_sheet("second"), 10)):
        for row in [("a", "b"), (2, 3 * scale), (3, 5 * scale), (7, 4 * scale)]:
            sheet.append(row)
    book.save(file)
    open_file(sandbox, file.getvalue(), "book.xlsx")
    cell = sandbox.tab("Data").get_by_label("b, row 1")
    cell.fill("8")
    sandbox.page.keyboard.press("Enter")
    for name, value in (("second", "30"), ("Sheet", "8")):
        sandbox.page.get_by_label("Sheet").select_option(name)
        expect(cell).to_have_value(value)


def test_only_the_last_ten_files_are_kept_and_they_go_with_the_recent_work(sandbox):
    addresses = []
    for number in range(11):
        open_file(sandbox, CLEAN, f"file{number}.csv")
        sandbox.scene()
        addresses.append(sandbox.page.evaluate("location.href"))
    button = sandbox.page.get_by_role("button", name="See how the file was read")
    sandbox.page.goto(addresses[0])
    expect(sandbox.page.locator("#scene-title")).to_have_text("file0")
    sandbox.settle()
    expect(button).to_be_hidden()
    sandbox.page.goto(addresses[1])
    expect(button).to_be_visible()
    count = """() => new Promise((resolve) => {
      indexedDB.open("regression-sandbox-files").onsuccess = ({ target }) => {
        target.result.transaction("files").objectStore("files").count().onsuccess = (e) => resolve(e.target.result);
      };
    })"""
    assert sandbox.page.evaluate(count) == 10
    sandbox.page.get_by_role("button", name="Enter my data").click()
    sandbox.page.get_by_role("button", name="Remove file5").click()
    expect(sandbox.page.get_by_role("button", name="Remove file5")).to_have_count(0)
    assert sandbox.page.evaluate(count) == 9
    sandbox.page.locator("#remove-recent").click()
    expect(sandbox.page.locator("#remove-recent")).to_be_hidden()
    assert sandbox.page.evaluate(count) == 0


def close_during_a_slow_change(sandbox):
    """Returns the preview, and the request that has not been answered."""
    preview = open_file(sandbox, CLEAN)
    review(sandbox)
    held = []
    sandbox.page.route("**/api/import", lambda route: held.append(route))
    preview.get_by_label("Line 2 is data").click()
    while not held:
        sandbox.page.wait_for_timeout(20)
    preview.get_by_role("button", name="Done").click()
    return preview, held[0]


def test_a_late_reading_does_not_replace_what_was_opened_since(sandbox):
    _, route = close_during_a_slow_change(sandbox)
    sandbox.choose("High leverage")
    before = sandbox.points()
    with sandbox.page.expect_request_finished(lambda request: request.url.endswith("/api/import")):
        route.continue_()
    sandbox.page.wait_for_timeout(300)
    assert sandbox.points() == before


def test_a_preview_that_was_opened_again_follows_a_late_reading(sandbox):
    preview, route = close_during_a_slow_change(sandbox)
    review(sandbox)
    expect_rows(preview, 4)
    route.continue_()
    expect_rows(preview, 3)
    expect(preview.get_by_label("Line 2 is data")).not_to_be_checked()


def test_a_change_that_fails_after_the_preview_closed_is_reported(sandbox):
    _, route = close_during_a_slow_change(sandbox)
    route.fulfill(status=200, content_type="application/json", body="cut off")
    expect(sandbox.page.locator("[data-notice=import-error]")).to_contain_text("That change was not made")


def test_back_to_another_scene_closes_the_preview(sandbox):
    open_file(sandbox, CLEAN)
    sandbox.scene()
    sandbox.page.evaluate("history.pushState(null, '', location.href)")
    preview = open_file(sandbox, WITH_MEAN, "other.csv")
    expect_rows(preview, 3)
    sandbox.scene()
    sandbox.page.go_back()
    expect(sandbox.page.locator("#scene-title")).to_have_text("lab")
    expect(preview).to_be_hidden()


def test_a_file_with_uncertainties_offers_them_as_error_bars_and_a_new_reading_respects_their_removal(
    sandbox,
):
    preview = open_file(sandbox, "load,stretch\n0,0 ± 1\n1,3 ± 1\n2,2 ± 0.5\n")
    assert sandbox.settle().value("slope") == 1
    offer = sandbox.page.get_by_role("button", name="Use the ± values as error bars")
    offer.click()
    expect(offer).to_be_hidden()
    # By hand, with the weights 1, 1 and 4: Sxy = 2.5 and Sxx = 3.5.
    assert sandbox.settle().value("slope") == pytest.approx(2.5 / 3.5, rel=1e-3)
    assert sandbox.set_model("Weigh by", "nothing").value("slope") == 1
    review(sandbox)
    preview.get_by_role("checkbox", name="Line 3 is data").uncheck()
    expect_rows(preview, 2)
    assert sandbox.scene()["weighting"] is None
