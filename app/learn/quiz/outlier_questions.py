"""Questions on one unusual point: what it does to the fit, what kind it is, and what to do about it."""

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis
from ...explain.numbers import fixed, number, typed
from .plots import scatter
from .question import Choice, Question, analyse, points_of, require, wrong_choice
from .seeded_random import SeededRandom
from .studies import STUDIES

# In every question here, the point that is asked about is row 0.
_RINGED = {"A": 0}

_REMOVALS = {
    "flattens": "The line gets steeper, and r moves nearer to {one}.",
    "makes the trend": "The line gets flatter, and r moves nearer to 0.",
    "on the trend": "The slope hardly changes, and r moves nearer to 0.",
    "in the middle": "The slope hardly changes, and r moves nearer to {one}.",
}
_WHY_REMOVAL = {
    "flattens": "A is far out in x and off the trend, so it pulls the line flat and loosens the pattern.",
    "makes the trend": "The other points are a cloud with little trend. A alone makes the slope and r look strong.",
    "on the trend": "A agrees with the others, so it does not tilt the line. It widens the range of x, which strengthens r.",
    "in the middle": "Near the middle of x, A cannot tilt the line. Its large [[residual]] still weakens r.",
}
# By what A does, the misconception behind each wrong choice.
_REMOVAL_MISTAKES = {
    "flattens": {
        "makes the trend": "Reversing the point's pull",
        "on the trend": "Expecting one point not to matter",
        "in the middle": "Expecting the slope to resist an outlier",
    },
    "makes the trend": {
        "flattens": "Reversing the point's pull",
        "on the trend": "Expecting the slope to resist an outlier",
        "in the middle": "Expecting every unusual point to weaken r",
    },
    "on the trend": {
        "flattens": "Taking any far point for an influential one",
        "makes the trend": "Expecting the slope to follow r",
        "in the middle": "Expecting every unusual point to weaken r",
    },
    "in the middle": {
        "flattens": "Expecting every outlier to tilt the line",
        "makes the trend": "Expecting fewer points to mean a weaker trend",
        "on the trend": "Reversing the effect on r",
    },
}


def remove_outlier(random: SeededRandom) -> Question:
    kind = random.pick(list(_REMOVALS))
    analysis = _with_one_point(random, kind)
    fit, without = analysis.fit, _without_a(analysis).fit
    steepening, strengthening = without.slope / fit.slope, abs(without.r) - abs(fit.r)
    same_slope = abs(steepening - 1) < 0.04
    clear = {
        "flattens": steepening > 1.8 and strengthening > 0.2,
        "makes the trend": 0 < steepening < 0.4 and strengthening < -0.4,
        "on the trend": same_slope and strengthening < -0.1,
        "in the middle": same_slope and strengthening > 0.15,
    }
    require(clear[kind])
    texts = {name: text.format(one="1" if fit.r > 0 else "−1") for name, text in _REMOVALS.items()}
    wrong = [wrong_choice(texts[name], mistake) for name, mistake in _REMOVAL_MISTAKES[kind].items()]
    return Question(
        analysis,
        f"{_introduce(analysis)} Its slope is {number(fit.slope)}, and r = {fixed(fit.r, 2)}.",
        "What happens if A is left out?",
        f"{_WHY_REMOVAL[kind]} Without it the slope is {number(without.slope)}, and r = {fixed(without.r, 2)}.",
        random.shuffled([Choice(texts[kind]), *wrong]),
        figure=scatter(analysis, lettered=_RINGED),
    )


_DESCRIPTIONS = {
    "flattens": "It has high leverage, and it is influential.",
    "on the trend": "It has high leverage, but it is not influential.",
    "in the middle": "It has low leverage and a large residual, and it is not influential.",
    "impossible": "It has low leverage, but it is influential.",
}
_DESCRIPTION_MISTAKES = {
    "flattens": {
        "on the trend": "Judging influence by the fitted line",
        "in the middle": "Measuring leverage in y",
        "impossible": "Measuring leverage in y",
    },
    "on the trend": {
        "flattens": "Taking any far point for an influential one",
        "in the middle": "Taking any far point for a large residual",
        "impossible": "Swapping leverage and influence",
    },
    "in the middle": {
        "flattens": "Measuring leverage in y",
        "on the trend": "Measuring leverage in y",
        "impossible": "Expecting every outlier to tilt the line",
    },
}


