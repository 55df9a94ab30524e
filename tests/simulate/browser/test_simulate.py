"""The Simulate page, worked as a person would."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.driver import (
    DESKTOP,
    PHONE,
    Sandbox,
    accessibility_violations,
    click_in_figure,
    scrolls_sideways,
)
from tests.support.scenes import CONCRETE, column, number, packed, scene_of, unpacked

# Made by the first release. Never change it, or what it is expected to show.
STORED_LINK = "simulate#run1=eJw9j8FuAjEMRH8F5VxVC7TQ9m9M1rtEZJPI8cIB8e94XEROHvtlxr4HrTWHv02g3telaaqlh49N6MyjtXfD7mgq1rWoye1gD9NzvRXTZc3ZZOYrw2T4_P3GVElAh57TyOJ-qShL5Ib-F5hcG_uXA1SaF0Kc1fDde0gTJiyxBULq9A8Cpkw3-McqwpnUVvVY4TLr-Z_zBjdg9dRZrgyGp4mjO2HtVC5vuNkpr90mkqVbfQA0kpLfojS7RUvx8jr98QQGiVpp"


class Simulate:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, test_id):
        return self.page.get_by_test_id(test_id)

    def open(self, scene=None, **run):
        stage = f"v1={packed(scene)}&" if scene else ""
        return self.visit(f"simulate#{stage}" + (f"run1={packed(run)}" if run else ""))

    def visit(self, address):
        self.page.goto("about:blank")
        self.page.goto(address)
        return self.settle()

    def settle(self):
        expect(self.page.locator("#simulation")).to_have_attribute("aria-busy", "false", timeout=60_000)
        expect(self.page.locator("html")).not_to_have_attribute("data-unsaved", "")
        return self

    def button(self, name):
        return self.page.locator("button:not(.define)").and_(
            self.page.get_by_role("button", name=name, exact=True)
        )

    def press(self, name):
        self.button(name).click()
        return self.settle()

    def type(self, name, text):
        field = self.page.get_by_role("textbox", name=name, exact=True)
        field.fill(text)
        field.press("Enter")
        return self.settle()

    def value(self, test_id):
        return number(self[test_id].inner_text().strip("±%"))

    def reading(self):
        return self.page.locator("#findings").inner_text()

    def run(self):
        return unpacked(parse_qs(urlsplit(self.page.evaluate("location.href")).fragment)["run1"][0])

    def sandbox(self):
        expect(self.page.locator("#workspace")).to_be_visible()
        return Sandbox(self.page).settle()


@pytest.fixture
def simulate(new_page):
    return Simulate(new_page())


@pytest.mark.journey
def test_samples_pile_up_and_the_address_repeats_them(simulate, new_page):
    simulate.open().press("Draw 1").press("Draw 10").press("Draw 1,000").type("error SD σ", "3,5")
    expect(simulate["drawn"]).to_have_text("1,012")
    assert simulate.run()["sigma"] == 3.5
    assert Simulate(new_page()).visit(simulate.page.url).reading() == simulate.reading()
    seed = simulate.run()["seed"]
    expect(simulate.press("Start over")["drawn"]).to_have_text("1")
    assert simulate.run()["seed"] != seed


def test_a_first_draw_gives_as_many_samples_as_its_button_says(simulate):
    expect(simulate.open().press("Draw 1,000")["drawn"]).to_have_text("1,000")
    expect(simulate.press("Draw 1,000")["drawn"]).to_have_text("2,000")


@pytest.mark.parametrize("tool", ["intervals", "bootstrap"])
def test_dates_are_dates_and_prices_are_plain(simulate, tool):
    days = column("sold", [19_723 + 30 * month for month in range(10)], kind="date")
    prices = column("price", [200_000 + 9000 * month + 7000 * (month % 3) for month in range(10)])
    simulate.open({"version": 1, "columns": [days, prices]}, tool=tool, start="stage")
    figure = simulate.page.locator("figure.main")
    expect(figure.locator(".xtick").first).to_have_text("2024-01")
    expect(figure.locator(".ytick").last).to_have_text(re.compile(r"^\d{3},000$"))
    assert not re.search(r"\de[+−-]?\d", simulate.page.locator("#simulation").inner_text())
    assert "count dates in days" in simulate.reading()
    if tool == "intervals":
        expect(simulate.page.locator("#at-value")).to_have_text("2024-09-10")


@pytest.mark.journey
def test_a_stored_link_still_repeats_its_run(simulate):
    simulate.visit(STORED_LINK)
    expect(simulate["drawn"]).to_have_text("10,000")
    expect(simulate.page.locator("#finding")).to_contain_text("4,964 of 10,000")
    expect(simulate["mean-coverage"]).to_have_text("47.1%")


def test_coverage_holds_until_an_assumption_is_broken(simulate):
    assert simulate.open(seed=1).press("Draw 10,000").value("coverage") == pytest.approx(95, abs=1)
    assert simulate.press("Break an assumption").press("Draw 10,000").value("coverage") < 70
    simulate.page.get_by_label("Break", exact=False).select_option(label="Compare them all")
    expect(simulate.settle().page.locator("#finding")).to_contain_text("hardly matter to it: skewed errors")
    assert simulate.press("A far point off the line").value("bias") < -0.2
    expect(simulate.page.locator("#flaw")).to_be_focused()


def test_raising_n_shrinks_one_interval_and_not_the_other(simulate):
    simulate.open(tool="intervals", count=50)
    simulate.page.get_by_role("slider", name="sample size n").press("End")
    assert simulate.settle().value("mean-margin") < 0.2
    assert simulate.value("new-margin") == pytest.approx(1.96 * 2, abs=0.05)


def test_adjusting_or_randomising_makes_the_slope_go(simulate):
    assert simulate.open(tool="lurking", count=500).value("average-slope") > 0.8
    for step in ("Adjust", "Randomise"):
        assert simulate.press(step).value("average-slope") == pytest.approx(0, abs=0.03)


@pytest.mark.journey
def test_a_long_run_shows_progress_and_stops_with_what_it_has(simulate, new_page):
    page = simulate.open(n=2000, seed=4).page
    held = []
    page.route("**/ui/simulate/part", lambda route: held.append(route))
    simulate.button("Draw 10,000").press("Enter")
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(simulate.button("Stop")).to_be_focused()
    page.keyboard.press("Enter")
    page.unroute("**/ui/simulate/part")
    assert 1 < simulate.settle().value("drawn") == simulate.run()["count"] < 10_000
    expect(simulate.button("Draw 1")).to_be_focused()
    assert Simulate(new_page()).visit(page.url).reading() == simulate.reading()


@pytest.mark.parametrize("device", [DESKTOP, PHONE])
def test_a_second_press_where_stop_was_keeps_the_samples(new_page, device):
    simulate = Simulate(new_page(**device)).open(n=2000, seed=4)
    page, held = simulate.page, []
    page.route("**/ui/simulate/part", lambda route: held.append(route))
    simulate.button("Draw 10,000").click()
    box = simulate.button("Stop").bounding_box()
    simulate.button("Stop").click()
    page.unroute("**/ui/simulate/part")
    drawn = simulate.settle().value("drawn")
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    assert simulate.settle().value("drawn") >= drawn > 1


def test_a_sample_chosen_by_pointer_or_keys_opens_in_the_sandbox(simulate):
    page = simulate.open(count=10).page
    click_in_figure(page.locator(".stack .trace").last.locator(".point").nth(3))
    expect(page.locator("#shown")).to_have_value("4")
    simulate.button("Next sample").press("Enter")
    expect(page.locator("#shown")).to_have_value("5")
    equation = simulate.type("sample number", "7")["equation"].inner_text()
    simulate.button("Open in the sandbox").press("Enter")
    expect(simulate.sandbox()["equation"]).to_have_text(equation)
    page.go_back()
    expect(page.locator("#shown")).to_have_value("7")


def test_a_sample_too_large_for_a_link_opens_too(simulate):
    equation = simulate.open(n=2000)["equation"].inner_text()
    simulate.button("Open in the sandbox").click()
    expect(simulate.sandbox()["equation"]).to_have_text(equation)


@pytest.mark.journey
def test_the_stages_data_are_used_and_carried_back(simulate):
    simulate.open(scene_of(*CONCRETE)).press("Bootstrap").press("Draw 1,000")
    lower, upper = map(number, simulate["interval"].inner_text().split(" to "))
    assert lower < simulate.value("slope") < upper < 0
    assert simulate.press("Shuffle test").press("Draw 1,000").value("shuffle-p") < 0.01
    simulate.page.get_by_role("link", name="Sandbox", exact=True).click()
    assert simulate.sandbox().points() == list(zip(*CONCRETE, strict=True))


@pytest.mark.journey
def test_without_a_scene_the_library_serves_and_a_lineup_reveals_its_plot(simulate):
    page = simulate.open().press("Lineup").page
    page.get_by_role("combobox", name="Data").select_option("scenarios/curve")
    expect(simulate.settle().page.locator(".lineup .real")).to_have_count(0)
    page.locator("[data-panel='3']").press("Enter")
    expect(page.locator(".lineup .real")).to_have_count(1)
    expect(page.locator("[data-panel='3']")).to_be_focused()
    expect(simulate.press("New lineup").page.locator(".lineup .real")).to_have_count(0)


def test_a_bad_number_is_refused_and_changes_nothing(simulate):
    before = simulate.open(count=20).reading()
    assert simulate.type("sample size n", "2.5").reading() == before
    expect(simulate.page.locator("#notices")).to_contain_text("a whole number from 3 to 2,000")


@pytest.mark.parametrize(
    ("fragment", "message"),
    [("run1=abc", "cut short"), ("run2=abc", "newer release"), (f"run1={packed({'n': 1})}", "`n`")],
)
def test_a_link_that_cannot_be_opened_says_why(new_page, fragment, message):
    simulate = Simulate(new_page(failing_requests=True)).visit(f"simulate#{fragment}")
    expect(simulate.page.locator("#notices")).to_contain_text(message)
    expect(simulate["drawn"]).to_have_text("1")


def test_old_numbers_fade_while_the_server_is_away_and_the_run_resumes(new_page):
    simulate = Simulate(new_page(failing_requests=True)).open()
    simulate.page.route("**/ui/simulate/view", lambda route: route.abort())
    simulate.button("Draw 10").click()
    expect(simulate.page.locator("#findings")).to_have_css("opacity", "0.35")
    simulate.page.unroute("**/ui/simulate/view")
    expect(simulate.settle()["drawn"]).to_have_text("10")
    expect(simulate.page.locator("#notices")).to_be_empty()


STATES = [
    {"tool": "line"},
    {"tool": "intervals", "count": 60},
    {"tool": "assumptions", "count": 1000},
    {"tool": "assumptions", "flaw": "all", "count": 1000},
    {"tool": "assumptions", "flaw": "fan", "start": "examples/concrete"},
    {"tool": "lurking", "step": "adjust", "count": 60},
    {"tool": "shuffle", "data": "gallery/galton", "count": 60},
    {"tool": "bootstrap", "data": "examples/load-cell", "count": 300},
    {"tool": "lineup", "data": "scenarios/fan", "pick": 2},
    {"tool": "shuffle", "data": "examples/three-predictors"},
]


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (DESKTOP, "dark"), (PHONE, "dark")])
def test_every_state_is_accessible_and_fits_the_screen(new_page, device, scheme):
    simulate = Simulate(new_page(color_scheme=scheme, **device)).open()
    for state in STATES:
        simulate.page.evaluate("(hash) => { location.hash = hash }", f"run1={packed(state)}")
        expect(simulate.page.locator("select[name=tool]")).to_have_value(state["tool"])
        simulate.page.wait_for_url(lambda url, state=state: packed(state) not in url)
        assert accessibility_violations(simulate.settle().page) == [], state
        assert not scrolls_sideways(simulate.page), state
        if device is DESKTOP:
            for part in (".main", "[name=seed]"):
                expect(simulate.page.locator(part)).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_histogram_starts_in_sight_and_the_settings_come_last(new_page):
    page = Simulate(new_page(**PHONE)).open().press("Draw 1,000").page
    parts = [".result-numbers", ".lower figure >> nth=0", "#finding", "#settings"]
    tops = [page.locator(part).bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)
    expect(page.locator(parts[1])).to_be_in_viewport()
