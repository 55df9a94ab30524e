"""A scene for each kind of model, for each state without a whole answer, and one full of hostile text."""

import numpy as np

from tests.support.scenes import CONCRETE, column, scene_of

_random = np.random.default_rng(5)
N = 30
X = _random.uniform(1, 9, N).round(2).tolist()
W = _random.uniform(20, 60, N).round(1).tolist()
Y = (3 + 1.4 * np.array(X) + 0.1 * np.array(W) + _random.normal(0, 1, N)).round(2).tolist()
YEARS = list(range(1991, 1991 + N))
DAYS = [20_000 + 3 * i for i in range(N)]
BARS = _random.uniform(0.3, 2, N).round(2).tolist()
KINDS = ["oak", "Ash", "elm"] * (N // 3)

MARKUP = '<img src=x onerror="document.title=1">'
HOSTILE = [
    MARKUP, "=1+1", "a\"b'c", "`ls`", "back\\slash\\", "two\nlines\r\nprint(1/0); stop()", '"""', "{{ 7*7 }} {0} %s",
    "</style></script><b>", "nul\x00 \u202e \u2028 é 雪 🙂", "# -*- coding: utf-7 -*-", "-2+3", " @SUM(A1)",
]  # fmt: skip


def table(*columns, **more):
    """The last column is y, and the others are predictors."""
    roles = {"x": list(range(len(columns) - 1)), "y": len(columns) - 1}
    return {"version": 1, "columns": list(columns)} | roles | more


def gaps(values, *rows):
    return [None if row in rows else value for row, value in enumerate(values)]


def _several(**more):
    return table(
        column("x", X), column("kind", KINDS, baseline="elm"), column("w", W), column("y", Y), **more
    )


def _weighted(kind, values=BARS, new=0.4, across=X, **more):
    weighting = {"column": 2, "kind": kind, "new": new}
    return table(
        column("x", across), column("y", Y), column("weight", values), x=[0], y=1, weighting=weighting, **more
    )


def _computed_weights(formula, kind, **more):
    """The columns are x, kind, w, y, the weights, and ln(x)·w."""
    columns = [column("x", X), column("kind", KINDS), column("w", W), column("y", Y)]
    columns += [column("u", [], formula=formula), column("ln(x)*w", [], formula=["ln", "(", 0, ")", "*", 2])]
    return {"version": 1, "columns": columns, "y": 3, "weighting": {"column": 4, "kind": kind}} | more


MODELS = {
    "weights from x": _computed_weights(["1", "/", 0, "^", "2"], "weights", model={"x_transform": "log"}),
    "weights from x, none at the prediction": _computed_weights(["1", "/", 0], "weights", query={"at": [-2]}),
    "bars from y, log": _computed_weights(["sqrt", "(", 3, ")"], "sigma", model={"y_transform": "log"}),
    "bars from y, constant": _computed_weights(["0.05", "*", 3], "relative_sigma", model={"degree": 0}),
    "bars from another column, strips": _computed_weights([2, "/", "40"], "sigma", x=[1]),
    "computed, grouped and weighted": _computed_weights(
        ["1", "/", 5], "weights", x=[5, 1, 0], interactions=[[5, 1]], excluded=[4], model={"degree": 2}
    ),
    "error bars": _weighted("sigma"),
    "error bars, cubic in years": _weighted("sigma", across=YEARS, model={"degree": 3}),
    "error bars, constant": _weighted("sigma", model={"degree": 0}),
    **{f"error bars, {name}": _weighted("sigma", model={"y_transform": name}) for name in ("log", "log10", "sqrt")},
    "relative bars, reciprocal": _weighted("relative_sigma", new=None, model={"y_transform": "reciprocal"}),
    "relative bars, origin": _weighted("relative_sigma", model={"through_origin": True}),
    "weights, with gaps": _weighted("weights", [0, None, *BARS[2:]], excluded=[5], model={"y_transform": "log"}),
    "constant": scene_of(X, Y, model={"degree": 0}),
    "line": scene_of(*CONCRETE),
    "level and prediction": scene_of(X, Y, model={"level": 0.9}, query={"at": [12.5]}),
    "origin": scene_of(X, Y, model={"through_origin": True}),
    "origin, one x": scene_of([4] * N, Y, model={"through_origin": True}),
    "cubic": scene_of(X, Y, model={"degree": 3}),
    "degree 2 in years": scene_of(YEARS, Y, model={"degree": 2}),
    "degree 10 in years": scene_of(YEARS, Y, model={"degree": 10}, query={"at": [2003.5]}),
    "degree 6 in years, origin": scene_of(YEARS, Y, model={"degree": 6, "through_origin": True}),
    "degree 5 below zero": scene_of([-year for year in YEARS], Y, model={"degree": 5}),
    "tiny x": scene_of([x * 1e-14 for x in X], Y),
    "huge x": scene_of([1.7e12 + 1000 * x for x in X], Y),
    "log, log": scene_of(X, Y, model={"x_transform": "log", "y_transform": "log"}),
    "log10, sqrt": scene_of(X, Y, model={"x_transform": "log10", "y_transform": "sqrt"}, query={"at": [0.001]}),
    "sqrt, log10": scene_of(X, Y, model={"x_transform": "sqrt", "y_transform": "log10", "degree": 2}),
    "reciprocals": scene_of(X, Y, model={"x_transform": "reciprocal", "y_transform": "reciprocal"}),
    "unbounded reciprocal": scene_of(X, [-y for y in Y], model={"y_transform": "reciprocal"}, query={"at": [13]}),
    "missing and excluded": scene_of(gaps([0, *X[1:]], 3), gaps(Y, 7), excluded=[7, 0, 12], model={"x_transform": "log"}),
    "several, with text": _several(query={"at": [4, "oak", None]}),
    "a slope each": _several(interactions=[[1, 0]], query={"at": [4, "oak", None]}),
    "two interactions, origin": _several(interactions=[[0, 1], [0, 2]], model={"through_origin": True}),
    **{
        f"a curve in years each, degree {degree}": table(
            column("kind", KINDS), column("year", YEARS), column("w", W), column("y", Y),
            interactions=[[0, 1], [1, 2]], model={"degree": degree, "through_origin": origin},
        )
        for degree, origin in ((3, False), (2, True))
    },
    "two texts, origin": table(
        column("kind", KINDS), column("site", ["hill", "shore"] * (N // 2)), column("y", Y),
        interactions=[[0, 1]], model={"through_origin": True},
    ),
    "repeats": scene_of([round(x) for x in X], Y),
    "repeats in groups, error bars": table(
        column("x", [round(x / 3) for x in X]), column("kind", KINDS), column("u", BARS), column("y", Y),
        x=[0, 1], interactions=[[0, 1]], weighting={"column": 2, "new": 1},
    ),
    "several, origin": _several(model={"through_origin": True}),
    "text alone, origin": table(column("kind", KINDS), column("y", Y), model={"through_origin": True}),
    "several, degree 7": _several(model={"degree": 7, "x_transform": "log"}),
    "long columns": table(
        column("day", gaps(DAYS * 41, 700), kind="date"), column("kind", KINDS * 41), column("y", Y * 41),
        excluded=list(range(550)),
    ),
    "text alone": table(column("kind", gaps(["", *KINDS[1:]], 4)), column("y", Y), excluded=[9]),
    "dates": table(column("day", gaps(DAYS, 2), kind="date"), column("y", Y), model={"degree": 4}),
    "times": table(column("time", [20_000 + i / 24 for i in range(N)], kind="date"), column("y", Y)),
    "dates as y": table(column("x", X), column("day", DAYS, kind="date")),
    "awkward names": table(
        column("if", X), column("", W), column("2 np", YEARS), column("if", [x * w for x, w in zip(X, W, strict=True)]),
        column("雪", Y),
    ),
    "hostile": table(
        column(HOSTILE[5], X, unit=MARKUP), column("=1+1", (HOSTILE * 3)[:N], baseline=HOSTILE[5]), column(MARKUP, Y),
        title=HOSTILE[10] + HOSTILE[8], source="\n".join(HOSTILE), colour=1, excluded=[0], measured=True,
        changes={"edited": [{"row": 1, "was": [1, HOSTILE[8], 2]}]}, query={"at": [3, HOSTILE[4]]}, tab="predict",
    ),
}  # fmt: skip

DEGENERATE = {
    "two points with error bars": table(
        column("x", [1, 2]),
        column("y", [3, 5]),
        column("u", [1, 2]),
        x=[0],
        y=1,
        weighting={"column": 2, "new": 1},
    ),
    "no points": scene_of([], []),
    "one x": scene_of([1, 1, 1], [1, 2, 3]),
    "two points": scene_of([1, 2], [3, 5]),
    "three points": scene_of([1, 2, 3], [3, 5, 4]),
    "flat": scene_of([1, 2, 3], [5, 5, 5]),
    "exact in years": scene_of(YEARS, [(year - 2000) ** 2 for year in YEARS], model={"degree": 2}),
    "exact reciprocal": scene_of([1, 2, 4], [1, 0.5, 0.25], model={"y_transform": "reciprocal"}),
    "leverage 1": scene_of([1, 1, 1, 5], [1, 2, 3, 9]),
    "exact but one": scene_of([1, 2, 3, 4, 5], [2, 4, 9, 8, 10]),
    "log of 0": scene_of([0, 1, 2], [1, 2, 4], model={"x_transform": "log"}),
    "prediction outside the domain": scene_of(X, Y, model={"x_transform": "log"}, query={"at": [-1]}),
    "y on itself": scene_of(X, Y) | {"x": [1]},
    "all excluded": scene_of([1, 2], [3, 5], excluded=[0, 1]),
}