def leverage_or_influence(random: SeededRandom) -> Question:
    kind = random.pick(list(_DESCRIPTION_MISTAKES))
    analysis = _with_one_point(random, kind)
    fit, influence = analysis.fit, analysis.influence
    leverage, cooks, limit = fit.leverage[0], influence.cooks_distance[0], influence.leverage_limit
    require(leverage < limit / 2 if kind == "in the middle" else leverage > 2 * limit)
    require(cooks > 2 if kind == "flattens" else cooks < 0.45)
    wrong = [wrong_choice(_DESCRIPTIONS[name], it) for name, it in _DESCRIPTION_MISTAKES[kind].items()]
    return Question(
        analysis,
        _introduce(analysis),
        "Which describes A?",
        "[[leverage|Leverage]] is being far out in x, and [[influential|influence]] is changing the fit. "
        f"A's leverage is {statistics.of_point(leverage, 'leverage', fit)}, and over {fixed(limit)} is high. "
        f"Its [[cooks_distance]] is {statistics.of_point(cooks, 'cooks_distance', fit)}, and over 1 is influential. "
        f"Without it the slope goes from {number(fit.slope)} to {number(influence.slope_without[0])}.",
        random.shuffled([Choice(_DESCRIPTIONS[kind]), *wrong]),
        figure=scatter(analysis, lettered=_RINGED),
    )


def _with_one_point(random: SeededRandom, kind: str) -> Analysis:
    """A cloud, and a first row that does what `kind` says."""
    n, side = random.pick(range(20, 27)), random.pick([-1, 1])
    slope = random.pick([-1, 1]) * random.between(1.2, 2)
    x = random.spread(-5, 5, n)
    # The point's x, and heights as multiples of the slope.
    far = side * random.between(15, 19)
    if kind == "flattens":
        at, height, cloud = far, far * random.between(-0.1, 0.3), x + 1.1 * random.normal(n)
    elif kind == "makes the trend":
        at, height, cloud = far, far, 0.1 * x + 1.6 * random.normal(n)
    elif kind == "on the trend":
        cloud = x + 3 * random.normal(n)
        trend = analyse(x, cloud).fit
        at, height = far, trend.intercept + trend.slope * far + random.between(-0.8, 0.8)
    else:
        at, height, cloud = (
            random.between(-0.3, 0.3),
            side * random.between(12, 15),
            x + 1.2 * random.normal(n),
        )
    return analyse(25 + np.append(at, x), 60 + slope * np.append(height, cloud))


def _without_a(analysis: Analysis) -> Analysis:
    x, y = points_of(analysis)
    return analyse(x[1:], y[1:])


def _introduce(analysis: Analysis) -> str:
    x, y = points_of(analysis)
    return (
        f"The line is fitted to all {analysis.fit.n} points, including A at ({typed(x[0])}, {typed(y[0])})."
    )


_ACTIONS = {
    "correct": "Correct the value, refit, and note the correction.",
    "exclude": "Leave it out, and report that you did and why.",
    "both": "Keep it, and report the fit both with and without it.",
    "hide": "Leave it out without comment, because the line then fits better.",
}
_FINDINGS = {
    "correct": "The field notes show that its {y} was typed in wrongly, and they give the true value.",
    "exclude": "The field notes show that the instrument failed on that {case}. It cannot be measured again.",
    "both": "You check the field notes and the instrument, and find nothing wrong.",
}
_ACTION_MISTAKES = {
    "correct": {"exclude": "Dropping a value that can be corrected", "both": "Keeping a known mistake"},
    "exclude": {"correct": "Making up a value", "both": "Keeping a known mistake"},
    "both": {"correct": "Making up a value", "exclude": "Dropping a point for being unusual"},
}


def handle_outlier(random: SeededRandom) -> Question:
    study, finding = random.pick(STUDIES), random.pick(list(_FINDINGS))
    x, y = (values.copy() for values in points_of(study.sample(random)))
    y[0] += study.scatter * random.between(8, 11)
    analysis = analyse(x, y, study.names, study.units)
    require(analysis.influence.outlier[0])
    mistakes = _ACTION_MISTAKES[finding] | {"hide": "Choosing data to suit the line"}
    wrong = [wrong_choice(_ACTIONS[name], mistake) for name, mistake in mistakes.items()]
    found = _FINDINGS[finding].format(y=study.names[1], case=study.case)
    return Question(
        analysis,
        f"{study.introduce(analysis)} Point A is an [[outlier]]. {found}",
        "What should you do with A?",
        "The cause decides, and the size of the residual does not. Correct a mistake if you can. If you cannot, "
        "leave the point out and say so. With no known fault, show the result both ways.",
        random.shuffled([Choice(_ACTIONS[finding]), *wrong]),
        figure=scatter(analysis, lettered=_RINGED),
    )
