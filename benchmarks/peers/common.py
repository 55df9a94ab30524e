"""The work that every peer does: the same points, the same fit, the same readout."""

import os
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import stats

N = int(os.environ.get("N", "30"))
PORT = int(os.environ.get("PORT", "8050"))
RANGE = (0, 20)
FAR_POINT = (18, 10)

Floats = NDArray[np.float64]

# Turns a drag anywhere on #stage into grid coordinates, for frameworks with no point dragging.
DRAG_JS = """
document.addEventListener("pointermove", (event) => {
  const stage = document.getElementById("stage");
  if (!stage || !event.buttons) return;
  const box = stage.getBoundingClientRect();
  send([20 * (event.clientX - box.left) / box.width, 20 * (box.bottom - event.clientY) / box.height]);
}, true);
"""


class Result(NamedTuple):
    ends: list[float]  # the line's height at each end of RANGE
    residuals: Floats
    text: str


def points(n: int = N, outlier: Sequence[float] = FAR_POINT) -> tuple[Floats, Floats]:
    """A noisy line whose last point is the dragged outlier."""
    rng = np.random.default_rng(0)
    x = rng.uniform(1, 10, n)
    y = 2.7 + 1.1 * x + rng.normal(0, 0.8, n)
    x[-1], y[-1] = outlier
    return x, y


def fit(x: Floats, y: Floats) -> Result:
    line = stats.linregress(x, y)
    ends = [float(line.intercept + line.slope * edge) for edge in RANGE]
    text = f"slope {line.slope:.8f} r {line.rvalue:.4f} R² {line.rvalue**2:.4f}"
    return Result(ends, y - line.intercept - line.slope * x, text)
