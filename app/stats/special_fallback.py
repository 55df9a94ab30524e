"""The functions of special.py without SciPy. Most come from the incomplete beta function.

Each takes numbers or arrays, and gives NaN outside its domain, as SciPy's do.
"""

import math
from collections.abc import Callable
from functools import lru_cache, wraps
from statistics import NormalDist
from typing import Any

import numpy as np

_normal_quantile = NormalDist().inv_cdf
_MOST_STEPS = 10_000
# Beyond these log-odds, x or 1 − x is too small for a float.
_LARGEST_LOG_ODDS = 740.0


def _elementwise(function: Callable[..., float]) -> Callable[..., Any]:
    @wraps(function)
    def on_arrays(*arguments: Any) -> Any:
        arrays = np.broadcast_arrays(*(np.asarray(argument, np.float64) for argument in arguments))
        values = map(function, *(array.ravel().tolist() for array in arrays))
        return np.fromiter(values, np.float64, arrays[0].size).reshape(arrays[0].shape)[()]

    return on_arrays


def _stirling_error(z: float) -> float:
    """ln Γ(z), less Stirling's approximation to it."""
    if z < 30:
        return math.lgamma(z) - (z - 0.5) * math.log(z) + z - math.log(math.tau) / 2
    return (1 / 12 - (1 / 360 - (1 / 1260 - 1 / (1680 * z * z)) / (z * z)) / (z * z)) / z


def _kernel(a: float, b: float, x: float, y: float) -> float:
    """xᵃ yᵇ / B(a, b). Stirling's form keeps the digits that a difference of large ln Γ values would lose."""
    gap = x * b - y * a
    log_x = math.log1p(gap / a) if abs(gap) < a / 2 else math.log(x) + math.log1p(b / a)
    log_y = math.log1p(-gap / b) if abs(gap) < b / 2 else math.log(y) + math.log1p(a / b)
    error = _stirling_error(a + b) - _stirling_error(a) - _stirling_error(b)
    return math.sqrt(a * b / (a + b) / math.tau) * math.exp(a * log_x + b * log_y + error)


def _beta_cdf(a: float, b: float, x: float, y: float) -> float:
    """The incomplete beta function, by the continued fraction of DiDonato and Morris (1992), equation 40.

    y is 1 − x. The caller gives it, because the subtraction would lose a small y.
    """
    if not (a > 0 and b > 0 and x >= 0 and y >= 0):
        return math.nan
    if x == 0 or y == 0:
        return float(y == 0)
    # The fraction converges quickly only below the mean.
    mirrored = x * (b + 1) > y * (a + 1)
    if mirrored:
        a, b, x, y = b, a, y, x
    shift = a * y - b * x + 1
    fraction = upper = a * shift / (a + 1)
    lower = 0.0
    for m in range(1, _MOST_STEPS):
        odd = a + 2 * m - 1
        part = m * (b - m) * x / odd
        numerator = (a + m - 1) * (a + b + m - 1) * part * x / odd
        denominator = m + part + (a + m) * (shift + m * (1 + y)) / (odd + 2)
        lower = 1 / (denominator + numerator * lower)
        upper = denominator + numerator / upper
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-15:
            break
    tail = _kernel(a, b, x, y) / fraction
    return 1 - tail if mirrored else tail


@lru_cache(maxsize=4096)
def _beta_log_odds(a: float, b: float, p: float) -> float:
    """ln(x / (1 − x)) at the p quantile. ln p is concave in it, so Newton's method converges from any start."""
    if not (a > 0 and b > 0 and 0 <= p <= 1):
        return math.nan
    if p > 0.5:
        return -_beta_log_odds(b, a, 1 - p)
    if p == 0:
        return -math.inf
    centre = math.log(a / b)
    odds = centre + _normal_quantile(p) * math.sqrt(1 / a + 1 / b)
    for _ in range(100):
        x, y = _logistic(odds), _logistic(-odds)
        reached = _beta_cdf(a, b, x, y)
        if reached == 0:
            odds = (odds + centre) / 2
            continue
        step = math.log(p / reached) * reached / _kernel(a, b, x, y)
        odds += step
        if abs(step) < 1e-10 or odds < -_LARGEST_LOG_ODDS:
            break
    return odds


def _logistic(odds: float) -> float:
    return 1 / (1 + math.exp(-odds)) if odds > 0 else math.exp(odds) / (1 + math.exp(odds))


def _f_tail(df: float, df_residual: float, f: float) -> float:
    if f == math.inf:
        return _beta_cdf(df_residual / 2, df / 2, 0, 1)
    total = df_residual + df * f
    return _beta_cdf(df_residual / 2, df / 2, df_residual / total, df * f / total) if total else math.nan


@_elementwise
def betainc(a: float, b: float, x: float) -> float:
    return _beta_cdf(a, b, x, 1 - x)


@_elementwise
def betaincc(a: float, b: float, x: float) -> float:
    return _beta_cdf(b, a, 1 - x, x)


@_elementwise
def betaincinv(a: float, b: float, p: float) -> float:
    return _logistic(_beta_log_odds(a, b, p))


@_elementwise
def bdtr(k: float, n: float, p: float) -> float:
    """The chance of k successes or fewer in n trials."""
    return 1.0 if k == n else _beta_cdf(n - k, k + 1, 1 - p, p)


@_elementwise
def bdtrc(k: float, n: float, p: float) -> float:
    """The chance of more than k successes in n trials."""
    if k < 0:
        return 1.0
    return 0.0 if k == n else _beta_cdf(k + 1, n - k, p, 1 - p)


fdtrc = _elementwise(_f_tail)


@_elementwise
def chdtrc(df: float, chi_squared: float) -> float:
    """For a whole df, the upper tail is a finite sum of Poisson terms (Abramowitz and Stegun, 26.4.4 and 26.4.5)."""
    x = chi_squared / 2
    if not (df > 0 and x >= 0):
        return math.nan
    if x in (0, math.inf):
        return float(x == 0)
    powers = np.arange(df / 2 - 1, -0.25, -1).tolist()
    terms = math.fsum(_poisson_term(power, x) for power in powers)
    return min(1.0, terms + (math.erfc(math.sqrt(x)) if df % 2 else 0.0))


def _poisson_term(k: float, x: float) -> float:
    """xᵏ e⁻ˣ / k!, in Stirling's form for the same reason as `_kernel`."""
    if k == 0:
        return math.exp(-x)
    return math.exp(k * math.log(x / k) + (k - x) - _stirling_error(k)) / math.sqrt(math.tau * k)


@_elementwise
def stdtr(df: float, t: float) -> float:
    if df == math.inf:
        return float(ndtr(t))
    tail = _f_tail(1, df, t * t) / 2
    return tail if t < 0 else 1 - tail


@_elementwise
def stdtrit(df: float, p: float) -> float:
    """df / (df + t²) has a beta distribution, and its odds are df / t²."""
    if df == math.inf:
        return float(ndtri(p))
    odds = _beta_log_odds(df / 2, 0.5, 2 * min(p, 1 - p))
    return math.copysign(math.sqrt(df) * math.exp(-odds / 2), p - 0.5)


@_elementwise
def ndtr(z: float) -> float:
    return math.erfc(-z / math.sqrt(2)) / 2


@_elementwise
def ndtri(p: float) -> float:
    if 0 < p < 1:
        return _normal_quantile(p)
    return math.copysign(math.inf, p - 0.5) if p in (0, 1) else math.nan
