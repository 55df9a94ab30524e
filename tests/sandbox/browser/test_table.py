"""Mistyped cells and pasted cells: the table shows what the fit uses, and nothing else is replaced."""

from playwright.sync_api import expect

from tests.sandbox.browser.test_keys import cell, type_keys
from tests.tables.browser.test_import import PASTE


def paste_into(sandbox, name, row, text):
    cell(sandbox, name, row).focus()
    sandbox.page.evaluate(PASTE, text)
    return sandbox.points()


def test_tab_leaves_a_mistyped_cell_and_later_values_land_in_their_own(sandbox):
    sandbox["clear"].click()
    sandbox.tab("Data")
    cell(sandbox, "x", 1).click()
    type_keys(sandbox, "1\t2\n3o\t4\n5\t6o\t7\t8\n")
    assert sandbox.points() == [(1, 2), (None, 4), (5, None), (7, 8)]
    expect(cell(sandbox, "x", 2)).to_have_value("")
    expect(sandbox.page.locator("#notices")).to_contain_text("“y, row 3” is unchanged")


def test_a_refused_field_that_is_left_shows_the_value_in_use(sandbox):
    before = sandbox.click(18, 17.4).points()
    sandbox.tab("Data")
    for field in (sandbox.page.locator("#card-fields input:visible").last, cell(sandbox, "y", 11)):
        field.fill("3o")
        field.press("Enter")
        sandbox["equation"].click()
        expect(field).to_have_value("17.4")
        expect(field).not_to_have_attribute("aria-invalid", "true")
    assert sandbox.points() == before


def test_pasted_rows_fill_from_the_chosen_cell(sandbox):
    before = sandbox.points()
    sandbox.tab("Data")
    assert paste_into(sandbox, "x", 5, "1\t2\r\n3\t4\r\n") == [*before[:4], (1, 2), (3, 4), *before[6:]]
    sandbox.page.keyboard.press("Control+Z")
    assert sandbox.points() == before
    assert paste_into(sandbox, "x", 11, "1\t2\n3\t4") == [*before[:10], (1, 2), (3, 4)]


def test_cells_that_do_not_fit_are_refused_and_can_open_as_a_table(sandbox):
    before = sandbox.points()
    sandbox.tab("Data")
    for name, text, cause in (("y", "1\t2\n3\t4", "last column"), ("x", "a\tb\n1\t2\n3\t5", "not a number")):
        assert paste_into(sandbox, name, 5, text) == before
        expect(sandbox.page.locator("#notices")).to_contain_text(cause)
    sandbox.page.get_by_role("button", name="Open as a new table").click()
    expect(sandbox.page.locator("#scene-title")).to_have_text("Pasted cells")
    assert sandbox.points() == [(1, 2), (3, 5)]


def test_a_stray_paste_on_the_page_replaces_nothing(sandbox):
    before = sandbox.points()
    for text in ("42", "42\r\n", "see you at 10"):
        sandbox.page.evaluate(PASTE, text)
        expect(sandbox.page.locator("#notices")).to_contain_text("Nothing was pasted")
    assert sandbox.points() == before


def test_one_slip_in_cells_pasted_at_the_first_cell_replaces_nothing(sandbox):
    before = sandbox.points()
    sandbox.tab("Data")
    for text, slip in (("1\n2\n3o\n4", "3o"), ("1\t2\n3\t4o\n5\t6", "4o")):
        paste_into(sandbox, "x", 1, text)
        expect(sandbox.page.locator("#notices")).to_contain_text(f"Nothing was pasted. “{slip}”")
        assert sandbox.points() == before
    paste_into(sandbox, "x", 1, "a\tb\n1\t2\n3\t5")
    expect(sandbox.page.locator("#scene-title")).to_have_text("Pasted cells")
