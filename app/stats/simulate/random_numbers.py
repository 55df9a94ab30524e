"""Random numbers addressed by seed and sample, so that any part of a run can be drawn alone.

Only PCG64's raw stream is used. numpy promises to keep that, but not its distributions' algorithms,
and a stored link has to repeat its run.
"""

import numpy as np

from .. import special
from ..arrays import Floats


def uniforms(seed: int, samples: range, width: int) -> Floats:
    """A row of `width` numbers strictly between 0 and 1 for each sample."""
    stream = np.random.PCG64(seed)
    stream.advance(samples.start * width)
    bits = stream.random_raw(len(samples) * width).reshape(len(samples), width)
    return ((bits >> 12).view(np.int64) + 0.5) * 2.0**-52


def normals(seed: int, samples: range, width: int) -> Floats:
    return special.ndtri(uniforms(seed, samples, width))
