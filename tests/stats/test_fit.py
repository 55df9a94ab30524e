import json
import math
from fractions import Fraction

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from app.stats.errors import InputError
from app.stats.fit import Fit
from app.stats.inference import summarise
from app.stats.influence import Influence
from app.stats.prediction import predict
from app.stats.problem import Model, Predictor, Problem
from app.stats.residuals import residual_table

seeds = st.integers(0, 10**6)


def columns_of(x):
    named = x if isinstance(x, dict) else {"x": x}
    return {name: np.array(values, dtype=float) for name, values in named.items()}


def problem_of(x, y, exclude=(), **model):
    predictors = [Predictor(name, values) for name, values in columns_of(x).items()]
    return Problem(predictors, np.array(y, dtype=float), Model(**model), exclude)


def random_case(seed):
    rng = np.random.default_rng(seed)
    n, degree, origin = rng.integers(14, 40), int(rng.integers(1, 4)), bool(rng.random() < 0.3)
    x = {name: rng.uniform(-2, 4, n) for name in "abc"[: rng.integers(1, 4)]}
    powers = [values**k for values in x.values() for k in range(1, degree + 1)]
    design = np.column_stack(powers if origin else [np.ones(n), *powers])
    return x, x["a"] + rng.normal(size=n), {"degree": degree, "through_origin": origin}, design


def exact_coefficients(x, y, degree):
    rows = [
        [Fraction(value) ** k for k in range(degree + 1)] + [Fraction(v)]
        for value, v in zip(x, y, strict=True)
    ]
    system = [[sum(row[i] * row[j] for row in rows) for j in range(degree + 2)] for i in range(degree + 1)]
    for i in range(degree + 1):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[i] = pivot
    return [float(row[-1]) for row in system]


def test_every_value_agrees_with_r(r_cases):
    def agree(result, expected, name):
        for key, value in expected.items():
            if key == "coefficients":
                for ours, theirs in zip(result.coefficients, value, strict=True):
                    agree(ours, theirs, name)
            else:
                ours = np.array(getattr(result, key), dtype=float)
                assert ours == approx(np.array(value, dtype=float), rel=1e-6, abs=0), (name, key)

    for case in r_cases:
        problem = problem_of(**case["request"])
        agree(summarise(Fit(problem)), case["fit"], case["name"])
        agree(residual_table(problem), case.get("residuals", {}), case["name"])
        if "at" in case:
            agree(predict(Fit(problem), list(columns_of(case["at"]).values())), case["predict"], case["name"])


def test_nist_coefficients_have_their_certified_digits(shared):
    for case in json.loads((shared / "reference" / "nist.json").read_text(encoding="utf-8")):
        x, certified = dict(case["columns"]), case["certified"]
        y = x.pop(case["response"])
        summary = summarise(
            Fit(problem_of(x, y, degree=case["degree"] or 1, through_origin=not case["intercept"]))
        )
        tolerance = {"rel": 1e-7 if case["name"].startswith("Wampler") else 1e-11, "abs": 0}
        assert [c.estimate for c in summary.coefficients] == approx(certified["estimates"], **tolerance)
        assert [c.std_error for c in summary.coefficients] == approx(
            certified["standard_errors"], **tolerance
        )
        assert summary.r_squared == approx(certified["r_squared"], **tolerance)


@pytest.mark.parametrize(("offset", "degree"), [(0, 1), (1.7e9, 1), (1e13, 1), (2000, 3), (5, 10)])
def test_ill_conditioned_fits_match_exact_fractions(offset, degree):
    x, y = np.random.default_rng(degree).uniform(0, 10, (2, 30))
    fit = Fit(problem_of(x + offset, y, degree=degree))
    assert fit.coefficients == approx(exact_coefficients(x + offset, y, degree), rel=1e-9, abs=0)


@given(seeds)
def test_any_model_matches_statsmodels(seed):
    x, y, model, design = random_case(seed)
    fit, ols = Fit(problem_of(x, y, level=0.9, **model)), sm.OLS(y, design).fit()
    summary = summarise(fit)
    table = [(c.estimate, c.std_error, c.t, c.p_value, c.lower, c.upper) for c in summary.coefficients]
    expected = np.column_stack((ols.params, ols.bse, ols.tvalues, ols.pvalues, ols.conf_int(0.1)))
    assert np.array(table) == approx(expected)
    assert (summary.r_squared, summary.adj_r_squared) == approx((ols.rsquared, ols.rsquared_adj))
    assert (summary.f, summary.f_p_value) == approx((ols.fvalue, ols.f_pvalue))
    prediction, bands = predict(fit, list(x.values())), ols.get_prediction()
    assert np.c_[prediction.ci_lower, prediction.ci_upper] == approx(bands.conf_int(alpha=0.1))
    assert np.c_[prediction.pi_lower, prediction.pi_upper] == approx(bands.conf_int(obs=True, alpha=0.1))
    assert not prediction.extrapolated.any()


@given(seeds)
def test_residuals_are_orthogonal_to_every_term_and_leverages_sum_to_p(seed):
    x, y, model, design = random_case(seed)
    fit = Fit(problem_of(x, y, **model))
    assert fit.residuals @ design == approx(0, abs=1e-10)
    assert fit.leverage.sum() == approx(design.shape[1])


@given(seeds)
def test_row_order_changes_nothing(seed):
    x, y, model, _ = random_case(seed)
    order = np.random.default_rng(seed).permutation(len(y))
    fit = Fit(problem_of(x, y, **model))
    shuffled = Fit(problem_of({name: values[order] for name, values in x.items()}, y[order], **model))
    assert shuffled.coefficients == approx(fit.coefficients)
    assert shuffled.residuals == approx(fit.residuals[order])


@given(seeds, st.integers(-95, 90), st.integers(-95, 90), st.floats(-1e4, 1e4))
def test_shifting_and_scaling_change_only_the_units(seed, x_power, y_power, shift):
    x, y = np.random.default_rng(seed).normal(size=(2, 12))
    plain = Fit(problem_of(x, y))
    moved = Fit(problem_of((x + shift) * 10.0**x_power, (y - shift) * 10.0**y_power))
    assert moved.slope == approx(plain.slope * 10.0 ** (y_power - x_power), abs=0, rel=1e-6)
    assert moved.r == approx(plain.r)
    assert summarise(moved).coefficients[1].t == approx(summarise(plain).coefficients[1].t)
    assert Influence(moved).dffits == approx(Influence(plain).dffits, abs=1e-8)


@pytest.mark.parametrize(("x_unit", "y_unit"), [(1e-99, 1e99), (1e99, 1e-99), (1e99, 1e99), (1e-99, 1e-99)])
def test_the_most_extreme_units_keep_their_digits(x_unit, y_unit):
    x, y = np.array([1.0, 2, 3, 4]), np.array([1.0, 3, 2, 4])
    slope = summarise(Fit(problem_of(x * x_unit, y * y_unit))).coefficients[1]
    assert slope.std_error * x_unit / y_unit == approx(math.sqrt(0.18))
    assert slope.p_value == approx(0.2)


@pytest.mark.parametrize(
    ("unit", "degree", "word"), [(1e200, 1, "large"), (1e-200, 1, "small"), (1e60, 2, "large")]
)
def test_values_past_the_limits_are_refused(unit, degree, word):
    with pytest.raises(InputError, match=f"too {word}"):
        Fit(problem_of(np.arange(5) * unit, [1, 3, 2, 5, 4], degree=degree))
