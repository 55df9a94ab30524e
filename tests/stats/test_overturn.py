from itertools import combinations

import numpy as np
import pytest
from scipy import stats

from app.stats import overturn as module
from app.stats.errors import UndefinedError
from app.stats.fit import Fit
from app.stats.influence import Influence
from app.stats.overturn import overturn
from app.stats.problem import Model, Predictor, Problem


def line(x, y, **model):
    return Fit(Problem.line(np.array(x, dtype=float), np.array(y, dtype=float), Model(**model)))


def overturned(x, y, removals, level=0.95):
    """For each set of rows: whether removing it reverses the slope, and whether p is then not small."""
    kept = np.array([np.delete(np.arange(len(x)), rows) for rows in removals])
    dx, dy = (values[kept] - values[kept].mean(axis=1, keepdims=True) for values in (x, y))
    df = kept.shape[1] - 2
    with np.errstate(all="ignore"):
        r = (dx * dy).sum(axis=1) / np.sqrt((dx**2).sum(axis=1) * (dy**2).sum(axis=1))
        p = 2 * stats.t.sf(np.abs(r) * np.sqrt(df / (1 - r**2)), df)
    return {"sign": r * np.sign(np.corrcoef(x, y)[0, 1]) < -1e-9, "significance": p >= 1 - level}


def fewest(x, y, goal, most, level=0.95):
    sizes = range(1, most + 1)
    works = (overturned(x, y, list(combinations(range(len(x)), k)), level)[goal].any() for k in sizes)
    return next((k for k, found in zip(sizes, works, strict=True) if found), None)


@pytest.mark.parametrize("seed", range(60))
def test_small_samples_match_trying_every_removal(seed):
    rng = np.random.default_rng(seed)
    n, level = 4 + seed % 8, (0.95, 0.8)[seed % 5 == 0]
    x = rng.normal(0, 2, n)
    y = x + rng.normal(0, 1.5, n)
    if seed % 3 == 0:
        x, y = x.round(), y.round()
    result = overturn(line(x, y, level=level))
    assert result.significant == (stats.linregress(x, y).pvalue < 1 - level)
    assert result.proved_up_to == n - 2
    for goal in ("sign", "significance"):
        removal = getattr(result, goal)
        expected = fewest(x, y, goal, n - 2, level) if goal == "sign" or result.significant else None
        assert (removal and len(removal.rows)) == expected
        if removal:
            assert removal.exact
            assert overturned(x, y, [removal.rows], level)[goal].all()


@pytest.mark.parametrize("seed", range(8))
def test_up_to_three_among_forty_is_exact(seed):
    rng = np.random.default_rng(seed)
    x, y = rng.normal(size=(2, 40))
    x[: 1 + seed % 3] = y[: 1 + seed % 3] = 5
    result = overturn(line(x, y))
    for goal in ("sign", "significance")[: 1 + result.significant]:
        removal, expected = getattr(result, goal), fewest(x, y, goal, 3)
        if expected:
            assert (len(removal.rows), removal.exact) == (expected, True)
        else:
            assert removal is None or len(removal.rows) > 3


def test_the_bounded_search_nearly_always_finds_the_fewest(monkeypatch):
    rng = np.random.default_rng(0)
    fits = [line(x, 0.7 * x + rng.standard_t(3, 16)) for x in rng.standard_t(3, (50, 16))]
    proved = [overturn(fit) for fit in fits]
    monkeypatch.setattr(module, "MOST_SUBSETS", 0)
    matches = []
    for fit, truth in zip(fits, proved, strict=True):
        found = overturn(fit)
        for best, removal in ((truth.sign, found.sign), (truth.significance, found.significance)):
            if best and len(best.rows) <= found.searched_up_to:
                matches.append(removal is not None and len(removal.rows) == len(best.rows))
            assert removal is None or removal.exact == (len(removal.rows) <= 2)
    assert len(matches) > 50
    assert np.mean(matches) >= 0.95


def test_a_pair_that_masks_itself_is_named():
    x = np.r_[np.linspace(1, 8, 12), 18, 18.2]
    y = np.r_[x[:12] + np.tile([0.3, -0.3], 6), -3, -2.8]
    fit = line(x, y)
    assert not Influence(fit).influential.any()
    assert overturn(fit).sign.rows == [12, 13]


PLANTINGS = {
    "cluster": lambda rng: (rng.normal(30, 0.1, 10), rng.normal(30, 0.1, 10)),
    "identical": lambda rng: (np.full(10, 1e3), np.full(10, 1e3)),
    "both ends": lambda rng: (np.repeat([-12.0, 12], 5), np.repeat([-12.0, 12], 5)),
    "vertical": lambda rng: (rng.uniform(0.5, 1, 10), rng.normal(200, 5, 10)),
    "far and level": lambda rng: (rng.normal(500, 1, 10), rng.normal(1, 0.1, 10)),
    "ladder": lambda rng: (10.0 ** np.arange(2, 12), 10.0 ** np.arange(2, 12)),
}


@pytest.mark.parametrize("planting", PLANTINGS)
@pytest.mark.parametrize("n", [1000, 10_000])
def test_ten_planted_points_are_found(planting, n):
    rng = np.random.default_rng(n)
    x = rng.normal(size=n)
    y = -300 / n * x + rng.normal(0, 0.5, n)
    planted = rng.choice(n, 10, replace=False)
    x[planted], y[planted] = PLANTINGS[planting](rng)
    assert overturned(x, y, [planted])["sign"].all()
    removal = overturn(line(x, y)).sign
    assert len(removal.rows) <= 10
    assert overturned(x, y, [removal.rows])["sign"].all()


def test_rows_are_numbered_as_in_the_data_and_found_on_the_fitted_scales():
    x = np.array([np.nan, 50, 1, 2, 3, 4, 5, 15])
    y = np.exp([1, 50, 1.2, 1.8, 3, 3.8, 5.2, 1])
    removal = overturn(Fit(Problem([Predictor("x", x)], y, Model(y_transform="log"), exclude=[1]))).sign
    assert removal.rows == [7]
    assert removal.fit.slope == pytest.approx(1.0)


def test_a_wild_point_does_not_drown_the_others():
    assert overturn(line([1, 2, 3, 4, 5, 1e60], [5, 4.2, 3, 2.1, 1, 1e60])).sign.rows == [5]


def test_a_strong_result_says_how_far_the_search_went():
    x = np.arange(200.0)
    result = overturn(line(x, x + np.sin(x) / 10))
    assert (result.sign, result.significance, result.significant) == (None, None, True)
    assert (result.proved_up_to, result.searched_up_to) == (2, 100)


@pytest.mark.parametrize("y", [[1, 2, 3, 4], [5, 5, 5, 5], [1, 0, 0, 1]])
def test_exact_and_level_lines_have_nothing_to_overturn(y):
    result = overturn(line([1, 2, 3, 4], y))
    assert (result.sign, result.significance, result.significant) == (None, None, False)


def test_a_removal_must_leave_a_line():
    assert overturn(line([1, 1, 1, 5], [1, 2, 3, 9])).sign is None


@pytest.mark.parametrize("model", [{"degree": 2}, {"through_origin": True}])
def test_other_models_are_refused_with_the_reason(model):
    with pytest.raises(UndefinedError, match="only for a straight line with one predictor and an intercept"):
        overturn(line([1, 2, 3, 4], [1, 3, 2, 5], **model))
