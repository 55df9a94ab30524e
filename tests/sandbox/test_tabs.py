"""What the tabs say."""

import html
import json
import re

import numpy as np
import plotly.graph_objects as go
import pytest

from app.content import library
from app.explain.encoding import encode
from tests.support.scenes import CONCRETE, column, scene_of


@pytest.fixture
def markup(client):
    return lambda name, scene, **options: (
        client.post(f"/ui/panel/{name}", json={"scene": scene} | options).json
    )


@pytest.fixture
def panel(markup):
    return lambda *given, **options: " ".join(
        html.unescape(re.sub(r"<[^>]*>", " ", markup(*given, **options))).split()
    )


def stored(name, collection="scenarios", **more):
    return json.loads(encode(library.scene(collection, name))) | more


def test_not_significant_never_reads_as_no_effect(panel):
    shown = panel("inference", scene_of([1, 2, 3, 4, 5], [2, 1, 4, 1, 3]))
    assert "H₀ is not rejected" in shown
    assert "That does not show that it is 0." in shown


def test_coefficients_are_read_holding_the_others_fixed(panel):
    shown = panel("inference", stored("lurking", x=[0, 2]))
    assert shown.count("Holding the others fixed") == 2
    assert "where group is B than where it is A (the baseline)" in shown
    assert "VIF" in shown


def test_an_unusual_combination_of_ordinary_values_is_extrapolation(panel):
    scene = stored("three-predictors", "examples")
    assert "no row comes near this combination" in panel("predict", scene | {"query": {"at": [0.4, 300, 20]}})
    assert "extrapolation" not in panel("predict", scene | {"query": {"at": [0.48, 350, 20]}})


def test_a_prediction_outside_the_transform_s_domain_keeps_its_field(markup):
    shown = markup("predict", scene_of(*CONCRETE, model={"x_transform": "log"}, query={"at": [-1]}))
    assert 'data-at="0"' in shown
    assert "needs values above 0" in shown


@pytest.mark.parametrize(
    ("name", "collection", "remedy"),
    [("curve", "scenarios", "Fit a quadratic"), ("u-shape", "scenarios", "Fit a quadratic"),
     ("fan", "scenarios", "Take the log of y"), ("curing-time", "examples", "Take the log of x"),
     ("vertical-outlier", "scenarios", "Select row 15")],
)  # fmt: skip
def test_the_checklist_suggests_the_remedy(panel, name, collection, remedy):
    assert remedy in panel("diagnostics", stored(name, collection))


def test_the_checklist_admits_too_few_points(panel):
    assert panel("diagnostics", scene_of([1, 2, 3, 4, 5], [2, 1, 4, 1, 3])).count("too few to tell:") == 3


def test_durbin_watson_waits_for_time_order(panel):
    assert "Durbin" not in panel("diagnostics", stored("curve"))
    assert "Durbin–Watson test: d =" in panel("diagnostics", stored("curve", options={"time_order": True}))


def test_the_fragility_report_names_the_masking_pair(panel):
    assert "sign takes 2 of the 12 points: without rows 11 and 12" in panel("influence", stored("masking"))


def test_a_bounded_search_says_at_most(panel):
    random = np.random.default_rng(0)
    x = np.append(random.uniform(0, 10, 990), random.uniform(60, 70, 10))
    y = np.append(0.1 * x[:990] + random.normal(size=990), random.normal(-30, 1, 10))
    assert re.search(
        r"sign takes at most (\d|10) of the 1,000 points",
        panel("influence", scene_of(x.tolist(), y.tolist())),
    )


def test_with_and_without_reports_both_and_never_advises_deleting(panel):
    shown = panel("influence", scene_of([1, 2, 3, 4, 5, 15], [1.2, 1.8, 3, 3.8, 5.2, 1], selected=[5]))
    assert re.search(
        r"With row 6 included, the slope of y on x is −0\.07\d+ .* without, it is 1\.000",
        shown,
    )
    assert "report the result both ways" in shown
    assert "delet" not in shown.lower()


def test_the_table_sorts_every_row_and_shows_a_page(markup):
    random = np.random.default_rng(0)
    x, y = random.normal(size=(2, 120))
    shown = markup("influence", scene_of(x.tolist(), y.tolist()), sort="leverage", descending=False, page=2)
    assert [int(row) for row in re.findall(r'data-row="(\d+)"', shown)] == np.argsort(np.abs(x - x.mean()))[
        100:
    ].tolist()


