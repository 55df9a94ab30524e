"""Each scenario and example shows what its note says, by statsmodels' reckoning."""

import numpy as np
import pytest
import statsmodels.api as sm
from statsmodels.stats.diagnostic import het_breuschpagan

from app.content import library


def data(name, collection="scenarios"):
    return [np.array(column.values) for column in library.scene(collection, name).columns]


def ols(x, y):
    return sm.OLS(y, sm.add_constant(x)).fit()


def slope(x, y, without=()):
    return ols(np.delete(x, without), np.delete(y, without)).params[1]


def flags(x, y):
    """The rows of high leverage, the outliers, and the influential rows."""
    fit = ols(x, y)
    influence = fit.get_influence()
    raised = (
        influence.hat_matrix_diag > 4 / len(x),
        fit.outlier_test()[:, 2] < 0.05,
        influence.cooks_distance[0] > 1,
    )
    return [np.flatnonzero(mask).tolist() for mask in raised]


def test_there_are_eleven_and_each_says_what_to_try():
    names = library.names("scenarios")
    assert len(names) == 11
    assert all(library.scene("scenarios", name).note for name in names)


def test_blank_is_empty():
    assert [len(column) for column in data("blank")] == [0, 0]


def test_the_opening_story_is_made_up_and_its_far_student_can_tilt_the_line():
    x, y = data(library.OPENING)
    assert "Made-up" in library.scene("scenarios", library.OPENING).note
    assert flags(x, y)[1:] == [[], []]
    assert slope(x, np.append(y[:-1], 10)) < 0 < slope(x, y)


def test_no_outlier_has_no_unusual_point():
    assert flags(*data("no-outlier")) == [[], [], []]


def test_a_vertical_outlier_lifts_the_line_and_lowers_r_but_barely_tilts_it():
    x, y = data("vertical-outlier")
    with_it, without = ols(x, y), ols(x[:-1], y[:-1])
    assert flags(x, y) == [[], [14], []]
    assert with_it.params[1] == pytest.approx(without.params[1], rel=0.01)
    assert with_it.params[0] > without.params[0] + 0.5
    assert with_it.rsquared < without.rsquared - 0.2


def test_high_leverage_on_the_trend_changes_nothing_until_it_is_dragged():
    x, y = data("high-leverage")
    assert flags(x, y) == [[10], [], []]
    assert slope(x, y) == pytest.approx(slope(x, y, [10]), rel=0.01)
    assert slope(x, np.append(y[:-1], 3)) < 0


def test_high_leverage_off_the_trend_reverses_the_slope():
    x, y = data("influential")
    assert flags(x, y) == [[10], [10], [10]]
    assert slope(x, y) < 0 < slope(x, y, [10])


def test_masking_outliers_reverse_the_slope_only_together():
    x, y = data("masking")
    assert flags(x, y)[1:] == [[], []]
    assert all(slope(x, y, [row]) < 0 for row in range(len(x)))
    assert slope(x, y, [10, 11]) > 0.5


def test_the_curve_has_a_high_r_and_needs_a_quadratic():
    x, y = data("curve")
    assert ols(x, y).rsquared > 0.9
    assert ols(np.column_stack([x, x**2]), y).pvalues[2] < 1e-6


def test_the_fan_widens_and_a_log_evens_it_out():
    x, y = data("fan")
    residuals = ols(x, y).resid
    assert residuals[-17:].std() > 3 * residuals[:17].std()
    assert het_breuschpagan(residuals, sm.add_constant(x))[1] < 0.001
    assert het_breuschpagan(ols(x, np.log(y)).resid, sm.add_constant(x))[1] > 0.1


def test_the_u_is_exact_and_has_no_correlation():
    x, y = data("u-shape")
    assert np.corrcoef(x, y)[0, 1] == pytest.approx(0, abs=1e-12)
    assert ols(np.column_stack([x, x**2]), y).rsquared == pytest.approx(1)


def test_two_groups_each_fall_while_the_whole_rises():
    x, y, group = data("lurking")
    assert slope(x, y) > 0
    assert all(slope(x[group == name], y[group == name]) < 0 for name in "AB")


def test_curing_time_is_straight_in_its_log():
    days, strength = data("curing-time", "examples")
    assert ols(days, strength).rsquared < 0.8 < 0.97 < ols(np.log(days), strength).rsquared


def test_each_of_three_predictors_counts():
    *x, strength = data("three-predictors", "examples")
    assert (ols(np.column_stack(x), strength).pvalues[1:] < 0.05).all()


def test_the_two_plants_need_a_slope_each():
    light, plant, height = data("seedlings", "examples")
    sunflower = plant == "sunflower"
    assert ols(np.column_stack([light, sunflower, light * sunflower]), height).pvalues[3] < 0.001


def test_trucks_predict_damage_only_until_the_fire_is_allowed_for():
    trucks, damage, area = data("fire-trucks", "examples")
    assert ols(trucks, damage).pvalues[1] < 1e-6
    assert ols(np.column_stack([trucks, area]), damage).pvalues[1] > 0.5


@pytest.mark.parametrize("name", ["curing-time", "three-predictors", "seedlings", "fire-trucks"])
def test_made_up_data_say_so(name):
    scene = library.scene("examples", name)
    assert "(simulated)" in scene.title
    assert scene.source.startswith("Simulated")


def test_the_outlier_lecture_has_the_figures_that_the_guide_promises():
    scenes = [step.scene for step in library.outlier_lecture().steps if step.scene.row_count]
    fits = [ols(*(np.array(column.values) for column in scene.columns)) for scene in scenes]
    assert [(round(fit.params[1], 2), round(fit.rsquared**0.5, 2)) for fit in fits[:2]] == [
        (0.71, 0.90),
        (0.71, 0.77),
    ]
    assert [round(fit.params[1], 2) for fit in fits[3:6]] == [0.79, 0.79, -0.12]
    assert np.abs(fits[6].resid).argmax() != 10
