"""Questions about a fitted line: its slope, a prediction and an interval."""

import numpy as np

from ...explain.analysis import Analysis, with_unit
from ...explain.equation import coefficient_texts, equation
from ...explain.numbers import MINUS, fixed, number, typed
from ...explain.sentences import slope_phrase, step_phrase
from ...sandbox.tabs.inference import interval_text
from ...stats.prediction import predict
from .plots import scatter
from .question import Blank, Choice, Question, WrongNumber, distinct, require
from .seeded_random import Chance
from .studies import STUDIES, Study


def read_slope(chance: Chance) -> Question:
    study = chance.pick(STUDIES)
    analysis = study.sample(chance)
    (x, y), (x_unit, y_unit) = study.names, study.units
    intercept, slope = coefficient_texts(analysis.fit)
    size, way = slope.removeprefix(MINUS), "higher" if analysis.fit.slope > 0 else "lower"
    change, step = slope_phrase(analysis, slope), step_phrase(analysis)
    # Where the slope is near 1, or near 1% of y, a wrong reading would be nearly true.
    require(abs(abs(analysis.fit.slope) - 1) > 0.25 and analysis.summary.f_p_value < 0.001)
    wrong = [
        Choice(
            f"On average, {x} is {size} {x_unit} {way} for each increase of 1 {y_unit} in {y}.",
            "Swapping x and y",
            "The slope is the change in y for each unit of x, and not the other way round.",
        ),
        Choice(
            f"Adding 1 {x_unit} of {x} will cause any {study.case}'s {y} to be {change}.",
            "Reading an average as a cause",
            f"A survey compares different {study.cases}. It does not show what a change would do to any one of them.",
        ),
        Choice(
            f"On average, {y} is {with_unit(intercept, y_unit)} {way} for {step}.",
            "Taking the intercept for the slope",
            f"{intercept} is the fitted y at x = 0. The slope is the number that multiplies x.",
        ),
        Choice(
            f"The correlation between {x} and {y} is {slope}.",
            "Confusing the slope with r",
            f"Here r is {fixed(analysis.fit.r)}. The slope has units, and r has none.",
        ),
    ]
    require(abs(analysis.fit.slope - analysis.fit.r) > 0.15)
    return Question(
        analysis,
        study.introduce(analysis),
        "What does the [[slope]] say?",
        f"The slope compares averages: {study.cases} that differ by one unit of x differ, on average, by {size} {y_unit} in y.",
        chance.shuffled([Choice(f"On average, {y} is {change} for {step}."), *chance.shuffled(wrong)[:3]]),
        figure=scatter(analysis),
        equation=equation(analysis.fit),
    )


def compute_prediction(chance: Chance) -> Question:
    study = chance.pick(STUDIES)
    analysis = study.sample(chance)
    at, fit = _ask_at(chance, study, analysis), analysis.fit
    value = float(predict(fit, [np.array([at])]).fitted[0])
    wrong_numbers = [
        WrongNumber(
            fit.slope * at, "Leaving out the intercept", "That is the slope times x. Add the intercept to it."
        ),
        WrongNumber(
            fit.intercept - fit.slope * at,
            "Reversing the slope's sign",
            "Keep the sign that the slope has in the equation.",
        ),
        WrongNumber(
            fit.slope + fit.intercept * at,
            "Swapping slope and intercept",
            "It is the slope that multiplies x.",
        ),
        WrongNumber(
            (at - fit.intercept) / fit.slope,
            "Solving for x",
            f"{typed(at)} is a value of x. It goes in on the right, and ŷ comes out.",
        ),
    ]
    working = equation(fit).removesuffix("x")
    answer = with_unit(number(value), study.units[1])
    return Question(
        analysis,
        study.introduce(analysis),
        f"What {study.names[1]} does the line predict where {_where(study, at)}?",
        f"{working} × {typed(at)}, which is about {answer}. That x lies within the data, so this is no [[extrapolation]].",
        blank=distinct(Blank("ŷ", value, answer, wrong_numbers, study.units[1])),
        figure=scatter(analysis),
        equation=equation(fit),
    )


def choose_interval(chance: Chance) -> Question:
    study = chance.pick(STUDIES)
    analysis = study.sample(chance)
    at, (_, y), unit = _ask_at(chance, study, analysis), study.names, study.units[1]
    result = predict(analysis.fit, [np.array([at])])

    def span(lower: float, upper: float) -> str:
        return with_unit(f"{number(lower)} to {number(upper)}", unit)

    mean = Choice(f"The confidence interval at that x: {span(result.ci_lower[0], result.ci_upper[0])}")
    single = Choice(f"The prediction interval at that x: {span(result.pi_lower[0], result.pi_upper[0])}")
    if chance.pick([True, False]):
        wanted = f"the {y} of **one more {study.case}**"
        mean.misconception = "Using the interval for the mean on one case"
        mean.feedback = (
            f"That one locates the average. A single {study.case} also scatters around the average."
        )
        why = "A [[prediction_interval]] allows for doubt about the line and for the scatter of one case about it."
    else:
        wanted = f"the **average** {y} of all {study.cases}"
        single.misconception = "Using the interval for one case on the mean"
        single.feedback = "That one adds the scatter of a single case, which an average does not have. It is far wider than 95% needs."
        why = "A [[confidence_interval]] for the mean allows only for doubt about where the line is."
    others = [
        Choice(
            f"The confidence interval for the slope: {interval_text(analysis.summary.coefficients[1])}",
            "Using the slope's interval for y",
            "That one is about how fast y changes with x, not about y at any one x.",
        ),
        Choice(
            f"The range of y in the survey: {span(analysis.fit.low, analysis.fit.high)}",
            "Ignoring x",
            "That range covers every x at once, and has no confidence level.",
        ),
    ]
    return Question(
        analysis,
        study.introduce(analysis),
        f"You want a 95% interval for {wanted} whose {_where(study, at)}. Which is it?",
        why,
        chance.shuffled([mean, single, *others]),
        figure=scatter(analysis),
    )


def _ask_at(chance: Chance, study: Study, analysis: Analysis) -> float:
    """A whole number well inside the data, at which the sandbox will open."""
    low, high = study.x_range
    at = float(round(low + (high - low) * chance.between(0.25, 0.85)))
    analysis.scene.query.at, analysis.scene.tab = [at], "predict"
    return at


def _where(study: Study, at: float) -> str:
    return f"{study.names[0]} is {typed(at)}\N{NO-BREAK SPACE}{study.units[0]}"