def test_a_long_working_table_is_shortened_but_sums_every_row(panel):
    shown = panel("working", scene_of(list(range(100)), [row % 7 for row in range(100)]))
    assert "88 more rows" in shown
    assert "sum 4950 295 " in shown


@pytest.mark.parametrize("name", ["inference", "diagnostics"])
def test_figures_are_valid_plotly_and_keep_names_as_text(markup, name):
    random = np.random.default_rng(0)
    names = ["<img src=x onerror=alert(1)>", "y", '<a href="x">"b"</a>']
    scene = {
        "version": 1,
        "x": [0, 2],
        "selected": [1],
        "columns": [column(n, random.normal(size=30).tolist()) for n in names],
    }
    shown = markup(name, scene)
    assert "<img" not in shown
    figures = [html.unescape(found) for found in re.findall(r'data-figure="([^"]*)"', shown)]
    assert len(figures) == {"inference": 2, "diagnostics": 6}[name]
    for figure in figures:
        assert "<img" not in figure
        go.Figure(json.loads(re.sub(r"var\(--[\w-]+\)", "black", figure)))


@pytest.mark.parametrize(("name", "rows"), [("influential", "row 11"), ("masking", "rows 11 and 12")])
def test_an_alarm_that_rests_on_far_points_names_them_instead_of_bending_the_model(panel, name, rows):
    shown = panel("diagnostics", stored(name))
    assert f"This alarm rests on {rows}" in shown
    assert "Fit a quadratic" not in shown


def test_a_slope_that_rests_on_one_point_is_not_called_robust(panel):
    assert "The whole slope rests on row 8" in panel("influence", stored("anscombe-4", "gallery"))


def test_a_log_slope_is_read_in_the_data_s_own_terms(panel):
    factor = np.exp(0.1 * np.polyfit(CONCRETE[0], np.log(CONCRETE[1]), 1)[0])
    shown = panel("inference", scene_of(*CONCRETE, model={"y_transform": "log"}))
    assert f"Each increase of 0.1 in x goes with a median y that is {factor:.3f} times as large." in shown


def test_the_tabs_keep_a_hidden_fit_hidden(panel):
    assert "89.07" not in panel("inference", scene_of(*CONCRETE, guess={"handles": [[0, 0], [1, 1]]}))


def test_with_an_excluded_row_means_with_its_category_too(panel):
    columns = [column("kind", list("aaabbbc")), column("y", [1, 3, 2, 10, 12, 14, 99])]
    assert " n 7 6 " in panel(
        "influence", {"version": 1, "columns": columns, "excluded": [6], "selected": [6]}
    )


def test_logs_are_offered_for_brain_and_body_weights(panel):
    assert "Take the log of both" in panel("diagnostics", stored("animals", "gallery"))


def test_the_four_giants_are_named_and_no_curve_is_bent_through_them(panel):
    shown = panel("diagnostics", stored("cyg-ob1", "gallery"))
    assert "rests on rows 11, 20, 30 and 34" in shown
    assert "Fit a" not in shown


def test_the_right_shape_is_offered_even_if_it_uncovers_another_alarm(panel):
    assert "Fit a quadratic" in panel("diagnostics", stored("anscombe-2", "gallery"))


def test_no_remedy_is_offered_that_would_raise_more_alarms(panel):
    shown = panel("diagnostics", stored("penguins", "gallery", y=4, colour=None))
    assert "none clears this alarm" in shown
    assert "Take the" not in shown


def test_working_prints_each_datum_as_it_was_typed(panel):
    assert " 0.122 " in panel("working", stored("animals", "gallery"))


@pytest.mark.parametrize("seconds_apart", [10, 60, 3600])
def test_a_prediction_starts_among_readings_taken_on_one_day(panel, seconds_apart):
    days = [20000.5 + step * seconds_apart / 86_400 for step in range(5)]
    scene = scene_of(days, [20, 22, 21, 24, 23])
    scene["columns"][0]["kind"] = "date"
    # At the middle of evenly spaced x, the line passes through the mean of y.
    assert "y: 22.00" in panel("predict", scene)
    assert "extrapolation" not in panel("predict", scene)


def test_a_remedy_that_raises_another_alarm_gives_way_to_one_that_does_not(panel):
    shown = panel("diagnostics", stored("curve"))
    assert "Fit a quadratic" in shown
    assert "Take the square root of y" not in shown
