"""Degenerate data have no value and a reason, never a wrong number."""

from dataclasses import asdict
from math import isfinite, isnan

import numpy as np
import pytest
from pytest import approx

from app.stats.errors import InputError
from app.stats.fit import Fit
from app.stats.inference import summarise_problem
from app.stats.influence import Influence
from app.stats.problem import Model, Predictor, Problem
from app.stats.residuals import residual_table

TESTS = {"t", "p_value", "f", "f_p_value"}
DELETION = {"standardized", "studentized", "cooks_distance", "dffits"}


def line(x, y, **model):
    return Problem.line(np.array(x, dtype=float), np.array(y, dtype=float), Model(**model))


def undefined_in(summary):
    """The fields with no value, each of which must have a reason."""
    whole = asdict(summary)
    values = [pair for part in (whole, *whole["coefficients"]) for pair in part.items()]
    missing = {name for name, value in values if isinstance(value, float) and not isfinite(value)}
    assert all(summary.undefined[name].strip() for name in missing)
    return missing


@pytest.mark.parametrize(
    ("x", "reason"),
    [([], "Add two"), ([1], "Add one more"), ([2, 2, 2], "same x"), ([0.3, 0.1 + 0.2, 0.3], "same x")],
)
def test_without_two_different_x_there_is_no_line(x, reason):
    summary = summarise_problem(line(x, range(len(x))))
    assert undefined_in(summary) >= {"slope", "intercept", "r"}
    assert reason in summary.undefined["slope"]


def test_two_points_have_a_line_and_no_scatter():
    summary = summarise_problem(line([1, 3], [5, 1]))
    assert (summary.slope, summary.intercept) == approx((-2, 7))
    assert (summary.r, summary.r_squared) == (-1, 1)
    assert undefined_in(summary) == TESTS | {"residual_sd", "adj_r_squared", "std_error", "lower", "upper"}


@pytest.mark.parametrize("height", [5, 0.1, 0])
def test_equal_y_have_slope_zero_and_no_r(height):
    summary = summarise_problem(line([1, 2, 4], [height] * 3))
    assert (summary.slope, summary.intercept) == (0, approx(height))
    assert undefined_in(summary) == TESTS | {"r", "r_squared", "adj_r_squared"}


@pytest.mark.parametrize(
    "problem",
    [
        line([1, 2, 3, 4], [0.1, 0.2, 0.3, 0.4]),
        line([2000.1, 2000.2, 2000.3, 2000.4], [1, 2, 3, 4]),
        line([1, 2, 3, 4], [2, 4, 8, 16], y_transform="log"),
        line(np.arange(100_000) / 10, np.arange(100_000) * 0.7 + 0.3),
    ],
)
def test_an_exact_fit_has_zero_residuals_and_no_tests(problem):
    summary, table = summarise_problem(problem), residual_table(problem)
    assert summary.residual_sd == 0
    assert undefined_in(summary) == TESTS
    assert not table.residual.any()
    assert set(table.undefined) == DELETION
    assert all(np.isnan(getattr(table, name)).all() for name in DELETION)


def test_tiny_real_scatter_is_not_taken_for_an_exact_fit():
    summary = summarise_problem(line([1, 2, 3], [1, 2 + 3e-11, 3]))
    assert summary.residual_sd == approx(6**0.5 * 1e-11, rel=1e-4, abs=0)


def test_a_point_of_leverage_one_has_no_deletion_statistics():
    table = residual_table(line([1, 1, 1, 5], [1, 2, 3, 9]))
    assert table.leverage[3] == 1
    for name in DELETION:
        assert np.isnan(getattr(table, name)).tolist() == [0, 0, 0, 1]
        assert "Row 4" in table.undefined[name]


