"""At each common size no number is cut off, no controls overlap, and the task in hand is in view."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.sandbox.tabs import TABS
from tests.support.driver import PHONE, Sandbox, wait_for_paint
from tests.support.scenes import CONCRETE, column, scene_of

# Playwright calls the function that the script evaluates to.
FAULTS = (Path(__file__).parents[2] / "support" / "layout-faults.js").read_text(encoding="utf-8")
PHONES = [(360, 640), (390, 664), (844, 340)]
DESKTOPS = [(860, 600), (960, 640), (1280, 720)]
DEVICES = pytest.mark.parametrize(
    ("device", "sizes"), [(PHONE, PHONES), ({}, DESKTOPS)], ids=["phone", "desktop"]
)
LONG_NUMBERS = {
    "version": 1,
    "columns": [
        column("concentration", [0.00011, 0.00023, 0.00031, 0.00044, 0.00052]),
        column("signal", [-120450.5, -250310.2, -340777.9, -489120.4, -570003.1]),
    ],
}


def each_size(page, sizes):
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        wait_for_paint(page)
        yield width, height


def assert_tidy(page, sizes):
    faults = {size: page.evaluate(FAULTS) for size in each_size(page, sizes)}
    assert {size: found for size, found in faults.items() if found} == {}


def assert_in_sight(*locators):
    """Whole, without scrolling, and with nothing lying over it."""
    on_top = """(element) => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return [0.2, 0.8].every((down) => element.contains(document.elementFromPoint(x + width / 2, y + down * height)));
    }"""
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.98)
        assert locator.evaluate(on_top), locator


def test_the_check_finds_a_cut_number_and_an_overlap(sandbox):
    sandbox.page.add_style_tag(content="#equation { width: 90px } #redo { margin-left: -30px }")
    assert {fault.partition(":")[0] for fault in sandbox.page.evaluate(FAULTS)} == {"cut", "overlap"}


@DEVICES
def test_the_sandbox_with_each_card_and_tab(new_page, device, sizes):
    sandbox = Sandbox(new_page(**device), first_screen=True).open()
    assert_tidy(sandbox.page, sizes)
    assert_tidy(sandbox.beat_the_line().page, sizes)
    sandbox.open(LONG_NUMBERS | {"selected": [4]})
    assert_tidy(sandbox.page, sizes)
    for name in TABS:
        sandbox.tab(name)
        assert_tidy(sandbox.page, sizes)


@DEVICES
def test_the_menus_and_dialogs(new_page, device, sizes):
    page = Sandbox(new_page(**device), first_screen=True).open().page
    for size in each_size(page, sizes[:: len(sizes) - 1]):
        for name in ("Enter my data", "Examples", "Show", "Model", "Share", "Help"):
            page.get_by_role("button", name=name, exact=True).click()
            assert_tidy(page, [size])
            page.keyboard.press("Escape")


@DEVICES
def test_the_other_pages(new_page, device, sizes):
    page = new_page(**device)
    for address, ready in {
        "./?present": "#workspace[data-current]",
        "simulate": ".js-plotly-plot .trace",
        "learn?quiz=4821": ".js-plotly-plot .trace",
        "learn?lesson=inference&part=3": "#workspace[data-current]",
    }.items():
        page.goto(address)
        expect(page.locator(ready).first).to_be_attached()
        assert_tidy(page, sizes)
    page.locator("[name=guess]").first.check()
    page.get_by_role("button", name="Lock in").click()
    assert_tidy(Sandbox(page).settle().page, sizes)


def test_present_leaves_a_phone_s_stage_its_room(new_page):
    sandbox = Sandbox(new_page(**PHONE), first_screen=True).open(query="?present")
    page = sandbox.page
    page.get_by_role("checkbox", name="Predict").check()
    for _ in each_size(sandbox.settle().page, PHONES):
        assert_in_sight(sandbox.stage, sandbox["predicted"], page.locator("#leave"))
        box = sandbox.stage.bounding_box()
        assert box["width"] > 250 and box["height"] > 140
    page.get_by_role("button", name="Outlier lecture", exact=True).click()
    page.get_by_role("button", name="Next step").click()
    expect(page.locator("#vote-choices")).to_be_visible()
    assert_tidy(page, PHONES)


def test_the_hint_covers_no_point_and_a_point_out_of_view_widens_nothing(new_page):
    sandbox = Sandbox(new_page(**PHONE), first_screen=True).open()
    page = sandbox.page
    page.keyboard.press("Tab")
    sandbox.stage.press("ArrowLeft")
    assert sandbox.settle().ranges()[0][1] < 18
    assert_tidy(page, PHONES)
    for _ in each_size(page, PHONES):
        above, hint, below = (
            one.bounding_box()
            for one in (sandbox.stage, page.locator("#stage-keys"), sandbox["residual-plot"])
        )
        assert above["y"] + above["height"] <= hint["y"] <= below["y"] - hint["height"]


def test_an_embed_of_a_table_is_tidy_and_its_tab_closes(new_page):
    sandbox = Sandbox(new_page(), first_screen=True).open(query="?embed")
    sizes = [(360, 500), (1000, 400), (600, 400)]
    assert_tidy(sandbox.page, sizes)
    sandbox.open(scene_of(*CONCRETE, measured=True, tab="data"), "?embed")
    assert_tidy(sandbox.page, sizes)
    sandbox.page.get_by_role("button", name="Close the tab").click()
    expect(sandbox.page.get_by_role("tabpanel")).to_have_count(0)
    assert_tidy(sandbox.page, sizes)


def test_a_phone_shows_the_stage_the_numbers_and_the_task_together(new_page):
    sandbox = Sandbox(new_page(**PHONE), first_screen=True).open()
    page = sandbox.page

    def assert_with_stage(*selectors):
        for _ in each_size(page, PHONES):
            page.evaluate("scrollTo(0, 0)")
            assert_in_sight(
                sandbox.stage, *map(page.locator, ["#equation", ".readouts", "#tabs", *selectors])
            )

    assert_with_stage("#residual-plot", "#enter-data", "#more", "#start-guess", "#undo")
    assert sandbox.stage.bounding_box()["height"] > 190
    sandbox.click(18, 89)
    assert_with_stage("#exclude", "#delete", "[data-testid=slope-without]")
    sandbox.beat_the_line()
    assert_with_stage("#reveal-line", "[data-testid=guess-sse]")


def test_on_a_phone_each_tab_opens_at_its_start_under_the_equation(phone):
    phone.choose("Concrete batches")
    for name in TABS:
        panel = phone.tab(name)
        numbers = phone.page.locator("#summary").bounding_box()
        assert panel.bounding_box()["y"] == pytest.approx(numbers["y"] + numbers["height"], abs=2)
        phone.page.evaluate("scrollTo(0, 5000)")
        assert_in_sight(phone.stage, phone["equation"], phone["slope"])


def test_a_drag_moves_no_box_and_cuts_no_text(new_page):
    sandbox = Sandbox(new_page(), first_screen=True).open().click(18, 89)
    boxes = "[...document.querySelectorAll('#stage, #summary, #card, #tabs')].map((e) => e.getBoundingClientRect().toJSON())"
    before = sandbox.page.evaluate(boxes)
    sandbox.hold((18, 89), (18, 5))
    expect(sandbox["slope"]).to_contain_text("−")
    assert sandbox.page.evaluate(boxes) == before
    assert sandbox.page.evaluate(FAULTS) == []


def test_the_card_that_a_first_drag_brings_up_is_whole_during_that_drag(new_page):
    sandbox = Sandbox(new_page(), first_screen=True).open()
    sandbox.hold((18, 89), (18, 5))
    expect(sandbox["slope-with"]).to_contain_text("−")
    assert_in_sight(sandbox["slope-with"], sandbox["slope-without"])
