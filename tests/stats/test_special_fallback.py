"""The browser's special functions, against SciPy's."""

import re
from itertools import product

import numpy as np
import pytest
import scipy.special

from app.paths import PACKAGE
from app.stats import special, special_fallback

DF = [1, 2, 3, 5, 10, 28, 59, 61, 300, 5000, 99_998]
SHAPES = [0.5, 1, 1.7, 4, 29.5, 30, 200, 3000, 100_000]
TAILS = [1e-100, 1e-30, 1e-12, 1e-5, 0.001, 0.025, 0.2, 0.4999]
CHANCES = [0, *TAILS, 0.5, *(1 - tail for tail in TAILS[2:]), 1]
SIZES = [0, 1e-6, 0.01, 0.5, 1, 1.7, 1.8, 2.5, 6, 15, 36, 1e3, 1e8, 1e30, np.inf]
SIGNED = [*SIZES, *(-size for size in SIZES), np.nan]
BETAS = [
    (a, b, x)
    for a, b in product(SHAPES, SHAPES)
    for x in (*CHANCES, *scipy.special.betaincinv(a, b, CHANCES), -0.1, 1.1, np.nan)
]
COUNTS = [
    (k, n, p)
    for n, p in product([1, 20, 1000, 10_000], [0.5, 0.8, 0.95, 0.999])
    for k in (-1, 0, n // 2, round(n * p), round(n * p * 0.97), n - 1, n)
]
CASES = {
    "bdtr": COUNTS,
    "bdtrc": COUNTS,
    "betainc": BETAS,
    "betaincc": BETAS,
    "betaincinv": list(product(SHAPES, SHAPES, [*CHANCES, np.nan])),
    "chdtrc": [(df, size) for df in DF for size in (*SIZES, *scipy.special.chdtri(df, CHANCES), np.nan)],
    "fdtrc": list(product([1, 2, 7, 100, 5000], [0, *DF], [*SIZES, np.nan])),
    "ndtr": list(product(SIGNED)),
    "ndtri": list(product([1e-300, *CHANCES, -1, 2, np.nan])),
    "stdtr": list(product([*DF, np.inf], SIGNED)),
    "stdtrit": list(product([*DF, np.inf], [*CHANCES[1:-1], np.nan])),
}


@pytest.mark.parametrize("name", special.__all__)
def test_each_function_agrees_with_scipy_far_into_the_tails(name):
    arguments = [np.array(column) for column in zip(*CASES[name], strict=True)]
    expected = getattr(scipy.special, name)(*arguments)
    found = getattr(special_fallback, name)(*arguments)
    np.testing.assert_allclose(found, expected, rtol=1e-10, atol=1e-280)


def test_a_number_gives_a_number_and_an_array_keeps_its_shape():
    assert isinstance(special_fallback.stdtrit(10, 0.975), float)
    assert special_fallback.ndtri(np.full((2, 3), 0.5)).tolist() == [[0, 0, 0], [0, 0, 0]]


def test_only_the_two_modules_that_have_a_fallback_import_scipy():
    importing = {
        path.name
        for path in PACKAGE.rglob("*.py")
        if re.search(r"^\s*(from|import) scipy", path.read_text(encoding="utf-8"), re.MULTILINE)
    }
    assert importing == {"special.py", "qr.py"}
