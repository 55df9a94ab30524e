"""Questions on an ANOVA table: a number that follows from it, or what it shows."""

import math
from typing import NamedTuple

from ...explain import statistics
from ...explain.analysis import Analysis, with_unit
from ...explain.anova import AnovaRow, anova_table
from ...explain.numbers import count, number, p_clause, percent
from ...explain.statistics import interval_text
from .question import Blank, Choice, Question, as_printed, require, wrong_choice, wrong_number
from .seeded_random import SeededRandom
from .studies import STUDIES


class _Calculation(NamedTuple):
    prompt: str
    working: str
    blank: Blank


def read_anova(random: SeededRandom) -> Question:
    study, asked = random.pick(STUDIES), random.pick(["r_squared", "residual_sd", "f", "test"])
    analysis = study.sample(random, noisiness=random.between(1.5, 5 if asked == "test" else 3))
    require(analysis.fit.low > 0)
    analysis.scene.tab = "inference"
    table = anova_table(analysis)
    if asked == "f":
        table[0] = table[0]._replace(f="?")
    setup = f"{study.introduce(analysis)} This is the [[anova]] table of its straight line."
    if asked == "test":
        prompt = "What does the table show, at the 5% level?"
        why, choices = _conclusions(analysis)
        return Question(analysis, setup, prompt, why, random.shuffled(choices), anova=table)
    calculate = {"r_squared": _r_squared, "residual_sd": _residual_sd, "f": _f}[asked]
    prompt, why, blank = calculate(analysis, table)
    return Question(analysis, setup, prompt, why, blank=blank, anova=table)


def _r_squared(analysis: Analysis, table: list[AnovaRow]) -> _Calculation:
    fit, answer = analysis.fit, statistics.of_fit(analysis.fit, "r_squared")
    wrong = [
        wrong_number(fit.sse / fit.sst, "Taking the unexplained share"),
        wrong_number(fit.ssr / fit.sse, "Dividing by SSE"),
        wrong_number(abs(fit.r), "Giving r for R²"),
    ]
    working = f"R² = SSR / SST = {number(fit.ssr)} / {number(fit.sst)} = {answer}."
    ssr, sse, sst = (as_printed(row.sum_of_squares) for row in table)
    blank = Blank("R²", fit.r_squared, answer, wrong, share=True, worked=[ssr / sst, 1 - sse / sst])
    return _Calculation("What is [[r_squared]]?", working, blank)


def _residual_sd(analysis: Analysis, table: list[AnovaRow]) -> _Calculation:
    fit = analysis.fit
    wrong = [
        wrong_number(fit.residual_sd**2, "Stopping at the mean square"),
        wrong_number(math.sqrt(fit.sse), "Leaving out the degrees of freedom"),
        wrong_number(math.sqrt(fit.sst / (fit.n - 1)), "Using the total row"),
    ]
    answer = with_unit(statistics.of_fit(fit, "residual_sd"), analysis.y_unit)
    working = f"sₑ = √(SSE / (n − 2)) = √({number(fit.sse)} / {count(fit.df)}) = {answer}."
    prompt = "What is [[residual_sd|sₑ]], the typical distance of a point from the line?"
    worked = [math.sqrt(square) for square in _residual_mean_squares(table)]
    blank = Blank("sₑ", fit.residual_sd, answer, wrong, analysis.y_unit, worked=worked)
    return _Calculation(prompt, working, blank)


def _f(analysis: Analysis, table: list[AnovaRow]) -> _Calculation:
    fit, f, answer = analysis.fit, analysis.summary.f, statistics.of_fit(analysis.fit, "f")
    wrong = [
        wrong_number(fit.ssr / fit.sse, "Dividing sums of squares"),
        wrong_number(1 / f, "Turning the ratio over"),
        wrong_number(math.sqrt(f), "Giving t for F"),
    ]
    top, bottom = table[0].mean_square, table[1].mean_square
    worked = [as_printed(top) / square for square in _residual_mean_squares(table)]
    working = f"F is one [[mean_square]] over the other: {top} / {bottom} = {number(worked[0])}."
    if number(worked[0]) != answer:
        working += f" The unrounded mean squares give {answer}."
    return _Calculation("What is the missing [[f]]?", working, Blank("F", f, answer, wrong, worked=worked))


def _residual_mean_squares(table: list[AnovaRow]) -> list[float]:
    """As it is printed, and as it follows from the printed sum of squares."""
    row = table[1]
    return [as_printed(row.mean_square), as_printed(row.sum_of_squares) / int(row.df)]


def _conclusions(analysis: Analysis) -> tuple[str, list[Choice]]:
    """The explanation, and the choices."""
    p, x, y = analysis.summary.f_p_value, analysis.x_name, analysis.y_name
    require(0.001 < p < 0.02 or p > 0.12)
    evidence = f"There is evidence of a straight-line trend of {y} with {x}."
    undecided = "These data cannot tell the slope from 0."
    null = f"There is a {percent(p)} chance that the true slope is 0."
    misread_p = wrong_choice(null, "Reading p as the chance that H₀ is true")
    if p < 0.05:
        why = f"With {p_clause(p)}, below 0.05, the slope is [[significant]]: chance alone would rarely give an F this large."
        opposite = wrong_choice(undecided, "Reading a small p as weak evidence")
        too_much = wrong_choice(f"Changing {x} causes a change in {y}.", "Reading significance as cause")
        return why, [Choice(evidence), opposite, misread_p, too_much]
    slopes = interval_text(analysis.summary.coefficients[1])
    why = f"With {p_clause(p)}, above 0.05, the slope is not [[significant]]. Slopes from {slopes} all fit these data."
    opposite = wrong_choice(evidence, "Reading a large p as strong evidence")
    no_link = f"There is no relationship between {x} and {y}."
    too_much = wrong_choice(no_link, "Reading “not significant” as “no effect”")
    return why, [opposite, Choice(undecided), misread_p, too_much]
