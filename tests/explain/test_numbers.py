import math
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.explain import numbers
from app.explain.equation import equation
from app.stats.fit import Fit
from app.stats.problem import Model, Problem
from tests.support.printed import evaluated
from tests.support.scenes import CONCRETE


def fit_of(x, y, **model):
    return Fit(Problem.line(np.array(x, dtype=float), np.array(y, dtype=float), Model(**model)))


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (477.5440, "477.54"), (1.4631, "1.46"), (-0.012345, "−0.0123"), (0.0, "0"), (123456.7, "123457"),
        (1.5e-9, "1.50e−9"), (-2.5e12, "−2.500e12"), (math.nan, "—"), (math.inf, "—"), (None, "—"),
    ],
)  # fmt: skip
def test_numbers_keep_three_digits_at_any_size(value, text):
    assert numbers.number(value) == text


def test_a_number_resolves_the_spread_that_it_is_given():
    assert numbers.number(2000.12345, spread=0.004) == "2000.1235"
    assert numbers.number(-1e-16, spread=1) == "0.0000"


def test_nothing_rounds_to_minus_zero_or_to_certainty():
    assert numbers.fixed(-0.0001) == "0.000"
    assert [numbers.up_to_one(r) for r in (0.5, -0.99996, 1)] == ["0.500", "−0.99996", "1.000"]
    assert numbers.p_clause(1e-9) == "p < 0.0001"
    assert [numbers.percent(share) for share in (0, 1e-5, 0.99999, 1)] == [
        "0%",
        "under 0.1%",
        "over 99.9%",
        "100%",
    ]


@pytest.mark.parametrize(
    ("x", "y", "model", "text"),
    [
        (*CONCRETE, {}, "ŷ = 82.54 − 89.07x"),
        ([0, 10, 20, 30, 40, 50], [0.02, 1.03, 2.05, 2.98, 4.01, 5.03], {}, "ŷ = 0.0257 + 0.09977x"),
        ([2000, 2010, 2020], [10, 10.04, 10.08], {}, "ŷ = 2.000 + 0.004000x"),
        ([1, 2, 3], [2, 4, 6], {"through_origin": True}, "ŷ = 2.000x"),
        ([0, 1, 2, 3], [1, 0, 1, 4], {"degree": 2}, "ŷ = 1.000 − 2.000x + 1.000x²"),
        (
            [1, 10, 100],
            [1, 100, 10_000],
            {"x_transform": "log10", "y_transform": "log10"},
            "log₁₀(ŷ) = 0.000 + 2.000·log₁₀(x)",
        ),
    ],
)
def test_equations_read_as_a_textbook_writes_them(x, y, model, text):
    assert equation(fit_of(x, y, **model)) == text


@given(
    st.integers(0, 10_000),
    st.integers(1, 6),
    st.sampled_from([0, 20, 2000]),
    st.integers(-12, 12),
    st.integers(-12, 12),
)
def test_the_printed_equation_reproduces_the_curve_over_the_data(seed, degree, offset, x_power, y_power):
    random = np.random.default_rng(seed)
    x = (offset + random.uniform(0, 20, 12)) * 10.0**x_power
    y = (random.choice([0, 1000]) + random.normal(size=12)) * 10.0**y_power
    fit = fit_of(x, y, degree=degree)
    printed = np.array([evaluated(equation(fit), {"x": value}) for value in x.tolist()])
    assert np.abs(printed - np.polynomial.Polynomial.fit(x, y, degree)(x)).max() < 0.002 * (
        degree + 1
    ) * np.ptp(y)
    assert not re.search(r"[+−] −", equation(fit))


def test_raw_powers_are_kept_while_a_calculator_can_take_their_digits():
    years, y = range(2015, 2025), [67.0, 68.2, 66.9, 70.1, 69.5, 72.3, 71.0, 74.8, 73.9, 77.2]
    assert "(" not in equation(fit_of(years, y, degree=2))
    assert "(x − 2020)⁶" in equation(fit_of(years, y, degree=6))


def test_a_p_value_never_rounds_to_the_limit_that_it_is_judged_by():
    assert numbers.p_clause(0.049996) == "p = 0.049996"
    assert numbers.p_clause(0.00002, alpha=0.00001) == "p = 0.00002"
    assert numbers.p_clause(0.000002, alpha=0.00001) == "p < 0.00001"
