"""Mouse and touch on the stage."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.driver import PHONE, Sandbox, touch
from tests.support.scenes import scene_of

FAR = (18, 17.4)
GRID = {"x": [0, 20], "y": [0, 20]}


def slope_of(points):
    return np.polyfit(*zip(*points, strict=True), 1)[0]


@pytest.mark.journey
def test_clicks_add_round_points_and_the_line_follows(sandbox):
    sandbox["clear"].click()
    expect(sandbox.page.locator("#scene-note")).to_contain_text("Click or tap the grid")
    expect(sandbox["sentence"]).to_have_text("Add two points to get a line.")
    sandbox.click(2.01, 3.01)
    expect(sandbox.page.locator("#scene-note")).not_to_contain_text("Click or tap the grid")
    expect(sandbox["slope"]).to_have_text("—")
    sandbox.click(10, 7).click(16, 10)
    assert sandbox.points() == [(2, 3), (10, 7), (16, 10)]
    expect(sandbox["equation"]).to_have_text("ŷ = 2.000 + 0.5000x")


def test_the_line_is_drawn_where_its_equation_says(sandbox):
    box, (left, top) = (
        sandbox["fit-line"].bounding_box(),
        sandbox.stage.evaluate("e => [e.getBoundingClientRect().x, e.getBoundingClientRect().y]"),
    )
    assert box["x"] == pytest.approx(left, abs=6)
    assert box["y"] > top
    assert box["y"] == pytest.approx(
        sandbox.pixel(20, sandbox.value("intercept") + 20 * sandbox.value("slope"))[1], abs=6
    )


@pytest.mark.journey
def test_the_far_point_reverses_the_slope_before_the_button_is_released(sandbox):
    box, residuals = sandbox.stage.bounding_box(), sandbox["residual-plot"].locator("path.point")
    before = residuals.get_attribute("d")
    sandbox.hold(FAR, (18, 2))
    expect(sandbox["slope"]).to_contain_text("−")
    expect(residuals).not_to_have_attribute("d", before)
    assert sandbox.ranges() == [[0, 20], [0, 20]]
    assert sandbox.stage.bounding_box() == box
    sandbox.page.mouse.up()
    assert sandbox.settle().value("slope") == pytest.approx(slope_of(sandbox.points()), abs=1e-4)


def test_a_drag_is_one_undo_step_and_escape_cancels_it(sandbox):
    before = sandbox.points()
    moved = sandbox.drag(FAR, (12, 4)).points()
    sandbox.hold(moved[-1], (3, 18))
    sandbox.page.keyboard.press("Escape")
    sandbox.page.mouse.up()
    assert sandbox.points() == moved != before
    sandbox.page.get_by_role("button", name="Undo").click()
    assert sandbox.points() == before
    sandbox.page.keyboard.press("Control+Shift+Z")
    assert sandbox.points() == moved


@pytest.mark.journey
def test_a_scenario_and_clear_can_be_undone_and_a_reload_keeps_the_scene(sandbox):
    mine = sandbox.click(12, 3).points()
    sandbox.choose("A fan")["clear"].click()
    assert sandbox.points() == []
    for _ in range(2):
        sandbox.page.keyboard.press("Control+Z")
    assert sandbox.points() == mine
    sandbox.page.reload()
    assert sandbox.points() == mine


def test_the_card_edits_excludes_and_deletes(sandbox):
    card, points = sandbox.click(*FAR).page.locator("#card"), sandbox.points()
    assert sandbox.value("slope-without") == pytest.approx(slope_of(points[:-1]), abs=1e-4)
    expect(sandbox.drawn("without")).to_have_count(1)
    title, delete = card.locator("h2").bounding_box(), card.locator("#delete").bounding_box()
    assert delete["y"] < title["y"] + title["height"], "the title and the buttons share one line"
    card.get_by_role("textbox", name="y", exact=True).fill("2,5")
    sandbox.page.keyboard.press("Enter")
    assert sandbox.points()[-1] == (18, 2.5)
    card.get_by_role("button", name="Exclude").click()
    expect(sandbox.drawn("excluded")).to_have_count(1)
    assert sandbox.settle().value("slope") == pytest.approx(slope_of(points[:-1]), abs=1e-4)
    card.get_by_role("button", name="Delete").click()
    assert sandbox.points() == points[:-1]


def test_delete_takes_the_clicked_point_and_no_other(sandbox):
    before = sandbox.points()
    sandbox.click(*before[2])
    for _ in range(2):
        sandbox.page.keyboard.press("Delete")
    assert sandbox.points() == before[:2] + before[3:]


def test_shift_selects_several(sandbox):
    sandbox.page.keyboard.down("Shift")
    sandbox.drag((0.5, 12), (3.4, 1)).click(*FAR)
    assert sandbox.scene()["selected"] == [0, 1, 2, 10]
    expect(sandbox.page.locator("#card-title")).to_have_text("4 points")


def test_a_point_lights_up_in_the_stage_the_residual_plot_and_the_table(sandbox):
    first_row = sandbox.tab("Data").locator("[data-row='0']")
    lit = [
        sandbox.drawn("hovered"),
        sandbox["residual-plot"].locator("path.hovered"),
        sandbox.page.locator("tr[data-hovered][data-row='0']"),
    ]
    sandbox.page.mouse.move(*sandbox.pixel(*sandbox.points()[0]))
    box = lit[1].bounding_box()
    for point_at in (
        lambda: None,
        first_row.hover,
        lambda: sandbox.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2),
    ):
        point_at()
        for place in lit:
            expect(place).to_have_count(1)
        sandbox.page.mouse.move(0, 0)
        expect(lit[0]).to_have_count(0)


def test_zoom_pan_and_fit(sandbox):
    sandbox.drag((12, 4), (10, 4))
    assert sandbox.ranges()[0] == pytest.approx([2, 22], abs=0.05)
    sandbox.page.keyboard.down("Control")
    sandbox.page.mouse.wheel(0, -100)
    sandbox.page.keyboard.up("Control")
    expect(sandbox.stage).not_to_have_attribute("data-y-range", "0 20")
    for _ in range(4):
        sandbox.page.get_by_role("button", name="Zoom in").click()
    assert np.ptp(sandbox.settle().ranges()[0]) < 5
    sandbox.page.get_by_role("button", name="Fit the view").click()
    (left, right), (bottom, top) = sandbox.settle().ranges()
    assert all(left < x < right and bottom < y < top for x, y in sandbox.points())


def test_swapping_keeps_r_and_changes_the_line(sandbox):
    r, slope = sandbox.value("r"), sandbox.value("slope")
    sandbox.page.get_by_role("button", name="Swap x and y").click()
    assert sandbox.settle().value("r") == r
    assert sandbox.value("slope") == pytest.approx(r**2 / slope, abs=0.002)
    assert sandbox["equation"].inner_text().endswith("y")


def test_layers_are_drawn_and_points_can_snap(sandbox):
    sandbox.show("Residuals", "Mean point", "Snap to the grid").click(12.3, 3.2)
    assert sandbox.drawn("residual").get_attribute("d").count("M") == 12
    points, mean = sandbox.points(), sandbox.drawn("mean").bounding_box()
    assert points[-1] == (12, 3)
    assert (mean["x"] + mean["width"] / 2, mean["y"] + mean["height"] / 2) == pytest.approx(
        sandbox.pixel(*np.mean(points, axis=0)), abs=1
    )


@pytest.mark.parametrize(
    ("x", "y", "dashes", "reason"),
    [
        ([5, 5, 5], [1, 2, 3], ["slope", "intercept", "r", "r-squared"], "same x"),
        ([1, 2, 3], [5, 5, 5], ["r", "r-squared"], "no variation to explain"),
    ],
)
def test_what_is_undefined_shows_a_dash_and_the_reason(sandbox, x, y, dashes, reason):
    sandbox.open(scene_of(x, y))
    assert [
        key for key in ("slope", "intercept", "r", "r-squared") if sandbox[key].inner_text() == "—"
    ] == dashes
    expect(sandbox["sentence"]).to_contain_text(reason)


def test_measured_data_stay_honest(sandbox):
    original = sandbox.choose("Concrete batches").points()
    assert sandbox.click(0.35, 30).points() == original
    sandbox.page.get_by_label("Add points by clicking").check()
    sandbox.click(0.35, 30).drag(original[4], (0.45, 50)).click(*original[1]).page.keyboard.press("Delete")
    expect(sandbox.page.locator("#changes")).to_contain_text("edited: 1, added: 1, deleted: 1")
    assert sandbox.drawn("changed").get_attribute("d").count("M") == 2
    sandbox.page.get_by_role("button", name="Restore original").click()
    assert sandbox.points() == original
    expect(sandbox.drawn("changed")).to_have_count(0)


@pytest.mark.journey
def test_a_finger_adds_selects_and_drags(phone):
    phone.page.touchscreen.tap(*phone.pixel(12, 4))
    assert phone.points()[-1] == pytest.approx((12, 4), abs=0.11)
    x, y = phone.pixel(*FAR)
    touch(phone, *([(x + 15, y + step)] for step in range(0, 201, 20)))
    assert phone.points()[10][0] == 18
    assert phone.points()[10][1] < 5
    assert phone.page.evaluate("scrollY") == 0


def test_a_swipe_on_the_empty_grid_scrolls_the_page(phone):
    before, (x, y) = phone.points(), phone.pixel(14, 3)
    touch(phone, *([(x, y - step)] for step in range(0, 121, 15)))
    assert phone.page.evaluate("scrollY") > 30
    assert phone.points() == before


def test_two_fingers_zoom(phone):
    x, y = phone.pixel(13, 5)
    touch(phone, *([(x - gap, y), (x + gap, y)] for gap in range(30, 61, 10)))
    assert np.ptp(phone.ranges()[0]) == pytest.approx(10, abs=0.2)
    assert len(phone.points()) == 11


@pytest.mark.parametrize("options", [{}, PHONE])
def test_the_stage_the_residuals_and_the_numbers_fit_on_the_first_screen(new_page, options):
    sandbox = Sandbox(new_page(**options)).open()
    for hook in ("stage", "residual-plot", "slope", "intercept", "r", "r-squared"):
        expect(sandbox[hook]).to_be_in_viewport(ratio=1)


def test_a_dense_cloud_is_painted_and_its_points_still_drag(sandbox):
    random = np.random.default_rng(0)
    x = [*random.uniform(1, 10, 3000).round(2).tolist(), 18]
    sandbox.open(scene_of(x, [*(x[:-1] + random.normal(size=3000)).round(2).tolist(), 18], view=GRID))
    inked = "c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.filter((v, i) => i % 4 === 3 && v).length"
    assert sandbox.stage.locator("canvas").evaluate(inked) > 5000
    sandbox.hold((18, 18), (17, 1))
    in_mid_drag = sandbox.settle()["equation"].inner_text()
    sandbox.page.mouse.up()
    sandbox.page.get_by_role("button", name="Zoom out").click()
    assert sandbox.settle()["equation"].inner_text() == in_mid_drag
    assert sandbox.value("slope") == pytest.approx(slope_of(sandbox.points()), abs=1e-4)
    assert sandbox.scene()["selected"] == [3000]


def test_a_swipe_over_a_crowd_of_measured_points_scrolls_and_changes_nothing(phone):
    before = phone.choose("Palmer penguins").points()
    x, y = phone.pixel(*before[0])
    touch(phone, *([(x, y - step)] for step in range(0, 91, 15)))
    assert phone.page.evaluate("scrollY") > 20
    assert phone.points() == before


def test_a_view_of_thousands_of_years_still_opens(sandbox):
    scene = scene_of([0, 10], [1, 2], view={"x": [-480_000, 520_000]})
    scene["columns"][0]["kind"] = "date"
    assert sandbox.open(scene).stage.locator("text.x").count() > 2
