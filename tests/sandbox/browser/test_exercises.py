"""Exercises of a first course, from typing to answer."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.support.driver import Sandbox, accessibility_violations
from tests.support.scenes import CONCRETE, scene_of

TEXTBOOK = {
    "Mean of x": 107,
    "SD of x": 99,
    "Mean of y": 129,
    "SD of y": 113,
    "Correlation, r": 0.636,
    "Sample size, n": 16,
}


def summary_dialog(page):
    page.get_by_role("button", name="Enter my data").click()
    page.get_by_role("button", name="Use summary numbers").click()
    return page.get_by_role("dialog", name="Start from summary numbers")


def fill(dialog, numbers):
    for label, value in numbers.items():
        dialog.get_by_role("textbox", name=label, exact=True).fill(str(value))


@pytest.mark.journey
def test_a_line_from_means_sds_and_r(new_page):
    sandbox = Sandbox(new_page(failing_requests=True)).open()
    dialog = summary_dialog(sandbox.page)
    fill(dialog, TEXTBOOK | {"Correlation, r": 6.36})
    dialog.get_by_role("button", name="Draw the line").click()
    expect(dialog.get_by_role("alert")).to_have_text("r must be from −1 to 1.")
    assert accessibility_violations(sandbox.page) == []
    fill(dialog, TEXTBOOK)
    sandbox.page.keyboard.press("Enter")
    expect(sandbox["equation"]).to_have_text("ŷ = 51.32 + 0.7259x")

    points = sandbox.points()
    sandbox.drag(points[8], (0, 300))
    sandbox.click(200, 0)
    assert sandbox.points() == points
    expect(sandbox.tab("Diagnostics")).to_contain_text("These points are made up")
    sandbox.page.reload()
    sandbox.page.get_by_role("button", name="Change the summary numbers").click()
    expect(dialog.get_by_label("SD of y")).to_have_value("113")


def test_a_test_and_an_interval_from_printed_output(sandbox):
    dialog = summary_dialog(sandbox.page)
    dialog.get_by_label("An estimate and its standard error").check()
    fill(dialog, {"Estimate": 0.726, "Standard error": 0.235, "Sample size, n": 16})
    dialog.get_by_role("combobox").select_option(label="is greater than")
    dialog.get_by_role("button", name="Test it").click()
    # R: 1 - pt(0.726 / 0.235, 14) is 0.0040, and qt(0.975, 14) is 2.145.
    expect(dialog).to_contain_text("= 3.09 on 14 degrees of freedom, and p = 0.0040.")
    expect(sandbox["printed-interval"]).to_have_text("0.726 ± 2.145 × 0.235 = 0.222 to 1.23")
    expect(dialog.locator(".js-plotly-plot")).to_contain_text("t = 3.09")
    fill(dialog, {"Estimate": 1})
    expect(sandbox["printed-interval"]).to_have_count(0)


def test_a_one_sided_test_against_another_value_is_kept_in_the_link(sandbox):
    panel = sandbox.open(scene_of(*CONCRETE)).tab("Inference")
    panel.get_by_label("Alternative hypothesis").select_option(label="is less than")
    panel.get_by_label("Null value").fill("-75")
    sandbox.page.keyboard.press("Enter")
    expect(sandbox["conclusion"]).to_contain_text("evidence that the slope is less than −75")
    assert accessibility_violations(sandbox.page) == []
    assert sandbox.scene()["test"] == {"term": None, "null": -75, "alternative": "less"}
    panel.get_by_label("Coefficient to test").select_option(label="the intercept")
    expect(sandbox["hypotheses"]).to_contain_text("β0 < −75")


def test_growth_is_written_as_an_exponential_with_its_2s_lines(sandbox):
    x, y = [0, 1, 2, 3, 4, 5], [2.1, 2.9, 4.6, 6.4, 10.2, 14.5]
    sandbox.open(scene_of(x, y))
    expect(sandbox["log-form"]).to_be_hidden()
    sandbox.set_model("Transform y", "natural log").show("±2s lines")
    b, a = np.polyfit(x, np.log(y), 1)
    expect(sandbox["log-form"]).to_contain_text(f"ŷ = {np.exp(a):.3f}·e^({b:.4f}x)")
    assert sandbox.drawn("two-sd").count() == 2
