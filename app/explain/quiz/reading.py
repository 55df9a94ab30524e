"""Questions about a fit's numbers: its slope, a prediction, an interval and the ANOVA table."""

import math
from itertools import combinations

import numpy as np

from ...stats.prediction import predict
from ..analysis import Analysis, with_unit
from ..equation import coefficient_texts, equation
from ..numbers import MINUS, count, fixed, number, p_clause, percent, typed
from ..panels.inference import inference, interval_text
from ..reading import slope_phrase, step_phrase
from .chance import Chance
from .plots import scatter
from .question import Blank, Choice, Question, Slip, require
from .studies import STUDIES, Study

# Rounding to two digits moves a number by 5% at most, so answers this far apart cannot be confused.
APART = 0.12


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
            f"On average, {x} is {size} {x_unit} {way} for each extra 1 {y_unit} of {y}.",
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
    slips = [
        Slip(
            fit.slope * at, "Leaving out the intercept", "That is the slope times x. Add the intercept to it."
        ),
        Slip(
            fit.intercept - fit.slope * at,
            "Reversing the slope's sign",
            "Keep the sign that the slope has in the equation.",
        ),
        Slip(
            fit.slope + fit.intercept * at,
            "Swapping slope and intercept",
            "It is the slope that multiplies x.",
        ),
        Slip(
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
        blank=_distinct(Blank("ŷ", value, answer, slips, study.units[1])),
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


def read_anova(chance: Chance) -> Question:
    study, asked = chance.pick(STUDIES), chance.pick(["r_squared", "residual_sd", "f", "test"])
    analysis = study.sample(chance, noisiness=chance.between(1.5, 5 if asked == "test" else 3))
    require(analysis.fit.low > 0)
    analysis.scene.tab = "inference"
    table: list[tuple[str, ...]] = [*inference(analysis).anova]
    if asked == "f":
        table[0] = (*table[0][:4], "?", table[0][5])
    setup = f"{study.introduce(analysis)} This is the [[anova]] table of its straight line."
    if asked == "test":
        prompt = "What does the table show, at the 5% level?"
        why, choices = _conclusions(analysis)
        return Question(analysis, setup, prompt, why, chance.shuffled(choices), anova=table)
    prompt, why, blank = {"r_squared": _r_squared, "residual_sd": _residual_sd, "f": _f}[asked](analysis)
    return Question(analysis, setup, prompt, why, blank=_distinct(blank), anova=table)


def _r_squared(analysis: Analysis) -> tuple[str, str, Blank]:
    fit = analysis.fit
    slips = [
        Slip(
            fit.sse / fit.sst,
            "Taking the unexplained share",
            "SSE / SST is what the line leaves over. R² is the rest.",
        ),
        Slip(fit.ssr / fit.sse, "Dividing by SSE", "R² is a share of the total, so divide by SST."),
        Slip(abs(fit.r), "Giving r for R²", "That is the square root of R²."),
    ]
    why = f"R² = SSR / SST = {number(fit.ssr)} / {number(fit.sst)} = {fixed(fit.r_squared)}."
    return "What is [[r_squared]]?", why, Blank("R²", fit.r_squared, fixed(fit.r_squared), slips, share=True)


def _residual_sd(analysis: Analysis) -> tuple[str, str, Blank]:
    fit = analysis.fit
    slips = [
        Slip(
            fit.residual_sd**2,
            "Stopping at the mean square",
            "That is in squared units. Take its square root.",
        ),
        Slip(
            math.sqrt(fit.sse),
            "Leaving out the degrees of freedom",
            "Divide SSE by n − 2 before taking the root.",
        ),
        Slip(
            math.sqrt(fit.sst / (fit.n - 1)),
            "Using the total row",
            "That is the scatter of y about its mean, not about the line.",
        ),
    ]
    answer = with_unit(number(fit.residual_sd), analysis.y_unit)
    why = f"sₑ = √(SSE / (n − 2)) = √({number(fit.sse)} / {count(fit.df)}) = {answer}."
    prompt = "What is [[residual_sd|sₑ]], the typical distance of a point from the line?"
    return prompt, why, Blank("sₑ", fit.residual_sd, answer, slips, analysis.y_unit)


def _f(analysis: Analysis) -> tuple[str, str, Blank]:
    fit, f = analysis.fit, analysis.summary.f
    slips = [
        Slip(
            fit.ssr / fit.sse,
            "Dividing sums of squares",
            "F compares mean squares: each sum is first divided by its degrees of freedom.",
        ),
        Slip(1 / f, "Turning the ratio over", "The regression's mean square goes on top."),
        Slip(math.sqrt(f), "Giving t for F", "That is the size of the slope's t. F is its square."),
    ]
    why = f"F is one [[mean_square]] over the other: {number(fit.ssr)} / {number(fit.residual_sd**2)} = {number(f)}."
    return "What is the missing [[f]]?", why, Blank("F", f, number(f), slips)


def _conclusions(analysis: Analysis) -> tuple[str, list[Choice]]:
    p, x, y = analysis.summary.f_p_value, analysis.x_name, analysis.y_name
    require(0.001 < p < 0.02 or p > 0.12)
    evidence = Choice(f"There is evidence of a straight-line trend of {y} with {x}.")
    undecided = Choice("These data cannot tell the slope from 0.")
    chance_of_null = Choice(
        f"There is a {percent(p)} chance that the true slope is 0.",
        "Reading p as the chance that H₀ is true",
        "p assumes that the slope is 0, and asks how often F would then be this large.",
    )
    if p < 0.05:
        undecided.misconception, undecided.feedback = (
            "Reading a small p as weak evidence",
            "The smaller p is, the stronger the evidence against a slope of 0.",
        )
        overreach = Choice(
            f"Changing {x} causes a change in {y}.",
            "Reading significance as cause",
            "A survey can show a trend, but not what lies behind it.",
        )
        why = f"With {p_clause(p)}, below 0.05, the slope is [[significant]]: chance alone would rarely give an F this large."
    else:
        evidence.misconception, evidence.feedback = (
            "Reading a large p as strong evidence",
            "It is a small p that counts against a slope of 0.",
        )
        overreach = Choice(
            f"There is no relationship between {x} and {y}.",
            "Reading “not significant” as “no effect”",
            "A real trend can hide in a small, noisy sample.",
        )
        slopes = interval_text(analysis.summary.coefficients[1])
        why = f"With {p_clause(p)}, above 0.05, the slope is not [[significant]]. Slopes from {slopes} all fit these data."
    return why, [evidence, undecided, chance_of_null, overreach]


def _ask_at(chance: Chance, study: Study, analysis: Analysis) -> float:
    """A whole number well inside the data, at which the sandbox will open."""
    low, high = study.x_range
    at = float(round(low + (high - low) * chance.between(0.25, 0.85)))
    analysis.scene.query.at, analysis.scene.tab = [at], "predict"
    return at


def _where(study: Study, at: float) -> str:
    return f"{study.names[0]} is {typed(at)}\N{NO-BREAK SPACE}{study.units[0]}"


def _distinct(blank: Blank) -> Blank:
    values = [blank.value, *(slip.value for slip in blank.slips)]
    require(not any(math.isclose(a, b, rel_tol=APART) for a, b in combinations(values, 2)))
    return blank
