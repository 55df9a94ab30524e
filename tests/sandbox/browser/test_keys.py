"""The keyboard alone, the screen reader, and typing into the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.scenes import CONCRETE, scene_of


def press(sandbox, *keys):
    for key in keys:
        sandbox.page.keyboard.press(key)
    return sandbox.settle()


def type_keys(sandbox, text):
    for key in text:
        sandbox.page.keyboard.press("Tab" if key == "\t" else key)


def cell(sandbox, name, row):
    return sandbox.page.get_by_role("textbox", name=f"{name}, row {row}", exact=True)


def test_points_are_added_moved_and_deleted_without_a_pointer(sandbox):
    sandbox["clear"].press("Enter")
    press(sandbox, "Tab")
    expect(sandbox.page.get_by_role("button", name="Rename")).to_be_focused()
    press(sandbox, "Tab")
    expect(sandbox.stage).to_be_focused()
    press(sandbox, "a", "a", "a", "Shift+ArrowUp", "ArrowRight")
    assert sandbox.points() == [(10, 10), (11, 11), (9.2, 11)]
    expect(sandbox.page.locator(":focus")).to_have_accessible_name(re.compile(r"Point 3: x 9\.2, y 11"))
    press(sandbox, "Shift+Tab", "Delete")
    assert sandbox.points() == [(10, 10), (9.2, 11)]
    expect(sandbox.page.locator("#announcer")).to_contain_text("ŷ = 22.50 − 1.250x")


def test_arrows_move_a_point_only_while_it_has_focus(sandbox):
    before = sandbox.click(18, 17.4).points()
    sandbox.page.get_by_role("button", name="Swap x and y").focus()
    assert press(sandbox, "ArrowDown").points() == before


def test_n_and_p_reach_points_beyond_those_that_tab_visits(sandbox):
    sandbox.open(scene_of(list(range(500)), [row % 9 for row in range(500)])).stage.focus()
    press(sandbox, "p", "p", "Enter")
    assert sandbox.scene()["selected"] == [498]


def test_homework_is_typed_with_tab_and_enter(sandbox):
    sandbox["clear"].click()
    sandbox.tab("Data")
    cell(sandbox, "x", 1).click()
    for x, y in zip(*CONCRETE, strict=True):
        type_keys(sandbox, f"{x}\t{y}\n")
    sandbox.settle()
    expect(sandbox["equation"]).to_have_text("ŷ = 82.54 − 89.07x")
    expect(sandbox["r"]).to_have_text("−0.982")
    expect(sandbox["r-squared"]).to_have_text("0.964")
    (left, right), (bottom, top) = sandbox.ranges()
    assert 0.2 < left < 0.35 < 0.6 < right < 0.8
    assert bottom < 30.4 < 51.2 < top


def test_a_column_at_a_time_and_tab_alone_work_too(sandbox):
    sandbox["clear"].click()
    sandbox.tab("Data")
    cell(sandbox, "x", 1).click()
    sandbox.page.keyboard.type("1\n2\n3\n")
    expect(sandbox.page.locator("#notes")).to_contain_text("3 rows left out")
    cell(sandbox, "y", 1).click()
    type_keys(sandbox, "2\n4\n6\t4\t8\t")
    assert sandbox.points() == [(1, 2), (2, 4), (3, 6), (4, 8)]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("12 kg", "is not a number"), ("1,234", "could be 1234 or 1.234"), ("1e400", "too large")],
)
def test_a_bad_cell_names_the_cause_and_loses_nothing(sandbox, typed, cause):
    before = sandbox.points()
    sandbox.tab("Data")
    cell(sandbox, "y", 2).fill(typed)
    press(sandbox, "Enter")
    expect(sandbox.page.locator("#notices")).to_contain_text(cause)
    expect(cell(sandbox, "y", 2)).to_be_focused()
    expect(cell(sandbox, "y", 2)).to_have_value(typed)
    assert sandbox.points() == before
    press(sandbox, "Escape")
    expect(cell(sandbox, "y", 2)).to_have_value(str(before[1][1]))


def test_names_and_units_reach_the_axes_and_the_sentence_as_text(sandbox):
    table = sandbox.tab("Data")
    for label, text in (("Column 2's name", "<b>mass</b>"), ("Column 2's unit", "kg")):
        table.get_by_label(label).fill(text)
        press(sandbox, "Enter")
    expect(sandbox.page.locator("#y-title")).to_have_text("<b>mass</b> (kg)")
    expect(sandbox["sentence"]).to_contain_text("<b>mass</b> is 0.786 kg higher")


def test_the_table_follows_a_drag_and_its_ticks_select(sandbox):
    table = sandbox.tab("Data")
    y = sandbox.drag((18, 17.4), (18, 5)).points()[-1][1]
    expect(cell(sandbox, "y", 11)).to_have_value(f"{y:g}")
    cell(sandbox, "x", 10).focus()
    press(sandbox, "Home", "ArrowLeft", "Space")
    expect(table.get_by_label("Select row 10")).to_be_checked()
    assert sandbox.scene()["selected"] == [10, 9]


def test_a_term_shows_its_definition_to_the_keyboard(sandbox):
    sandbox.page.get_by_role("button", name="slope", exact=True).press("Enter")
    expect(sandbox.page.locator("#definition")).to_contain_text("one-unit step in x")
    press(sandbox, "Escape")
    expect(sandbox.page.locator("#definition")).to_be_hidden()


def test_help_lists_every_term(sandbox):
    sandbox.page.get_by_role("button", name="Help").press("Enter")
    expect(sandbox.page.get_by_role("dialog", name="Help")).to_contain_text("Cook's D")


def test_on_a_phone_next_moves_across_and_a_tap_replaces_a_cell(phone):
    phone["clear"].tap()
    phone.tab("Data")
    cell(phone, "x", 1).tap()
    type_keys(phone, "1\n46.1\n2\n5\n")
    cell(phone, "y", 1).tap()
    type_keys(phone, "47\n")
    assert phone.points() == [(1, 47), (2, 5)]


def test_a_column_that_the_user_adds_is_no_change_to_measured_data(sandbox):
    sandbox.choose("Load cell").tab("Data").get_by_role("button", name="Add a text column").click()
    cell(sandbox, "group 1", 1).click()
    type_keys(sandbox, "a\n")
    expect(sandbox.page.locator("#changes")).to_be_hidden()
    cell(sandbox, "V", 1).click()
    type_keys(sandbox, "9\n")
    sandbox.page.get_by_role("button", name="Restore original").click()
    assert [column["values"][0] for column in sandbox.scene()["columns"]] == [0, 0.02, "a"]
