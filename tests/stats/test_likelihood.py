import numpy as np
import pytest
from scipy import stats

from app.stats.fit import Fit
from app.stats.likelihood import aic
from app.stats.problem import Model, Problem


@pytest.mark.parametrize(
    ("transform", "power"), [("log", 0), ("log10", 0), ("sqrt", 0.5), ("reciprocal", -1)]
)
def test_scales_of_y_compare_as_box_and_cox_s_likelihood_does(transform, power):
    y = np.random.default_rng(0).lognormal(size=20)
    # With each y at both x the slope is 0, which is the model that scipy's likelihood is for.
    x, y = np.repeat([0.0, 1.0], 20), np.tile(y, 2)
    gain = aic(Fit(Problem.line(x, y))) - aic(Fit(Problem.line(x, y, Model(y_transform=transform))))
    assert gain == pytest.approx(2 * (stats.boxcox_llf(power, y) - stats.boxcox_llf(1, y)))
