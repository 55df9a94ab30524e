"""The QR factorisation, from LAPACK.

numpy's wrappers cost more than a small factorisation does, so a server calls LAPACK through SciPy.
SciPy has no build for the browser, where numpy makes the calls.
"""

import sys

import numpy as np

from .arrays import Floats

if sys.platform == "emscripten":
    factorise = np.linalg.qr
    invert_triangle = np.linalg.inv
else:
    from scipy.linalg import lapack

    def factorise(matrix: Floats) -> tuple[Floats, Floats]:
        """Q, with as many columns as the matrix, and R."""
        columns = matrix.shape[1]
        packed, reflectors, _, _ = lapack.dgeqrf(matrix, lwork=64 * columns)
        r = packed[:columns].copy()
        for row in range(1, columns):
            r[row, :row] = 0.0
        return lapack.dorgqr(packed, reflectors, lwork=64 * columns, overwrite_a=True)[0], r

    def invert_triangle(r: Floats) -> Floats:
        inverse: Floats = lapack.dtrtri(r)[0]
        return inverse
