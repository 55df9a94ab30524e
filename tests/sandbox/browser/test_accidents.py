"""Presses that close something or land near something, and keys that follow them, change no data."""

import pytest
from playwright.sync_api import expect

from tests.support.driver import touch, wait_for_paint

FAR = (18, 17.4)


def button(sandbox, name):
    return sandbox.page.get_by_role("button", name=name, exact=True)


def beside(sandbox, point, dx, dy=0):
    x, y = sandbox.pixel(*point)
    return x + dx, y + dy


def swipe(phone, start, dy):
    x, y = start
    return touch(phone, *([(x, y + dy * step / 8)] for step in range(9)))


def start_guessing(sandbox):
    sandbox.beat_the_line()
    return sandbox.settle()


def test_a_click_that_closes_a_menu_or_a_definition_adds_and_moves_nothing(sandbox):
    before, page = sandbox.points(), sandbox.page
    for name in ("Show", "Model", "Examples", "slope"):
        button(sandbox, name).click()
        # Until its first paint, a menu may lie under the place that the pointer goes to.
        wait_for_paint(page)
        page.mouse.move(*sandbox.pixel(1, 18))
        expect(sandbox.stage).to_have_css("cursor", "auto")
        page.mouse.dblclick(*sandbox.pixel(1, 18))
        expect(page.locator(":popover-open")).to_have_count(0)
        expect(sandbox.stage).to_have_css("cursor", "crosshair")
        button(sandbox, name).click()
        assert sandbox.drag(before[0], (1, 18)).points() == before
    assert len(sandbox.click(1, 18).points()) == len(before) + 1


def test_a_click_that_closes_a_list_of_choices_adds_nothing(sandbox):
    before = sandbox.points()
    sandbox.tab("Data").locator("#pick-colour").click()
    assert sandbox.click(1, 18).points() == before
    assert len(sandbox.click(1, 18).points()) == len(before) + 1


def test_a_double_click_on_a_menu_s_item_does_not_reach_the_stage(sandbox):
    button(sandbox, "Examples").click()
    blank = sandbox.page.locator("#library-menu").get_by_role("button", name="Blank")
    item, stage = blank.bounding_box(), sandbox.stage.bounding_box()
    assert stage["x"] < item["x"] + item["width"] / 2 < stage["x"] + stage["width"] and item["y"] > stage["y"]
    blank.dblclick()
    assert sandbox.points() == []


def test_a_tap_closes_a_menu_where_the_browser_would_not_and_adds_nothing(phone):
    before, menu = phone.points(), phone.page.locator("#definition")
    # A manual popover has no closing of its own, like every popover on iOS 17.
    menu.evaluate("(it) => { it.popover = 'manual' }")
    button(phone, "slope").tap()
    expect(menu).to_be_visible()
    phone.page.touchscreen.tap(*phone.pixel(2, 18))
    expect(menu).to_be_hidden()
    assert phone.points() == before
    for shown in (True, False):
        button(phone, "Show").tap()
        expect(phone.page.locator("#show-menu")).to_be_visible(visible=shown)


def test_the_cursor_and_the_ring_say_what_a_click_does(sandbox):
    before, page = sandbox.points(), sandbox.page
    for distance in (5, 13, 18, 24):
        page.mouse.move(*beside(sandbox, FAR, 0, distance))
        expect(sandbox.stage).to_have_css("cursor", "grab")
        expect(sandbox.drawn("hovered")).to_have_count(1)
        page.mouse.click(*beside(sandbox, FAR, 0, distance))
        assert sandbox.scene()["selected"] == [10] and sandbox.points() == before
        page.keyboard.press("Escape")
    page.mouse.move(*beside(sandbox, FAR, 0, 28))
    expect(sandbox.stage).to_have_css("cursor", "crosshair")
    expect(sandbox.drawn("hovered")).to_have_count(0)
    page.mouse.click(*beside(sandbox, FAR, 0, 28))
    assert len(sandbox.points()) == len(before) + 1
    expect(sandbox.stage).to_have_css("cursor", "grab")
    page.keyboard.press("Control+Z")
    expect(sandbox.stage).to_have_css("cursor", "crosshair")


def test_a_click_during_beat_the_line_adds_nothing(sandbox):
    before = sandbox.points()
    assert start_guessing(sandbox).click(12, 3).points() == before
    expect(sandbox.stage).to_have_css("cursor", "auto")


def test_a_swipe_that_starts_near_a_point_scrolls(phone):
    before = phone.points()
    assert swipe(phone, beside(phone, FAR, -21), -90).points() == before
    assert phone.page.evaluate("scrollY") > 20


def test_a_finger_near_a_handle_takes_the_handle_and_not_the_point_under_it(phone):
    before, handles = phone.points(), start_guessing(phone).scene()["guess"]["handles"]
    left, top = phone.pixel(*handles[0])
    x, y = min((phone.pixel(*point) for point in before), key=lambda at: abs(at[0] - left) + abs(at[1] - top))
    length = max(abs(complex(x - left, y - top)), 28)
    swipe(phone, (left + 28 * (x - left) / length, top + 28 * (y - top) / length), -60)
    assert phone.scene()["guess"]["handles"][0][1] > handles[0][1]
    assert swipe(phone, phone.pixel(*FAR), -30).points() == before


@pytest.mark.parametrize("by_keys", [False, True])
def test_after_escape_no_key_acts_on_the_point(sandbox, by_keys):
    before = sandbox.points()
    if by_keys:
        sandbox.page.locator("[data-point='10']").press("Enter")
    else:
        sandbox.click(*FAR)
    for key in ("Escape", "Delete", "x", "ArrowDown", "Enter"):
        sandbox.page.keyboard.press(key)
    assert sandbox.points() == before and not sandbox.scene()["excluded"]


def test_a_held_delete_key_takes_one_point(sandbox):
    before = sandbox.points()
    sandbox.page.locator("[data-point='0']").focus()
    for _ in range(4):
        sandbox.page.keyboard.down("Delete")
    assert sandbox.points() == before[1:]


@pytest.mark.parametrize("next_tap", [(2, 18), "a point"])
def test_a_value_typed_on_the_card_is_kept_by_the_next_tap(phone, next_tap):
    before = phone.points()
    phone.page.touchscreen.tap(*phone.pixel(*FAR))
    phone.page.locator("#card").get_by_role("textbox", name="y", exact=True).tap()
    phone.page.keyboard.type("3")
    phone.page.evaluate("scrollTo(0, 0)")
    phone.page.touchscreen.tap(*phone.pixel(*(before[0] if next_tap == "a point" else next_tap)))
    assert phone.points() == [*before[:-1], (18, 3)]
