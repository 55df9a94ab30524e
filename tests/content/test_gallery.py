"""The gallery's data against figures printed in their sources and in textbooks."""

from pathlib import Path

import msgspec
import numpy as np
import pytest

from app.scene.schema import Scene
from app.scene.validate import check_whole

GALLERY = Path(__file__).parents[2] / "app" / "content" / "gallery"
ROWS = {
    "anscombe-1": 11, "anscombe-2": 11, "anscombe-3": 11, "anscombe-4": 11, "datasaurus": 142, "cyg-ob1": 47,
    "animals": 28, "stopping-distances": 50, "galton": 928, "stack-loss": 21, "penguins": 344,
}  # fmt: skip


def load(name):
    return check_whole(msgspec.json.decode((GALLERY / f"{name}.json").read_bytes(), type=Scene))


def points(name):
    scene = load(name)
    return (np.array(scene.columns[index].values, dtype=float) for index in (*scene.x, scene.y))


@pytest.mark.parametrize("name", sorted({path.stem for path in GALLERY.glob("*.json")} | set(ROWS)))
def test_each_set_is_a_measured_scene_with_a_question_and_a_licence(name):
    scene = load(name)
    assert scene.row_count == ROWS[name]
    assert scene.measured and scene.title and not scene.layers
    assert "?" in scene.note
    assert "licence" in scene.source


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_anscombes_sets_share_their_statistics_and_a_view_that_holds_them(number):
    x, y = points(f"anscombe-{number}")
    assert (x.mean(), x.var(ddof=1), y.mean()) == pytest.approx((9, 11, 7.5), abs=0.005)
    assert np.polyfit(x, y, 1) == pytest.approx([0.5, 3], abs=0.005)
    assert np.corrcoef(x, y)[0, 1] ** 2 == pytest.approx(0.667, abs=0.001)
    view = load(f"anscombe-{number}").view
    assert view == load("anscombe-1").view
    assert view.x[0] < x.min() and x.max() < view.x[1] and view.y[0] < y.min() and y.max() < view.y[1]


def test_the_datasaurus_has_its_published_summary():
    x, y = points("datasaurus")
    summary = (x.mean(), y.mean(), x.std(ddof=1), y.std(ddof=1), np.corrcoef(x, y)[0, 1])
    assert summary == pytest.approx((54.26, 47.83, 16.76, 26.93, -0.06), abs=0.01)


@pytest.mark.parametrize(
    ("name", "line"),
    [("cyg-ob1", [-0.413, 6.793]), ("stopping-distances", [3.932, -17.579]), ("galton", [0.646, 23.942])],
)
def test_lines_match_the_textbooks(name, line):
    assert np.polyfit(*points(name), 1) == pytest.approx(line, abs=0.001)


def test_the_four_giant_stars_reverse_the_slope_and_no_one_of_them_does():
    x, y = points("cyg-ob1")
    giants = [10, 19, 29, 33]
    assert np.polyfit(np.delete(x, giants), np.delete(y, giants), 1)[0] > 2
    assert all(np.polyfit(np.delete(x, star), np.delete(y, star), 1)[0] < 0 for star in giants)


def test_the_dinosaurs_lie_furthest_below_the_log_log_line():
    x, y = map(np.log, points("animals"))
    line = np.polyfit(x, y, 1)
    assert line == pytest.approx([0.496, 2.555], abs=0.001)
    lowest = np.argsort(y - np.polyval(line, x))[:3]
    names = load("animals").columns[2].values
    assert {names[row] for row in lowest} == {"Dipliodocus", "Triceratops", "Brachiosaurus"}


def test_stack_loss_opens_with_one_predictor_and_has_all_three():
    scene = load("stack-loss")
    air, loss, water, acid = (column.values for column in scene.columns)
    fitted = np.linalg.lstsq(np.column_stack([np.ones(21), air, water, acid]), loss)[0]
    assert (scene.x, scene.y) == ([0], 1)
    assert fitted == pytest.approx([-39.9197, 0.7156, 1.2953, -0.1521], abs=1e-4)


def test_the_penguins_show_simpsons_paradox():
    scene = load("penguins")
    x, y = points("penguins")
    known = ~np.isnan(x + y)
    species = np.array(scene.columns[scene.colour].values)
    assert np.polyfit(x[known], y[known], 1)[0] == pytest.approx(-0.085, abs=0.001)
    for name, count in {"Adelie": 152, "Chinstrap": 68, "Gentoo": 124}.items():
        group = species == name
        assert group.sum() == count
        assert np.polyfit(x[known & group], y[known & group], 1)[0] > 0.15
