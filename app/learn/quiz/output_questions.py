"""Questions on printed output: R², a one-sided test, and a table of influence measures."""

import numpy as np

from ...explain import statistics
from ...explain.equation import coefficient_texts
from ...explain.numbers import fixed, percent, printed_value
from .plot_questions import four_kinds_of_point
from .plots import scatter
from .question import Blank, Choice, Question, Table, require, wrong_choice, wrong_number
from .seeded_random import SeededRandom
from .studies import STUDIES


def read_r_squared(random: SeededRandom) -> Question:
    study = random.pick(STUDIES)
    analysis = study.sample(random, noisiness=random.between(1.5, 4))
    fit, (x, y) = analysis.fit, study.names
    # Near a half, the unexplained share would be nearly the same number.
    require(fit.low > 0 and 0.2 < fit.r_squared < 0.8 and abs(fit.r_squared - 0.5) > 0.08)
    printed, share = statistics.of_fit(fit, "r_squared"), percent(fit.r_squared)
    accounts = f"The line accounts for {{}} of the variation in {y}."
    wrong = [
        wrong_choice(accounts.format(percent(1 - fit.r_squared)), "Taking the unexplained share"),
        wrong_choice(f"{share} of the {study.cases} lie on the line.", "Reading R² as a share of the points"),
        wrong_choice(f"{share} of a {study.case}'s {y} is caused by {x}.", "Reading R² as cause"),
        wrong_choice(
            f"The correlation between {x} and {y} is {printed}.",
            "Taking R² for r",
            r=statistics.of_fit(fit, "r"),
        ),
    ]
    return Question(
        analysis,
        f"{study.introduce(analysis)} Its straight line has R² = {printed}.",
        "What does [[r_squared]] say?",
        f"R² = SSR / SST. The squared distances of {y} from the line add up to {share} less than those from its mean.",
        random.shuffled([Choice(accounts.format(share)), *random.shuffled(wrong)[:3]]),
        figure=scatter(analysis),
    )


def one_sided_test(random: SeededRandom) -> Question:
    study = random.pick(STUDIES)
    analysis = study.sample(random, noisiness=random.between(3, 6))
    fit, coefficients = analysis.fit, analysis.summary.coefficients
    p = coefficients[1].p_value
    require(fit.low > 0 and 0.03 < p < 0.3 and abs(p / 2 - 0.05) > 0.005)
    analysis.scene.tab = "inference"
    rows = [
        [
            it.term,
            estimate,
            *(statistics.text(getattr(it, name), name) for name in ("std_error", "t", "p_value")),
        ]
        for it, estimate in zip(coefficients, coefficient_texts(fit), strict=True)
    ]
    printed = rows[1][-1]
    agrees = random.pick([True, True, False])
    rises = (fit.slope > 0) == agrees
    half = printed_value(printed) / 2
    value, worked = (p / 2, half) if agrees else (1 - p / 2, 1 - half)
    wrong = [wrong_number(p, "Using the two-sided p")]
    if agrees:
        wrong += [wrong_number(2 * p, "Doubling p"), wrong_number(1 - p / 2, "Taking the wrong tail")]
        working = f"The estimate has the sign that was expected, so p = {printed} / 2 = {worked}."
    else:
        wrong += [wrong_number(p / 2, "Halving p whatever the sign")]
        working = (
            f"The estimate has the opposite sign to the one expected, so p = 1 − {printed} / 2 = {worked}."
        )
    return Question(
        analysis,
        f"{study.introduce(analysis)} Before seeing the data, the team set out to test whether "
        f"{study.names[1]} {'rises' if rises else 'falls'} with {study.names[0]}.",
        f"What is the one-sided [[p_value]] for H₀: slope = 0 against slope {'>' if rises else '<'} 0?",
        f"{working} At the 5% level, that is {'' if value < 0.05 else 'not '}[[significant]].",
        blank=Blank("p", value, str(worked), wrong, worked=[float(worked)]),
        table=Table(["coefficient", "estimate", "standard error", "t", "p (two-sided)"], rows),
    )


# For each row of `four_kinds_of_point` that can be asked for: the prompt, and the misconception behind each other row.
_WANTED_ROWS = {
    0: (
        "Which point is [[influential]]?",
        "Influence shows in Cook's D, which is over 1 for this point alone.",
    ),
    1: (
        "Which point has high [[leverage]] but little influence?",
        "Its leverage is high, but its residual is small, so its Cook's D stays well under 1.",
    ),
    2: (
        "Which point lies far from the line but hardly tilts it?",
        "Its studentized residual is large, but its leverage is low, so its Cook's D stays well under 1.",
    ),
}
_ROW_MISTAKES = {
    0: {1: "Reading leverage as influence", 2: "Reading a large residual as influence"},
    1: {0: "Overlooking Cook's D", 2: "Reading a large residual as leverage"},
    2: {0: "Overlooking Cook's D", 1: "Reading leverage as a large residual"},
}


def read_diagnostics(random: SeededRandom) -> Question:
    analysis, wanted = four_kinds_of_point(random), random.pick(list(_WANTED_ROWS))
    fit, influence = analysis.fit, analysis.influence
    require(fit.leverage[3] < influence.leverage_limit and np.abs(influence.studentized[[1, 3]]).max() < 1.5)
    require(influence.studentized[2] ** 2 > 9)
    analysis.scene.tab = "influence"
    lettered = dict(zip("ABCD", random.shuffled(range(4)), strict=True))
    measures = {
        "leverage": fit.leverage,
        "studentized": influence.studentized,
        "cooks_distance": influence.cooks_distance,
    }
    rows = [
        [letter, *(statistics.of_point(values[row], name, fit) for name, values in measures.items())]
        for letter, row in lettered.items()
    ]
    mistakes = _ROW_MISTAKES[wanted] | {3: "Picking an ordinary point"}
    prompt, why = _WANTED_ROWS[wanted]
    return Question(
        analysis,
        f"A line is fitted to {fit.n} points, and these are the measures of four of them. "
        f"A leverage over {fixed(influence.leverage_limit)} is high.",
        prompt,
        why,
        [
            Choice(f"Point {letter}") if row == wanted else wrong_choice(f"Point {letter}", mistakes[row])
            for letter, row in lettered.items()
        ],
        table=Table(["point", "leverage", "studentized residual", "Cook's D"], rows),
    )