def test_collinear_predictors_are_named():
    a, b, c, y = np.random.default_rng(0).normal(size=(4, 10))
    columns = {"a": a, "b": b, "c": c, "d": 0.1 * a - c + 3}
    summary = summarise_problem(Problem([Predictor(*pair) for pair in columns.items()], y))
    assert "estimate" in undefined_in(summary)
    assert summary.undefined["estimate"].startswith("a, c and d are collinear")


def test_a_degree_too_high_for_the_distinct_x_is_named():
    summary = summarise_problem(line([1, 1, 2, 2, 3, 3], [1, 2, 3, 5, 4, 6], degree=3))
    assert "estimate" in undefined_in(summary)
    assert "Degree 3" in summary.undefined["estimate"]


@pytest.mark.parametrize("n", [4, 5, 30])
def test_the_one_point_off_an_exact_line_is_an_outlier_with_no_studentized_residual(n):
    x, off = np.arange(n) / 10, np.arange(n) == 1
    influence = Influence(Fit(line(x, 0.3 * x + off)))
    assert np.isnan(influence.studentized).tolist() == influence.outlier.tolist() == off.tolist()


def test_three_points_have_no_studentized_residuals_and_no_outlier():
    influence = Influence(Fit(line([1, 2, 4], [1, 5, 2])))
    assert np.isnan(influence.studentized).all()
    assert not influence.outlier.any()


def test_through_the_origin_equal_y_have_a_slope_and_an_uncentred_r_squared():
    summary = summarise_problem(line([1, 2, 3], [5, 5, 5], through_origin=True))
    assert (summary.slope, summary.r_squared) == approx((30 / 14, 900 / 14 / 75))
    assert undefined_in(summary) == {"r"}


@pytest.mark.parametrize(("x", "y"), [([2], [6]), ([2, 2], [5, 7])])
def test_through_the_origin_one_x_is_enough(x, y):
    assert summarise_problem(line(x, y, through_origin=True)).slope == approx(3)


@pytest.mark.parametrize(("height", "transform"), [(0, "none"), (1, "log")])
def test_through_the_origin_a_response_of_zero_has_slope_zero_and_no_tests(height, transform):
    summary = summarise_problem(line([1, 2, 3], [height] * 3, through_origin=True, y_transform=transform))
    assert summary.slope == 0
    assert undefined_in(summary) == TESTS | {"r", "r_squared", "adj_r_squared"}


def test_rows_with_a_missing_value_are_left_out_and_counted():
    summary = summarise_problem(line([1, None, 2, 3, 4], [2, 9, 4, None, 8]))
    assert (summary.n, summary.n_missing, summary.slope) == (3, 2, approx(2))


def test_an_excluded_row_is_measured_against_the_others():
    table = residual_table(Problem([Predictor("x", np.arange(4.0))], np.array([0.0, 2, 1, 9]), exclude=[3]))
    assert (table.fitted[3], table.residual[3]) == approx((2, 7))
    assert isnan(table.leverage[3])


@pytest.mark.parametrize(("transform", "bad"), [("log", 0), ("log10", -1), ("sqrt", -1), ("reciprocal", 0)])
def test_a_value_outside_a_transforms_domain_is_refused_by_row(transform, bad):
    with pytest.raises(InputError, match="rows 2 and 4"):
        line([1, 2, 3, 4], [1, bad, 2, bad], y_transform=transform)


def test_whatever_clicks_on_a_coarse_grid_leave_undefined_has_a_reason():
    rng = np.random.default_rng(0)
    for trial in range(1500):
        x, y = rng.integers(-1, 3, (2, trial % 7)) / 10
        problem = line(x, y, degree=1 + trial % 2, through_origin=trial % 5 == 0)
        undefined_in(summarise_problem(problem))
        table = asdict(residual_table(problem))
        reasons = table.pop("undefined")
        for name, values in table.items():
            assert np.isfinite(values).all() or (reasons[name].strip() and "None" not in reasons[name])
            assert not (np.abs(values) > 1e6).any(), (x, y, problem.model, name)
