import re
from html.parser import HTMLParser

import numpy as np
import pytest

from app.explain.figures import axis, figure, row_points
from app.export.static_figure import HEIGHT, WIDTH, StaticFigure
from tests.export.cases import DEGENERATE, MARKUP, MODELS
from tests.support.scenes import CONCRETE, column, scene_of


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.attributes, self.words = [], [], []
        self.feed(markup)
        self.text = " ".join(" ".join(self.words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        if self.tags and self.tags[-1] != "style":
            self.words.append(data)


@pytest.mark.parametrize("name", MODELS | DEGENERATE)
def test_a_report_runs_nothing_fetches_nothing_and_prints_no_nan(export, name):
    markup = export("report", (MODELS | DEGENERATE)[name])
    page = Page(markup)
    assert not {"script", "img", "link", "button", "b"} & set(page.tags)
    assert not [name for name, _ in page.attributes if name in ("src", "href") or name.startswith("on")]
    assert not re.search(r"\b(nan|inf|None)\b", markup.partition("</style>")[2])


def test_it_has_the_course_texts_result_with_tables_and_plots(export):
    page = Page(export("report", scene_of(*CONCRETE, title="Concrete", source="Trial batches")))
    for words in (
        "Concrete",
        "Source: Trial batches",
        "ŷ = 82.54 − 89.07x",
        "Analysis of variance",
        "reject H₀",
    ):
        assert words in page.text
    assert page.attributes.count(("class", "static-figure")) == 6


def test_excluded_and_changed_rows_are_listed_and_the_result_is_given_both_ways(export):
    changes = {
        "edited": [{"row": 4, "was": [0.45, 14]}],
        "added": [9],
        "deleted": [{"row": 0, "was": [0.3, 57]}],
    }
    text = Page(export("report", scene_of(*CONCRETE, excluded=[2], measured=True, changes=changes))).text
    for row in ("3 0.4 46.1 excluded", "5 0.45 41 (was 14) edited", "10 0.6 30.4 added", "0.3 57 deleted"):
        assert row in text
    assert "With row 3 included, the slope of y on x is −89.07" in text


def test_an_edit_in_a_column_with_no_role_is_listed(export):
    scene = scene_of(*CONCRETE, measured=True, changes={"edited": [{"row": 1, "was": [0.38, 50.3, "q"]}]})
    scene["columns"].append(column("batch", list("abcdefghij")))
    assert "2 0.38 50.3 b (was q) edited" in Page(export("report", scene)).text


def test_long_lists_are_cut_and_say_so(export):
    x = np.arange(3000.0)
    text = Page(export("report", scene_of(x, np.sin(x), excluded=list(range(200))))).text
    assert "The CSV export lists these and 150 more." in text
    assert "With the 200 excluded rows included" in text
    assert "The 15 rows with the most influence" in text


def test_groups_and_a_kept_model_are_reported(export):
    scene = MODELS["several, with text"] | {"x": [0], "colour": 1, "layers": ["groups"]}
    text = Page(export("report", scene | {"ghost": {"x": [2], "model": {}}})).text
    assert "oak 10" in text
    assert "model y on w y on x" in text


def test_hostile_text_is_shown_as_it_was_typed(export):
    text = Page(export("report", MODELS["hostile"])).text
    assert MARKUP in text
    assert "</style></script><b>" in text


def test_without_a_fit_it_gives_the_reason(export):
    assert "Every point has the same x" in Page(export("report", DEGENERATE["one x"])).text


def test_a_static_figure_puts_points_and_ticks_where_its_axes_say():
    points = row_points(np.array([0.0, 5.0]), np.array([1.0, -1.0]), np.arange(2))
    drawn = StaticFigure(figure([points], axis("a < b", range=[0, 10]), axis("y", range=[-1, 1])))
    assert drawn.shapes[0].path == f"M0.0 0.0h0M{WIDTH / 2} {HEIGHT:.1f}h0"
    assert drawn.x.ticks()[-1] == (WIDTH, "10")
    assert (HEIGHT * 0.75, "−0.5") in drawn.y.ticks()
    assert drawn.x.title == "a < b"


def test_a_rule_that_has_no_limit_yet_says_why(export):
    text = Page(export("report", scene_of([1, 2, 4], [1, 3, 2]))).text
    assert "Outlier: too few points to tell." in text
    assert "above —" not in text
