"""Questions on an ANOVA table: a number that follows from it, or what it shows."""

import math

from ...explain.analysis import Analysis, with_unit
from ...explain.numbers import count, fixed, number, p_clause, percent
from ...sandbox.tabs.inference import inference, interval_text
from .question import Blank, Choice, Question, WrongNumber, distinct, require
from .seeded_random import Chance
from .studies import STUDIES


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
    return Question(analysis, setup, prompt, why, blank=distinct(blank), anova=table)


def _r_squared(analysis: Analysis) -> tuple[str, str, Blank]:
    fit = analysis.fit
    wrong_numbers = [
        WrongNumber(
            fit.sse / fit.sst,
            "Taking the unexplained share",
            "SSE / SST is what the line leaves over. R² is the rest.",
        ),
        WrongNumber(fit.ssr / fit.sse, "Dividing by SSE", "R² is a share of the total, so divide by SST."),
        WrongNumber(abs(fit.r), "Giving r for R²", "That is the square root of R²."),
    ]
    why = f"R² = SSR / SST = {number(fit.ssr)} / {number(fit.sst)} = {fixed(fit.r_squared)}."
    return (
        "What is [[r_squared]]?",
        why,
        Blank("R²", fit.r_squared, fixed(fit.r_squared), wrong_numbers, share=True),
    )


def _residual_sd(analysis: Analysis) -> tuple[str, str, Blank]:
    fit = analysis.fit
    wrong_numbers = [
        WrongNumber(
            fit.residual_sd**2,
            "Stopping at the mean square",
            "That is in squared units. Take its square root.",
        ),
        WrongNumber(
            math.sqrt(fit.sse),
            "Leaving out the degrees of freedom",
            "Divide SSE by n − 2 before taking the root.",
        ),
        WrongNumber(
            math.sqrt(fit.sst / (fit.n - 1)),
            "Using the total row",
            "That is the scatter of y about its mean, not about the line.",
        ),
    ]
    answer = with_unit(number(fit.residual_sd), analysis.y_unit)
    why = f"sₑ = √(SSE / (n − 2)) = √({number(fit.sse)} / {count(fit.df)}) = {answer}."
    prompt = "What is [[residual_sd|sₑ]], the typical distance of a point from the line?"
    return prompt, why, Blank("sₑ", fit.residual_sd, answer, wrong_numbers, analysis.y_unit)


def _f(analysis: Analysis) -> tuple[str, str, Blank]:
    fit, f = analysis.fit, analysis.summary.f
    wrong_numbers = [
        WrongNumber(
            fit.ssr / fit.sse,
            "Dividing sums of squares",
            "F compares mean squares: each sum is first divided by its degrees of freedom.",
        ),
        WrongNumber(1 / f, "Turning the ratio over", "The regression's mean square goes on top."),
        WrongNumber(math.sqrt(f), "Giving t for F", "That is the size of the slope's t. F is its square."),
    ]
    why = f"F is one [[mean_square]] over the other: {number(fit.ssr)} / {number(fit.residual_sd**2)} = {number(f)}."
    return "What is the missing [[f]]?", why, Blank("F", f, number(f), wrong_numbers)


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
