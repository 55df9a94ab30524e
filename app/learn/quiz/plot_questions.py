"""Questions that are answered by eye: r, the residual plot and the influential point."""

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.numbers import fixed, number, typed
from ...explain.ranges import Span
from ...stats.arrays import Floats
from .plots import scatter, thumbnail
from .question import Choice, Question, analyse, points_of, require, wrong_choice
from .seeded_random import SeededRandom

# For each pattern, the residual plot's shape when `side` is 1 and when it is −1.
_SHAPES = {
    "curve": {1: "A U", -1: "An arch"},
    "fan": {1: "A fan that opens to the right", -1: "A fan that opens to the left"},
    "outlier": {1: "A band with one point far above", -1: "A band with one point far below"},
}
_MEANINGS = {
    "curve": "The points bend away from the line, so a straight line is the wrong shape.",
    "fan": "The scatter changes along x, which breaks the assumption of [[equal_variance]].",
    "outlier": "One point lies far from the line. That is an [[outlier]] to look into.",
}
# In `pick_influential`, row 0 is the answer, and each of these rows tempts for a reason.
_TEMPTING_ROWS = {
    1: "Confusing leverage with influence",
    2: "Going by the largest residual",
    3: "Taking the edge of the cloud for influence",
}


def guess_r(random: SeededRandom) -> Question:
    band = random.pick([(0.85, 0.97), (0.68, 0.8), (0.42, 0.55), None])
    x, sign = random.spread(0, 10, 40), random.pick([-1, 1])
    return _r_of_trend(random, x, sign, band) if band else _r_of_curve(random, x, sign)


def _r_of_curve(random: SeededRandom, x: Floats, sign: int) -> Question:
    analysis = analyse(x, 50 + sign * 1.6 * ((x - 5) ** 2 - 12) + 2.5 * random.normal(40))
    require(abs(analysis.fit.r) < 0.08)
    wrong = [
        wrong_choice(fixed(random.between(0.88, 0.96), 2), "Taking any strong pattern for a high r"),
        wrong_choice(fixed(sign * 0.55, 2), "Reading the right half alone"),
        wrong_choice(fixed(-random.between(0.88, 0.96), 2), "Taking a bend for a negative r"),
    ]
    why = "y depends strongly on x, but along a curve, so the best straight line is level."
    return _which_r(random, analysis, wrong, why)


def _r_of_trend(random: SeededRandom, x: Floats, sign: int, band: Span) -> Question:
    target, slope = random.between(*band), random.between(2, 4)
    scatter_sd = slope * x.std() * np.sqrt(1 / target**2 - 1)
    analysis = analyse(x, 70 + sign * slope * (x - 5) + scatter_sd * random.normal(40))
    fit, direction = analysis.fit, "rises" if sign > 0 else "falls"
    require(band[0] <= sign * fit.r <= band[1] and abs(fit.slope) > 1.5)
    wrong = [
        wrong_choice(fixed(sign * 0.97, 2), "Taking any visible trend for a strong one")
        if abs(fit.r) < 0.6
        else wrong_choice(fixed(sign * 0.15, 2), "Taking any scatter for a weak r"),
        wrong_choice(fixed(-fit.r, 2), "Reversing the sign", direction=direction),
        wrong_choice(fixed(fit.slope, 2), "Confusing r with the slope"),
    ]
    why = f"The cloud {direction}, which sets the sign. How closely it follows a line sets the size."
    return _which_r(random, analysis, wrong, why)


def _which_r(random: SeededRandom, analysis: Analysis, wrong: list[Choice], why: str) -> Question:
    # r is judged by eye here, so it has fewer decimals than elsewhere.
    r = fixed(analysis.fit.r, 2)
    return Question(
        analysis,
        "Here are 40 points.",
        "Which of these is the [[r|correlation r]]?",
        f"r = {r}. {why}",
        random.shuffled([Choice(r), *wrong]),
        figure=scatter(analysis, with_line=False),
    )


