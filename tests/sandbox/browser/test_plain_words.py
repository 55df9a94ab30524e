"""The words beside a point, its card, the Show menu and Predict's fields, as a beginner meets them."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.driver import PHONE, Sandbox
from tests.support.scenes import scene_of

VIEW = {"x": [0, 20], "y": [0, 20]}
X, Y = [1, 2, 3, 4, 5, 6, 7, 8], [2.2, 2.8, 4.1, 4.8, 6.2, 6.9, 8.1, 8.8]
PULLED = scene_of([*X, 18], [*Y, 2], view=VIEW, layers=["flags"])


def overlap(a, b):
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.journey
def test_the_words_follow_the_point_and_stay_clear_of_everything(phone):
    labels, random = phone.page.locator(".callouts text"), np.random.default_rng(3)
    expect(phone.open(PULLED).page.locator(".callouts")).to_have_text("pulls the line")
    seen = 0
    for corner in [(19.9, 0.1), (0.1, 19.9), (19.9, 10), (4, 9), (0.1, 0.1), (10, 19.9)]:
        x, y = [*X, corner[0], random.uniform(9, 20)], [*Y, corner[1], random.uniform(9, 20)]
        phone.open(scene_of(x, y, view=VIEW, layers=["flags", "leverage"]))
        stage, boxes = phone.stage.bounding_box(), [label.bounding_box() for label in labels.all()]
        dots = [
            {"x": left - 4, "y": top - 4, "width": 8, "height": 8} for left, top in map(phone.pixel, x, y)
        ]
        key = phone.page.locator("#legend").bounding_box()
        for index, box in enumerate(boxes):
            assert not any(overlap(box, other) for other in [*dots, *boxes[:index], key] if other)
            assert stage["x"] - 1 <= box["x"] <= stage["x"] + stage["width"] - box["width"] + 1
            assert stage["y"] - 1 <= box["y"] <= stage["y"] + stage["height"] - box["height"] + 1
        seen += len(boxes)
    assert seen >= 6


def test_a_point_that_is_dragged_under_the_key_stays_in_sight_and_gets_its_words(new_page):
    phone = Sandbox(new_page(**PHONE), first_screen=True).open()
    key = phone.page.locator("#legend")
    phone.hold(phone.points()[-1], (2, 90))
    expect(key).to_have_css("opacity", "0.15")
    phone.page.mouse.up()
    expect(key).to_have_css("opacity", "1")
    expect(phone.page.locator(".callouts")).to_have_text("pulls the line")


def test_very_precise_values_still_get_two_labels_on_a_phone(phone):
    steps = np.arange(1, 11)
    phone.open(scene_of((1e6 + steps / 1e4).tolist(), (123456.789 + steps / 5e4).tolist()))
    first, second = (label.bounding_box() for label in phone.stage.locator(".grid text.x").all())
    assert not overlap(first, second)


def test_the_card_is_compact_and_its_details_stay_as_they_were_left(sandbox):
    card = sandbox.open(PULLED).click(18, 2).page.locator("#card")
    height = card.bounding_box()["height"]
    assert height < 170
    sandbox.drag((18, 2), (18, 18))
    expect(card).not_to_contain_text("Cook")
    assert card.bounding_box()["height"] == height
    card.get_by_role("button", name="Details").click()
    sandbox.hold((18, 18), (18, 2))
    expect(card.locator("[data-raised] th")).to_contain_text(["Influential"])
    sandbox.page.mouse.up()
    card.get_by_role("button", name="Details", expanded=True).click()
    expect(card).not_to_contain_text("Cook")


def test_the_exported_figure_has_the_words(sandbox):
    sandbox.open(PULLED).page.get_by_role("button", name="Share", exact=True).click()
    with sandbox.page.expect_download() as saved:
        sandbox.page.get_by_role("button", name="Figure, SVG").click()
    assert ">pulls the line</text>" in saved.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("more", "unfolded"),
    [({}, False), ({"layers": ["theil_sen"]}, True), ({"options": {"size": "leverage"}}, True)],
)
def test_show_unfolds_by_itself_for_what_is_on(sandbox, more, unfolded):
    menu = sandbox.open(PULLED | more).menu("Show")
    expect(menu.get_by_label("Residuals")).to_be_visible()
    expect(menu.get_by_label("Theil–Sen line", exact=True)).to_be_visible(visible=unfolded)


def test_a_reading_is_answered_without_enter_and_unfinished_text_is_not_refused(sandbox):
    sandbox.page.clock.install()
    field = sandbox.open(scene_of(X, Y, view=VIEW, tab="predict")).page.locator("[data-reading]")
    field.press_sequentially("-")
    sandbox.page.clock.fast_forward(600)
    expect(field).not_to_have_attribute("aria-invalid", "true")
    field.fill("6")
    slope, intercept = np.polyfit(X, Y, 1)
    expect(sandbox["calibrated"]).to_have_text(f"{(6 - intercept) / slope:.2f}")
    expect(field).to_be_focused()
    # Leaving the field adds no second step to Undo.
    field.blur()
    sandbox.page.get_by_role("button", name="Undo").click()
    assert sandbox.scene().get("query", {}).get("reading") is None


@pytest.mark.parametrize("way_back", ["correct it", "close the tab"])
def test_the_view_comes_back_after_a_mistyped_x(sandbox, way_back):
    field = sandbox.open(scene_of(X, Y, view=VIEW, tab="predict")).page.locator("[data-at]")
    field.fill("5000")
    expect(sandbox.stage).not_to_have_attribute("data-x-range", "0 20")
    assert sandbox.settle().ranges()[0][1] > 5000
    if way_back == "correct it":
        field.fill("5")
    else:
        sandbox.page.get_by_role("button", name="Close the tab").click()
    expect(sandbox.stage).to_have_attribute("data-x-range", "0 20")
    expect(sandbox.stage).to_have_attribute("data-y-range", "0 20")
