"""Questions about a fitted line: its slope, a prediction, a residual and an interval."""

import numpy as np

from ...explain import statistics
from ...explain.analysis import Analysis, with_unit
from ...explain.equation import coefficient_texts, equation, line_text
from ...explain.numbers import MINUS, fixed, number, typed
from ...explain.sentences import slope_phrase, step_phrase
from ...explain.statistics import interval_text
from ...stats.prediction import predict
from .plots import scatter
from .question import Blank, Choice, Question, as_printed, points_of, require, wrong_choice, wrong_number
from .seeded_random import SeededRandom
from .studies import STUDIES, Study


def read_slope(random: SeededRandom) -> Question:
    study = random.pick(STUDIES)
    analysis = study.sample(random)
    (x, y), (x_unit, y_unit) = study.names, study.units
    intercept, slope = coefficient_texts(analysis.fit)
    size, way = slope.removeprefix(MINUS), "higher" if analysis.fit.slope > 0 else "lower"
    change, step = slope_phrase(analysis, slope), step_phrase(analysis)
    # Where the slope is near 1, or near 1% of y, a wrong reading would be nearly true.
    require(abs(abs(analysis.fit.slope) - 1) > 0.25 and analysis.summary.f_p_value < 0.001)
    require(abs(analysis.fit.slope - analysis.fit.r) > 0.15)
    swapped = f"On average, {x} is {size} {x_unit} {way} for each increase of 1 {y_unit} in {y}."
    causal = f"Adding 1 {x_unit} of {x} will cause any {study.case}'s {y} to be {change}."
    by_intercept = f"On average, {y} is {with_unit(intercept, y_unit)} {way} for {step}."
    as_r = f"The correlation between {x} and {y} is {slope}."
    wrong = [
        wrong_choice(swapped, "Swapping x and y"),
        wrong_choice(causal, "Reading an average as a cause", cases=study.cases),
        wrong_choice(by_intercept, "Taking the intercept for the slope", intercept=intercept),
        wrong_choice(as_r, "Confusing the slope with r", r=statistics.of_fit(analysis.fit, "r")),
    ]
    return Question(
        analysis,
        study.introduce(analysis),
        "What does the [[slope]] say?",
        f"The slope compares averages: {study.cases} that differ by one unit of x differ, on average, by {size} {y_unit} in y.",
        random.shuffled([Choice(f"On average, {y} is {change} for {step}."), *random.shuffled(wrong)[:3]]),
        figure=scatter(analysis),
        equation=equation(analysis.fit),
    )


def compute_prediction(random: SeededRandom) -> Question:
    study = random.pick(STUDIES)
    analysis = study.sample(random)
    at, fit = _ask_at(random, study, analysis), analysis.fit
    value = float(predict(fit, [np.array([at])]).fitted[0])
    wrong = [
        wrong_number(fit.slope * at, "Leaving out the intercept"),
        wrong_number(fit.intercept - fit.slope * at, "Reversing the slope's sign"),
        wrong_number(fit.slope + fit.intercept * at, "Swapping slope and intercept"),
        wrong_number((at - fit.intercept) / fit.slope, "Solving for x", at=typed(at)),
    ]
    intercept, slope = coefficient_texts(fit)
    working = line_text("ŷ", intercept, slope, f" × {typed(at)}")
    answer = with_unit(number(value), study.units[1])
    worked = [as_printed(intercept) + as_printed(slope) * at]
    return Question(
        analysis,
        study.introduce(analysis),
        f"What {study.names[1]} does the line predict where {_where(study, at)}?",
        f"{working}, which is about {answer}. That x lies within the data, so this is no [[extrapolation]].",
        blank=Blank("ŷ", value, answer, wrong, study.units[1], worked=worked),
        figure=scatter(analysis),
        equation=equation(fit),
    )


def compute_residual(random: SeededRandom) -> Question:
    study = random.pick(STUDIES)
    analysis = study.sample(random, noisiness=1.5)
    fit, unit, row = analysis.fit, study.units[1], random.pick(range(analysis.fit.n))
    x, y = (float(values[row]) for values in points_of(analysis))
    residual = float(fit.residuals[row])
    intercept, slope = coefficient_texts(fit)
    fitted = as_printed(intercept) + as_printed(slope) * x
    # Rounding ŷ to three digits must move the residual by only a few percent.
    require(abs(residual) > 2 and fitted < 100)
    wrong = [
        wrong_number(-residual, "Subtracting the wrong way round"),
        wrong_number(y - residual, "Giving the fitted value"),
        wrong_number(y - float(fit.v.mean()), "Measuring from the mean"),
    ]
    worked = [y - fitted, y - round(fitted, 1), y - round(fitted, 2)]
    answer = with_unit(fixed(worked[-1], 2), unit)
    return Question(
        analysis,
        f"{study.introduce(analysis)} Point A is a {study.case} whose {_where(study, x)} "
        f"and whose {study.names[1]} is {typed(y)}\N{NO-BREAK SPACE}{unit}.",
        "What is A's [[residual]]?",
        f"{line_text('ŷ', intercept, slope, f' × {typed(x)}')} = {fixed(fitted, 2)}, "
        f"so y − ŷ = {typed(y)} − {fixed(fitted, 2)} = {answer}. A lies {'above' if residual > 0 else 'below'} the line.",
        blank=Blank("residual", residual, answer, wrong, unit, signed=True, worked=worked),
        figure=scatter(analysis, lettered={"A": row}),
        equation=equation(fit),
    )


def choose_interval(random: SeededRandom) -> Question:
    study = random.pick(STUDIES)
    analysis = study.sample(random)
    at, (_, y), unit = _ask_at(random, study, analysis), study.names, study.units[1]
    result = predict(analysis.fit, [np.array([at])])

    def span(lower: float, upper: float) -> str:
        return with_unit(f"{number(lower)} to {number(upper)}", unit)

    mean = f"The confidence interval at that x: {span(result.ci_lower[0], result.ci_upper[0])}"
    single = f"The prediction interval at that x: {span(result.pi_lower[0], result.pi_upper[0])}"
    slope = f"The confidence interval for the slope: {interval_text(analysis.summary.coefficients[1])}"
    every_y = f"The range of y in the survey: {span(analysis.fit.low, analysis.fit.high)}"
    if random.pick([True, False]):
        wanted = f"the {y} of **one more {study.case}**"
        choices = [
            wrong_choice(mean, "Using the interval for the mean on one case", case=study.case),
            Choice(single),
        ]
        why = "A [[prediction_interval]] allows for doubt about the line and for the scatter of one case about it."
    else:
        wanted = f"the **average** {y} of all {study.cases}"
        choices = [Choice(mean), wrong_choice(single, "Using the interval for one case on the mean")]
        why = "A [[confidence_interval]] for the mean allows only for doubt about where the line is."
    choices += [wrong_choice(slope, "Using the slope's interval for y"), wrong_choice(every_y, "Ignoring x")]
    return Question(
        analysis,
        study.introduce(analysis),
        f"You want a 95% interval for {wanted} whose {_where(study, at)}. Which is it?",
        why,
        random.shuffled(choices),
        figure=scatter(analysis),
    )


def _ask_at(random: SeededRandom, study: Study, analysis: Analysis) -> float:
    """A whole number well inside the data, at which the sandbox will open."""
    low, high = study.x_range
    at = float(round(low + (high - low) * random.between(0.25, 0.85)))
    analysis.scene.query.at, analysis.scene.tab = [at], "predict"
    return at


def _where(study: Study, at: float) -> str:
    return f"{study.names[0]} is {typed(at)}\N{NO-BREAK SPACE}{study.units[0]}"