def match_residuals(random: SeededRandom) -> Question:
    n, pattern = 36, random.pick(["curve", "fan", "outlier"])
    x, side = random.spread(0, 20, n), random.pick([-1, 1])
    slope = random.pick([-1, 1]) * random.between(1.6, 2.4)
    errors = random.normal(n)
    if pattern == "curve":
        errors += side * 0.12 * (x - 10) ** 2
    elif pattern == "fan":
        errors *= 0.3 + 6 * (0.5 + side * (x - 10) / 20) ** 1.5
    else:
        errors[random.pick(range(10, 26))] = 13 * side
    analysis = analyse(x, 45 + slope * (x - 10) + errors)
    (x, y), residuals = points_of(analysis), analysis.fit.residuals

    mirrored, mistake = -residuals, "Subtracting the wrong way round"
    if pattern == "fan":
        left, right = residuals[:12].std(), residuals[-12:].std()
        require(right > 3.5 * left if side > 0 else left > 3.5 * right)
        mirrored, mistake = residuals[::-1], "Putting the wide end on the wrong side"
    # Evenly spread, so that it cannot happen to have a shape of its own.
    band = np.concatenate([random.shuffled(random.spread(-1, 1, 6).tolist()) for _ in range(n // 6)])
    trend = "A rising trend" if slope > 0 else "A falling trend"
    choices = [
        Choice(_SHAPES[pattern][side], figure=thumbnail(x, residuals)),
        wrong_choice(_SHAPES[pattern][-side], mistake, thumbnail(x, mirrored)),
        wrong_choice(trend, "Leaving the trend in", thumbnail(x, y - y.mean())),
        wrong_choice(
            "A level band with no shape", "Expecting residuals always to look random", thumbnail(x, band)
        ),
    ]
    return Question(
        analysis,
        "Here are some points and their least-squares line.",
        "Which is their [[residual_plot]]?",
        f"Picture the line laid level, with each point keeping its height above or below it. {_MEANINGS[pattern]}",
        random.shuffled(choices),
        figure=scatter(analysis),
    )


def four_kinds_of_point(random: SeededRandom) -> Analysis:
    """Data whose first four rows are influential, far out in x, far from the line, and ordinary."""
    n, slope, side = 22, random.pick([-1, 1]) * random.between(0.6, 1), random.pick([-1, 1])
    four_x = [
        side * random.between(11, 13),
        -side * random.between(14, 16),
        random.between(-1, 1),
        -side * 6.5,
    ]
    first, third = (random.pick([-1, 1]) * random.between(10, 13) for _ in range(2))
    four_errors = [first, -first * random.between(0.1, 0.25), third, 0]
    x = np.concatenate([four_x, random.spread(-5, 5, n)])
    errors = np.concatenate([four_errors, random.normal(n)])
    analysis = analyse(20 + x, 30 + slope * x + errors)
    fit, influence = analysis.fit, analysis.influence
    cooks, swing = influence.cooks_distance, np.abs(influence.slope_without - fit.slope)
    require(cooks[0] > 1 and cooks[1:].max() < 0.5 and swing[0] > 4 * swing[1:].max())
    require(fit.leverage.argmax() == 1 and np.abs(fit.residuals).argmax() == 2)
    return analysis


def pick_influential(random: SeededRandom) -> Question:
    analysis = four_kinds_of_point(random)
    fit, influence = analysis.fit, analysis.influence
    cooks, (x, y) = influence.cooks_distance, points_of(analysis)
    lettered = dict(zip("ABCD", sorted(range(4), key=lambda row: x[row]), strict=True))
    choices = []
    for letter, row in lettered.items():
        text, without = (
            f"{letter}, at ({typed(x[row])}, {typed(y[row])})",
            number(influence.slope_without[row]),
        )
        choices.append(wrong_choice(text, _TEMPTING_ROWS[row], slope=without) if row else Choice(text))
    return Question(
        analysis,
        f"The line is fitted to all {fit.n} points. Its slope is {number(fit.slope)}.",
        "Leaving out which one point would change the slope most?",
        f"An [[influential]] point is both far out in x and off the trend of the rest. Without this one the "
        f"slope is {number(influence.slope_without[0])}, and its [[cooks_distance]] is {statistics.of_point(cooks[0], 'cooks_distance', fit)}.",
        choices,
        figure=scatter(analysis, lettered=lettered),
    )
