"""Questions that are answered by eye: r, the residual plot and the influential point."""

import numpy as np

from ...explain.numbers import fixed, number, typed
from .plots import scatter, thumbnail
from .question import Choice, Question, analyse, points_of, require
from .seeded_random import Chance


def guess_r(chance: Chance) -> Question:
    band = chance.pick([(0.85, 0.97), (0.68, 0.8), (0.42, 0.55), None])
    x, sign = chance.spread(0, 10, 40), chance.pick([-1, 1])
    if band is None:
        analysis = analyse(x, 50 + sign * 1.6 * ((x - 5) ** 2 - 12) + 2.5 * chance.normal(40))
    else:
        target, slope = chance.between(*band), chance.between(2, 4)
        scatter_sd = slope * x.std() * np.sqrt(1 / target**2 - 1)
        analysis = analyse(x, 70 + sign * slope * (x - 5) + scatter_sd * chance.normal(40))
    fit = analysis.fit
    r = fit.r
    if band is None:
        require(abs(r) < 0.08)
        pattern = "r sees only straight-line trends, and this curve falls as much as it rises."
        wrong = [
            Choice(fixed(chance.between(0.88, 0.96), 2), "Taking any strong pattern for a high r", pattern),
            Choice(
                fixed(sign * 0.55, 2),
                "Reading the right half alone",
                "That half has a trend, but the left half cancels it.",
            ),
            Choice(
                fixed(-chance.between(0.88, 0.96), 2),
                "Taking a bend for a negative r",
                "A negative r means a falling straight-line trend, not a curve.",
            ),
        ]
        why = "y depends strongly on x, but along a curve, so the best straight line is level."
    else:
        require(band[0] <= sign * r <= band[1] and abs(fit.slope) > 1.5)
        direction = "rises" if r > 0 else "falls"
        size = (
            Choice(
                fixed(sign * 0.97, 2),
                "Taking any visible trend for a strong one",
                "An r that near ±1 needs the points to hug a line.",
            )
            if abs(r) < 0.6
            else Choice(
                fixed(sign * 0.15, 2),
                "Taking any scatter for a weak r",
                "An r that near 0 looks like a shapeless cloud.",
            )
        )
        wrong = [
            size,
            Choice(
                fixed(-r, 2),
                "Reversing the sign",
                f"The cloud {direction} from left to right, and r takes the sign of that trend.",
            ),
            Choice(
                fixed(fit.slope, 2),
                "Confusing r with the slope",
                "That is the slope. r has no units and never leaves −1 to 1.",
            ),
        ]
        why = f"The cloud {direction}, which sets the sign. How closely it follows a line sets the size."
    return Question(
        analysis,
        "Here are 40 points.",
        "Which of these is the [[r|correlation r]]?",
        f"r = {fixed(r, 2)}. {why}",
        chance.shuffled([Choice(fixed(r, 2)), *wrong]),
        figure=scatter(analysis, with_line=False),
    )


