"""Array types, and the precision that every tolerance is relative to."""

import sys

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

# Values closer than this share of their size differ by rounding alone, as 0.3 and 0.1 + 0.2 do.
ROUNDING = 4 * sys.float_info.epsilon
