"""A straight-line fit with one more point, for every position on a grid, from closed forms."""

import math
from dataclasses import dataclass

import numpy as np

from .arrays import ROUNDING, Floats
from .fit import Fit
from .inference import t_critical


@dataclass(frozen=True)
class Effects:
    """The enlarged fit. Arrays have a row for each v and a column for each u, and NaN where undefined."""

    slope: Floats
    r: Floats
    cooks_distance: Floats  # of the new point
    t: Floats
    t_critical: float


def effect_of_adding(others: Fit, u: Floats, v: Floats, weight: Floats | float = 1.0) -> Effects:
    """`u` and `v` are on the fitted scales, and `weight` is the point's own, or one for each place.

    A point of weight w at d = u − ū and e above the line, with k = w n / (n + w) and h₀ = w (1/n + d²/Sxx),
    adds k d² to Sxx, k d e / (the new Sxx) to the slope, and w e² / (1 + h₀) to SSE. n is the others' total weight.
    """
    others.problem.require_line("The influence map", takes_weights=True)
    n, df, w = others.total_weight, others.df + 1, np.asarray(weight)
    root_sxx = 1 / math.hypot(*others.covariance_root[-1])
    known = others.problem.known_errors

    with np.errstate(all="ignore"):
        root_k = np.sqrt(n / (n / w + 1))
        across = u - others.design.axes[0].centre
        height = v[:, None] - others.at([u])
        leverage = w * others.leverage_at([u])
        if others.exact:
            # Rounding in the line grows with distance, and must not be counted as scatter.
            noise = others.noise * np.sqrt(1 + leverage) + ROUNDING * np.abs(v)[:, None]
            height[np.abs(height) <= noise] = 0.0

        new_root_sxx = np.hypot(root_sxx, root_k * across)
        slope = others.slope + height * (root_k**2 * across / new_root_sxx / new_root_sxx)
        sse = others.sse + w * height**2 / (1 + leverage)
        explained = slope * new_root_sxx
        residual_sd = np.sqrt(np.where(sse > 0, sse, np.nan) / df)
        surfaces = (
            slope,
            np.clip(explained / np.sqrt(explained**2 + sse), -1.0, 1.0),
            w * (height / residual_sd) ** 2 * (leverage / (1 + leverage) / 2),
            explained if known else explained / residual_sd,
        )
    slope, r, cooks_distance, t = (np.where(np.isfinite(values), values, np.nan) for values in surfaces)
    return Effects(
        slope, r, cooks_distance, t, t_critical(math.inf if known else df, others.problem.model.level)
    )
