"""A walk through each tab and model, with the course texts' own figures."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox, click_in_figure
from tests.support.scenes import scene_of


def type_in(sandbox, field, text):
    field.fill(text)
    field.press("Enter")
    sandbox.settle()


def test_plotly_waits_until_a_tab_needs_it(new_page):
    page, fetched = new_page(), []
    page.on("request", lambda request: fetched.append(request.url))
    sandbox = Sandbox(page).open().show("Confidence band", "Influence map")
    for name in ("Data", "Influence", "Predict", "Working"):
        sandbox.tab(name)
    assert not any("plotly" in url for url in fetched)
    expect(sandbox.tab("Diagnostics").locator(".js-plotly-plot")).to_have_count(6)
    expect(page.locator(".modebar-btn")).to_have_count(0)


@pytest.mark.journey
def test_inference_on_the_concrete(sandbox):
    panel = sandbox.choose("Concrete batches").tab("Inference")
    expect(sandbox["anova"]).to_contain_text(re.compile(r"SSE\s*8\s*17\.13.*SST\s*9\s*477\.54", re.DOTALL))
    expect(sandbox["coefficients"]).to_contain_text(re.compile(r"−89\.07\s*6\.07.*−103\.07 to −75\.06"))
    expect(panel).to_contain_text("sₑ = 1.46")
    expect(sandbox["conclusion"]).to_contain_text("reject H₀")
    type_in(sandbox, panel.get_by_label("Confidence level, in percent"), "99")
    expect(sandbox["coefficients"]).to_contain_text("−109.44 to −68.69")


@pytest.mark.journey
def test_prediction_and_extrapolation_on_the_concrete(sandbox):
    x0 = sandbox.choose("Concrete batches").tab("Predict").get_by_label("w/c")
    type_in(sandbox, x0, "0.45")
    expect(sandbox["predicted"]).to_have_text("42.47 MPa")
    expect(sandbox["prediction-interval"]).to_have_text("38.92 to 46.01 MPa")
    expect(sandbox["extrapolation"]).to_have_count(0)
    expect(sandbox.drawn("beyond")).to_have_attribute("d", re.compile("M"))
    for transform, expected in (("none", [60, 11]), ("natural log", [65.3, 19.3])):
        sandbox.set_model("Transform y", transform)
        for at, strength in zip(("0.25", "0.80"), expected, strict=True):
            type_in(sandbox, x0, at)
            assert round(float(sandbox["predicted"].inner_text().split()[0]), transform != "none") == strength
            expect(sandbox["extrapolation"]).to_be_visible()
            assert sandbox.ranges()[0][0] < float(at) < sandbox.ranges()[0][1]


def test_x0_is_dragged_on_the_stage(sandbox):
    x0 = sandbox.choose("Concrete batches").tab("Predict").get_by_label("w/c")
    sandbox.hold((0.45, 27), (0.55, 27))
    expect(x0).to_have_value("0.55")
    expect(sandbox["predicted"]).to_have_text("33.56 MPa")


def test_calibrating_the_load_cell(sandbox):
    panel = sandbox.choose("Load cell").tab("Predict")
    expect(sandbox["equation"]).to_have_text("V̂ = 0.0257 + 0.09977L")
    type_in(sandbox, panel.get_by_label("a reading of V"), "3.50")
    expect(sandbox["calibrated"]).to_have_text("34.82 kN")
    expect(sandbox["calibration-interval"]).to_have_text("34.02 to 35.63 kN")
    expect(sandbox.drawn("calibration-interval")).to_have_count(1)


@pytest.mark.journey
def test_a_remedy_is_applied_by_its_button_and_the_plots_select(sandbox):
    panel = sandbox.choose("A curve").tab("Diagnostics")
    linearity = panel.locator("[data-check=linearity]")
    expect(linearity.locator(".badge")).to_have_text("alarm")
    linearity.get_by_role("button", name="Fit a quadratic").click()
    expect(linearity.locator(".badge")).to_have_text("no alarm")
    expect(sandbox["equation"]).to_contain_text("x²")
    expect(sandbox["adj-r-squared"]).to_be_visible()
    sandbox.settle()
    click_in_figure(panel.locator("#plot-order .scatterlayer .trace:last-child .point").nth(4))
    expect(sandbox.page.locator("#card-title")).to_have_text("Point 5")


@pytest.mark.journey
def test_working_shows_the_numbers_and_lights_up_the_stage(sandbox):
    panel = sandbox.choose("Concrete batches").tab("Working")
    expect(panel.locator("tfoot")).to_contain_text(re.compile(r"0\.058040\s*477\.54\s*−5\.1694"))
    expect(panel.get_by_role("group", name="standard error").locator("math").last).to_have_text("=6.0731")
    panel.locator("th[data-lights=products]").hover()
    expect(sandbox.drawn("product-down")).to_have_count(1)
    panel.get_by_role("group", name="what the line leaves over").focus()
    expect(sandbox.drawn("squares")).to_have_count(1)


def test_see_r_squared_follows_a_drag(sandbox):
    bar = sandbox.show("See R²").page.locator(".split")
    for role in ("total", "explained", "residual"):
        expect(sandbox.drawn(role)).to_have_count(1)
    expect(bar).to_have_accessible_name("96.5% of the variation is explained")
    sandbox.hold((18, 17.4), (18, 4.5))
    expect(bar).to_have_accessible_name(re.compile(r"^(under )?0\.\d%"))


def test_dragging_works_in_both_axes_and_stops_at_the_domain_s_edge(sandbox):
    sandbox.open(
        scene_of(
            [1, 2, 3, 4],
            [1, 10, 100, 200],
            model={"y_transform": "log10"},
            view={"x": [0, 5], "y": [-100, 300]},
        )
    )
    assert 0 < sandbox.drag((3, 100), (3, -80)).points()[2][1] < 1
    sandbox.menu("Model").get_by_label("transformed").check()
    sandbox.page.keyboard.press("Escape")
    expect(sandbox.page.locator("#y-title")).to_have_text("log₁₀(y)")
    assert sandbox.settle().drag((2, 1), (2, 2)).points()[1] == pytest.approx((2, 100), rel=0.02)


def test_a_transform_outside_its_domain_names_the_rows(sandbox):
    sandbox.open(scene_of([1, 2, 3], [1, 0, 4])).set_model("Transform y", "natural log")
    expect(sandbox["sentence"]).to_contain_text("row 2")
    expect(sandbox["slope"]).to_have_text("—")


def test_a_kept_model_stays_on_the_stage(sandbox):
    sandbox.choose("A curve").menu("Model").get_by_role("button", name="Keep this model").click()
    sandbox.set_model("Shape", "quadratic")
    expect(sandbox.drawn("kept")).to_have_count(1)
    expect(sandbox.page.locator("#kept")).to_contain_text("y on x, degree 2")


@pytest.mark.journey
def test_multiple_regression_has_an_added_variable_plot_a_plane_and_noise(sandbox):
    sandbox.choose("Fire trucks (simulated)").menu("Model").get_by_label("fire area").check()
    sandbox.page.keyboard.press("Escape")
    expect(sandbox.page.locator("#x-title")).to_have_text("trucks, less the other terms")
    sandbox.page.get_by_label("Term in the added-variable plot").select_option(label="fire area")
    expect(sandbox.page.locator("#x-title")).to_have_text("fire area, less the other terms")
    before = sandbox.scene()["columns"]
    dot = sandbox.page.locator("[data-point='0']").bounding_box()
    sandbox.page.mouse.click(dot["x"] + 12, dot["y"] + 12)
    assert len(sandbox.scene()["selected"]) == 1
    assert sandbox.scene()["columns"] == before

    panel = sandbox.tab("Inference")
    expect(panel).to_contain_text("Holding the others fixed")
    camera = "e => e._fullLayout.scene.camera.eye.x"
    plane = panel.locator("#plane [data-figure]")
    eye = plane.evaluate(camera)
    panel.get_by_role("button", name="Turn right").click()
    expect(plane).to_have_attribute("data-figure", re.compile("turn 30"))
    assert sandbox.settle() and plane.evaluate(camera) != eye

    sandbox.tab("Data")
    sandbox.menu("Model").get_by_role("button", name="Add a column of noise").click()
    for _ in range(2):
        sandbox.page.get_by_role("button", name="Add another").click()
    expect(sandbox.page.locator("#noise")).to_contain_text("Over 3 columns of noise, R² fell 0 times")
    sandbox.page.get_by_role("button", name="Remove all").click()
    assert sandbox.scene()["columns"] == before


def test_the_sixth_point_goes_from_high_leverage_to_all_three(sandbox):
    sandbox.open(
        scene_of(
            [1, 2, 3, 4, 5], [1.2, 1.8, 3, 3.8, 5.2], view={"x": [0, 20], "y": [0, 20]}, layers=["flags"]
        )
    )
    raised = sandbox.click(15, 15).click(15, 15).page.locator("#card [data-raised] th")
    sandbox.page.get_by_role("button", name="Details").click()
    expect(raised).to_have_text(["High leverage"])
    assert round(sandbox.value("slope"), 2) == 1.00
    assert round(sandbox.drag((15, 15), (15, 1)).value("slope"), 2) == -0.08
    expect(raised).to_have_text(["High leverage", "Outlier", "Influential"])
    expect(sandbox.page.locator("#card")).to_contain_text("Its own residual is not the largest")
    for role, marks in (("high_leverage", 0), ("outlier", 0), ("influential", 1)):
        expect(sandbox.drawn(role)).to_have_count(marks)


@pytest.mark.journey
def test_the_influence_tab_lights_up_the_masking_pair_and_sorts(sandbox):
    panel = sandbox.choose("Two outliers that mask each other").tab("Influence")
    expect(sandbox.drawn("influential")).to_have_count(0)
    sandbox["fragility"].get_by_role("button", name="Show them").click()
    expect(sandbox["both-ways"]).to_contain_text("With rows 11 and 12")
    expect(sandbox.drawn("without")).to_have_count(1)
    panel.get_by_role("button", name="row", exact=True).click()
    expect(sandbox["influence-table"].locator("tbody tr").first).to_have_attribute("data-row", "0")
    sandbox["influence-table"].get_by_role("checkbox").first.check()
    assert sandbox.scene()["selected"] == [10, 11, 0]


@pytest.mark.journey
def test_the_map_is_of_adding_or_of_moving_and_holds_still_in_a_drag(sandbox):
    key = sandbox.show("Influence map").page.locator("#map-key")
    expect(key).to_contain_text("adding a point")
    sandbox.click(18, 17.4)
    expect(key).to_contain_text("point 11")
    border = sandbox.page.locator(".map .sign-border")
    before = border.get_attribute("d")
    assert sandbox.drag((18, 17.4), (18, 2)) and border.get_attribute("d") == before
    sandbox.set_model("Shape", "quadratic")
    expect(key).to_contain_text("only for a straight line")
    expect(border).to_have_count(0)


@pytest.mark.journey
def test_resistant_lines_stay_while_least_squares_swings(sandbox):
    legend = (
        sandbox.choose("No outlier")
        .show("Theil–Sen line", "Least absolute deviations")
        .page.locator("#legend")
    )
    sandbox.drag(sandbox.points()[-1], (18, 0.5))
    assert sandbox.value("slope") < 0.4
    assert [float(slope) for slope in re.findall(r"slope ([\d.]+)", legend.inner_text())] == pytest.approx(
        [0.7, 0.7], abs=0.08
    )


def test_points_are_sized_by_leverage(sandbox):
    sandbox.menu("Show").get_by_text("More", exact=True).click()
    sandbox.menu("Show").get_by_label("Size by").select_option("leverage")
    radii = [
        float(radius)
        for radius in re.findall(r"a([\d.]+) ", sandbox.settle().drawn("point").get_attribute("d"))
    ]
    assert radii[-1] > 2 * radii[10]


@pytest.mark.journey
def test_beat_the_line_ties_handles_and_marker_both_ways(sandbox):
    x, y = np.array(sandbox.points()).T
    sandbox.beat_the_line()
    expect(sandbox["slope"]).to_have_text("?")
    expect(sandbox["best-sse"]).to_have_text(f"{np.polyfit(x, y, 1, full=True)[1][0]:.2f}")
    expect(sandbox["fit-line"]).to_have_attribute("d", "")
    marker = sandbox.page.locator("#bowl-marker")
    expect(marker).to_be_visible()
    start = marker.bounding_box()
    sandbox.drag((4, 10), (4, 6))
    assert marker.bounding_box()["x"] > start["x"]

    handles = sandbox.scene()["guess"]["handles"]
    sandbox.page.locator("#bowl-pad").click(position={"x": 250, "y": 70})
    (x0, y0), (x1, y1) = moved = sandbox.scene()["guess"]["handles"]
    assert moved != handles
    assert sandbox.value("guess-sse") == pytest.approx(
        np.sum((y - y0 - (x - x0) * (y1 - y0) / (x1 - x0)) ** 2), abs=0.01
    )
    width, height = map(
        float, re.search(r"h([\d.]+)v([\d.]+)", sandbox.drawn("squares").get_attribute("d")).groups()
    )
    assert width == height > 0
    sandbox.page.get_by_role("button", name="Reveal").click()
    expect(sandbox["slope"]).to_have_text("0.7855")


def test_on_a_phone_a_ticked_row_stays_under_the_finger_with_the_stage_in_sight(phone):
    phone.tab("Influence")
    tick = phone["influence-table"].get_by_role("checkbox").nth(2)
    tick.scroll_into_view_if_needed()
    top = tick.bounding_box()["y"]
    tick.tap()
    expect(phone["both-ways"]).to_have_count(1)
    assert phone.settle() and tick.bounding_box()["y"] == pytest.approx(top, abs=2)
    expect(phone.stage).to_be_in_viewport(ratio=1)


def test_a_flat_fit_still_has_its_diagnostic_plots(sandbox):
    plot = sandbox.choose("A U with r = 0").tab("Diagnostics").locator("#plot-fitted")
    expect(plot.locator(".xtitle")).to_have_text("x, as the fit is flat")