def match_residuals(chance: Chance) -> Question:
    n, pattern = 36, chance.pick(["curve", "fan", "outlier"])
    x, side, slope = (
        chance.spread(0, 20, n),
        chance.pick([-1, 1]),
        chance.pick([-1, 1]) * chance.between(1.6, 2.4),
    )
    errors = chance.normal(n)
    if pattern == "curve":
        errors += side * 0.12 * (x - 10) ** 2
    elif pattern == "fan":
        errors *= 0.3 + 6 * (0.5 + side * (x - 10) / 20) ** 1.5
    else:
        errors[chance.pick(range(10, 26))] = 13 * side
    analysis = analyse(x, 45 + slope * (x - 10) + errors)
    (x, y), residuals = points_of(analysis), analysis.fit.residuals

    flipped = (
        "Subtracting the wrong way round",
        "A residual is y − ŷ, so a point above the line has a positive one.",
    )
    if pattern == "curve":
        shape, opposite = ("A U", "An arch")[::side]
        why = "The points bend away from the line, so a straight line is the wrong shape."
    elif pattern == "fan":
        narrow, wide = (residuals[:12].std(), residuals[-12:].std())[::side]
        require(wide > 3.5 * narrow)
        shape, opposite = ("A fan that opens to the right", "A fan that opens to the left")[::side]
        flipped = (
            "Putting the wide end on the wrong side",
            "Each residual keeps its point's x, so both plots are wide at the same end.",
        )
        why = "The scatter changes along x, which breaks the assumption of [[equal_variance]]."
    else:
        shape, opposite = ("A band with one point far above", "A band with one point far below")[::side]
        why = "One point lies far from the line. That is an [[outlier]] to look into."
    mirrored = residuals[::-1] if pattern == "fan" else -residuals
    # Evenly spread, so that it cannot happen to have a shape of its own.
    band = np.concatenate([chance.shuffled(chance.spread(-1, 1, 6).tolist()) for _ in range(n // 6)])
    choices = [
        Choice(shape, figure=thumbnail(x, residuals)),
        Choice(opposite, *flipped, thumbnail(x, mirrored)),
        Choice(
            "A rising trend" if slope > 0 else "A falling trend",
            "Leaving the trend in",
            "That is y − ȳ. Residuals are measured from the line, so they never have a straight-line trend.",
            thumbnail(x, y - y.mean()),
        ),
        Choice(
            "A level band with no shape",
            "Expecting residuals always to look random",
            "Least squares removes only the straight-line trend. Any other pattern stays.",
            thumbnail(x, band),
        ),
    ]
    return Question(
        analysis,
        "Here are some points and their least-squares line.",
        "Which is their [[residual_plot]]?",
        f"Picture the line laid level, with each point keeping its height above or below it. {why}",
        chance.shuffled(choices),
        figure=scatter(analysis),
    )


def pick_influential(chance: Chance) -> Question:
    n, slope, side = 22, chance.pick([-1, 1]) * chance.between(0.6, 1), chance.pick([-1, 1])
    # Four points in front of the cloud: influential, remote, outlying, and ordinary.
    x = np.array(
        [side * chance.between(11, 13), -side * chance.between(14, 16), chance.between(-1, 1), -side * 6.5]
    )
    off = np.array(
        [chance.pick([-1, 1]) * chance.between(10, 13), 0, chance.pick([-1, 1]) * chance.between(10, 13), 0]
    )
    off[1] = -off[0] * chance.between(0.1, 0.25)
    x, off = np.concatenate([x, chance.spread(-5, 5, n)]), np.concatenate([off, chance.normal(n)])
    analysis = analyse(20 + x, 30 + slope * x + off)
    fit, influence = analysis.fit, analysis.influence
    cooks, swing = influence.cooks_distance, np.abs(influence.slope_without - fit.slope)
    require(cooks[0] > 1 and cooks[1:].max() < 0.5 and swing[0] > 4 * swing[1:].max())
    require(fit.leverage.argmax() == 1 and np.abs(fit.residuals).argmax() == 2)

    reasons = [
        ("", ""),
        (
            "Confusing leverage with influence",
            "It has the most leverage, but it lies near the line of the others, so it hardly pulls.",
        ),
        (
            "Going by the largest residual",
            "It is farthest from the line, but near the middle of x it lifts or lowers the line without tilting it.",
        ),
        ("Taking the edge of the cloud for influence", "It has modest leverage and follows the trend."),
    ]
    lettered = dict(zip("ABCD", sorted(range(4), key=lambda row: x[row]), strict=True))
    x, y = points_of(analysis)
    choices = []
    for letter, row in lettered.items():
        misconception, feedback = reasons[row]
        without = f"{feedback} Without it the slope is {number(influence.slope_without[row])}."
        choices.append(
            Choice(f"{letter}, at ({typed(x[row])}, {typed(y[row])})", misconception, without if row else "")
        )
    return Question(
        analysis,
        f"The line is fitted to all {fit.n} points. Its slope is {number(fit.slope)}.",
        "Leaving out which one point would change the slope most?",
        f"An [[influential]] point is both far out in x and off the trend of the rest. Without this one the "
        f"slope is {number(influence.slope_without[0])}, and its [[cooks_distance]] is {number(cooks[0])}.",
        choices,
        figure=scatter(analysis, lettered=lettered),
    )
