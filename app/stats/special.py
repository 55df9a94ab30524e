"""Special functions, by SciPy's names. SciPy has no build for the browser, so a published site uses our own.

Nothing else imports scipy.special. A function that is added here is added to special_fallback.py too.
"""

import sys

if sys.platform == "emscripten":
    from .special_fallback import (
        bdtr,
        bdtrc,
        betainc,
        betaincc,
        betaincinv,
        chdtrc,
        fdtrc,
        ndtr,
        ndtri,
        stdtr,
        stdtrit,
    )
else:
    from scipy.special import (
        bdtr,
        bdtrc,
        betainc,
        betaincc,
        betaincinv,
        chdtrc,
        fdtrc,
        ndtr,
        ndtri,
        stdtr,
        stdtrit,
    )

__all__ = [
    "bdtr",
    "bdtrc",
    "betainc",
    "betaincc",
    "betaincinv",
    "chdtrc",
    "fdtrc",
    "ndtr",
    "ndtri",
    "stdtr",
    "stdtrit",
]
