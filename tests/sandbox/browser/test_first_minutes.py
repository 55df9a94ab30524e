"""What a beginner does first, on a phone, pressing only what is in sight."""

import statistics

import pytest
from playwright.sync_api import expect

from tests.support.driver import PHONE, Sandbox, accessibility_violations
from tests.support.scenes import number

HOMEWORK = [(1, -2.5), (2, 4), (3, 5), (4, 8), (5, 21)]


@pytest.fixture
def beginner(new_page):
    return Sandbox(new_page(**PHONE), first_screen=True).open()


def in_sight(locator):
    """Its middle, which must be on the screen with nothing over it. Unlike Playwright's own tap, this never scrolls."""
    expect(locator).to_be_in_viewport(ratio=0.9)
    box = locator.bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert locator.evaluate("(e, at) => e.contains(document.elementFromPoint(...at))", middle), locator
    return middle


def press(sandbox, name, role="button"):
    sandbox.page.touchscreen.tap(*in_sight(sandbox.page.get_by_role(role, name=name)))
    return sandbox.settle()


def read(sandbox, test_id):
    in_sight(sandbox.settle()[test_id])
    return number(sandbox[test_id].inner_text())


def fit(pairs):
    return statistics.linear_regression(*zip(*pairs, strict=True))


@pytest.mark.journey
def test_fit_five_pairs_weigh_a_point_remove_it_and_predict(beginner):
    page = beginner.page
    press(press(beginner, "Enter my data"), "Type it")
    for value in (value for pair in HOMEWORK for value in pair):
        in_sight(page.locator("#data-table input:focus"))
        expect(page.locator(":focus")).to_have_attribute("inputmode", "decimal")
        if value < 0:
            press(beginner, "Minus")
        page.keyboard.type(str(abs(value)))
        press(beginner, "Next")
    first_row = page.locator("#data-table tbody tr").first.bounding_box()
    headings = page.locator("#data-table thead").bounding_box()
    assert first_row["y"] >= headings["y"] + headings["height"]
    in_sight(page.locator("#data-table thead"))
    press(beginner, "Done")
    assert read(beginner, "slope") == pytest.approx(fit(HOMEWORK).slope)

    in_sight(beginner.stage)
    page.touchscreen.tap(*beginner.pixel(*HOMEWORK[-1]))
    rest = fit(HOMEWORK[:-1])
    assert read(beginner, "slope-without") == pytest.approx(rest.slope)
    press(beginner, "Delete")
    assert read(beginner, "slope") == pytest.approx(rest.slope)

    press(press(beginner, "Predict", role="tab"), "x", role="textbox")
    page.keyboard.type("3.5")
    press(beginner, "Done")
    assert read(beginner, "predicted") == pytest.approx(rest.intercept + 3.5 * rest.slope, abs=0.01)


def test_the_first_screen_is_a_story_that_says_it_is_made_up(beginner):
    expect(beginner.page.locator("#scene-note")).to_contain_text("Made-up")
    expect(beginner.page.locator("#x-title")).to_have_text("study time (h)")
    expect(beginner["equation"]).to_contain_text("score")
    assert accessibility_violations(beginner.page) == []
    press(beginner, "Help")
    expect(beginner.page.locator("#help h3").first).to_have_text("How to begin")


def test_pairs_that_give_no_line_say_why_while_the_table_is_open(beginner):
    press(press(beginner, "Enter my data"), "Type it")
    expect(beginner.page.locator("#data-table input:focus")).to_be_visible()
    for value in "2325":
        beginner.page.keyboard.type(value)
        press(beginner, "Next")
    expect(beginner["slope"]).to_have_text("—")
    expect(beginner["sentence"]).to_contain_text("same")
    in_sight(beginner["sentence"])


def test_enter_puts_the_extra_keys_away_on_a_busy_phone(beginner):
    field = beginner.tab("Predict").get_by_role("textbox").first
    field.evaluate("""(field) => {
        field.focus();
        field.dispatchEvent(new KeyboardEvent("keyup", { key: "Enter", bubbles: true }));
        return new Promise((done) => setTimeout(done));
    }""")
    expect(beginner.page.locator("#keypad")).to_be_hidden()


def test_on_its_side_the_table_passes_under_the_numbers(beginner):
    beginner.page.set_viewport_size({"width": 844, "height": 340})
    beginner.tab("Data")
    slope = beginner["slope"]
    beginner.page.locator("#data-table thead").evaluate(
        "(head, top) => scrollBy(0, head.getBoundingClientRect().top - top)", slope.bounding_box()["y"]
    )
    in_sight(slope)


def test_a_phone_can_paste_a_table(beginner):
    press(press(beginner, "Enter my data"), "Paste it")
    assert accessibility_violations(beginner.page) == []
    beginner.page.keyboard.insert_text("load\tstretch\n1\t3\n2\t5\n4\t9")
    press(beginner, "Plot it")
    expect(beginner.page.locator("#y-title")).to_have_text("stretch")
    assert read(beginner, "slope") == 2


@pytest.mark.parametrize("name", ["Enter my data", "Examples", "Show", "Model"])
def test_a_menu_has_a_close_button(beginner, name):
    menu = beginner.menu(name)
    menu.evaluate("e => e.scrollTo(0, 1000)")
    press(beginner, "Close")
    expect(menu).to_be_hidden()


def test_points_on_the_blank_grid_take_the_title_that_the_user_gives(sandbox):
    page = sandbox.choose("Blank").click(2, 3).click(9, 8).page
    assert not sandbox.scene().get("title")
    for typed, key in [("Lab <2>", "Enter"), ("A slip", "Escape")]:
        page.get_by_role("button", name="Rename").click()
        page.keyboard.type(typed)
        page.keyboard.press(key)
        expect(page.locator("#scene-title")).to_have_text("Lab <2>")
    assert sandbox.scene()["title"] == "Lab <2>"
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#scene-title")).to_have_text("")
    assert len(sandbox.points()) == 2
