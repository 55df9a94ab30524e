"""Questions on an instructor's own data. They hold users' names, so their text is plain, with no markup."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..explain import statistics
from ..explain.analysis import with_unit
from ..explain.equation import coefficient_texts
from ..explain.numbers import fixed, level
from ..learn.quiz.question import Blank, Question, WrongNumber, as_printed, points_of, wrong_number
from ..learn.quiz.seeded_random import SeededRandom
from ..stats.fit import Fit
from ..stats.inference import summarise, t_critical
from .own_answers import blank, decimals_for, three_digits, working
from .own_data import OwnData, Sample, without_outlier

# r is then asked for to three decimals, and may be off by 0.001.
R_SCALE = 0.2
# The slope's digits are counted on this many standard errors at most, or precise data would give every version one answer.
MOST_STANDARD_ERRORS = 20


@dataclass(frozen=True)
class _Sums:
    """Of squares and products, about the means."""

    xx: float
    xy: float
    yy: float


def _sums(fit: Fit) -> _Sums:
    x, y = fit.design.u[0] - fit.design.u[0].mean(), fit.v - fit.v.mean()
    return _Sums(float(x @ x), float(x @ y), float(y @ y))


def _question(sample: Sample, prompt: str, explanation: str, answer: Blank) -> Question:
    analysis = sample.analysis
    setup = f"Use these {analysis.fit.n} rows to fit the least-squares line that predicts {analysis.y_name} from {analysis.x_name}."
    return Question(analysis, setup, prompt, explanation, blank=answer)


def _slope_of(sample: Sample, fit: Fit, prompt: str, wrong: list[WrongNumber]) -> Question:
    sums = _sums(fit)
    scale = abs(fit.slope)
    if not fit.exact:
        # A slope near 0 has no more true digits than its standard error.
        error = summarise(fit).coefficients[1].std_error
        scale = min(max(scale, error), MOST_STANDARD_ERRORS * error)
    wrong = [
        *wrong,
        wrong_number(sums.xy / sums.yy, "Regressing x on y"),
        wrong_number(fit.r, "Giving r for the slope"),
        wrong_number(fit.intercept, "Giving the intercept for the slope"),
    ]
    worked = working("{xy} / {xx}", lambda xy, xx: xy / xx, scale, xy=sums.xy, xx=sums.xx)
    answer = blank("slope", fit.slope, scale, wrong, [as_printed(coefficient_texts(fit)[1])])
    return _question(sample, prompt, f"The slope is Sxy / Sxx = {worked}.", answer)


def _r_of(sample: Sample, fit: Fit, prompt: str, wrong: list[WrongNumber]) -> Question:
    sums = _sums(fit)
    wrong = [*wrong, wrong_number(fit.r_squared, "Giving R² for r")]
    if fit.r < 0:
        wrong.append(wrong_number(-fit.r, "Losing the sign of r"))
    worked = working(
        "{xy} / √({xx} × {yy})", lambda xy, xx, yy: xy / math.sqrt(xx * yy), R_SCALE, **vars(sums)
    )
    return _question(sample, prompt, f"r = Sxy / √(Sxx × Syy) = {worked}.", blank("r", fit.r, R_SCALE, wrong))


def slope(sample: Sample, _: SeededRandom) -> Question:
    return _slope_of(sample, sample.analysis.fit, "What is the slope of the line?", [])


def correlation(sample: Sample, _: SeededRandom) -> Question:
    return _r_of(sample, sample.analysis.fit, "What is the correlation r?", [])


def slope_without_outlier(sample: Sample, _: SeededRandom) -> Question:
    wrong = wrong_number(sample.analysis.fit.slope, "Leaving the outlier in")
    prompt = f"{_leave_out(sample)} What is the slope now?"
    question = _slope_of(sample, without_outlier(sample), prompt, [wrong])
    question.explanation += f" With every row it is {statistics.of_fit(sample.analysis.fit, 'slope')}."
    return question


def r_without_outlier(sample: Sample, _: SeededRandom) -> Question:
    wrong = wrong_number(sample.analysis.fit.r, "Leaving the outlier in")
    question = _r_of(sample, without_outlier(sample), f"{_leave_out(sample)} What is r now?", [wrong])
    question.explanation += f" With every row it is {statistics.of_fit(sample.analysis.fit, 'r')}."
    return question


def _leave_out(sample: Sample) -> str:
    assert sample.outlier is not None
    return f"Leave out row {sample.outlier + 1}, and fit the line again."


def _fitted_by_hand(fit: Fit, at: float, reach: float) -> list[float]:
    """ŷ from the coefficients that the sandbox prints, and from three digits of each.

    Far from x = 0 these can miss by more than the whole answer, so they count only within `reach` of the exact ŷ.
    """
    exact = fit.intercept + fit.slope * at
    roundings = map(as_printed, coefficient_texts(fit)), map(three_digits, (fit.intercept, fit.slope))
    worked = (intercept + slope * at for intercept, slope in roundings)
    return [value for value in worked if abs(value - exact) < reach]


def prediction(sample: Sample, random: SeededRandom) -> Question:
    analysis, fit = sample.analysis, sample.analysis.fit
    x, y = points_of(analysis)
    at = round(float(x.min() + np.ptp(x) * random.between(0.25, 0.85)), sample.x_decimals)
    value, span = float(fit.at([np.array([at])])[0]), float(np.ptp(y))
    # Digits of the value itself, unless it is so near 0 or so far from it that they say little about the line.
    scale = min(max(abs(value), span / 10), span)
    wrong = [
        wrong_number(fit.slope * at, "Leaving out the intercept"),
        wrong_number(fit.intercept - fit.slope * at, "Reversing the slope's sign"),
        wrong_number(fit.slope + fit.intercept * at, "Swapping slope and intercept"),
    ]
    worked = working("{a} + {b} × {x}", lambda a, b, x: a + b * x, scale, a=fit.intercept, b=fit.slope, x=at)
    where = f"{analysis.x_name} is {with_unit(fixed(at, sample.x_decimals), analysis.x_column.unit)}"
    return _question(
        sample,
        f"What {analysis.y_name} does the line predict where {where}?",
        f"ŷ = intercept + slope × x = {worked}.",
        blank("ŷ", value, scale, wrong, _fitted_by_hand(fit, at, 0.03 * span), analysis.y_unit),
    )


def residual(sample: Sample, random: SeededRandom) -> Question:
    analysis, fit = sample.analysis, sample.analysis.fit
    # A small residual would be lost in rounding. Rounded, so that every machine breaks a tie in the same way.
    sizes = np.round(np.abs(fit.residuals) / fit.residual_sd, 6)
    row = random.pick(np.flatnonzero(sizes >= np.median(sizes)).tolist())
    x, y = (float(values[row]) for values in points_of(analysis))
    value = float(fit.residuals[row])
    scale = max(abs(value), fit.residual_sd)
    wrong = [
        wrong_number(-value, "Subtracting the wrong way round"),
        wrong_number(y - value, "Giving the fitted value"),
        wrong_number(y - float(fit.v.mean()), "Measuring from the mean"),
    ]
    numbers = {"y": y, "a": fit.intercept, "b": fit.slope, "x": x}
    worked = working("{y} − ({a} + {b} × {x})", lambda y, a, b, x: y - (a + b * x), scale, **numbers)
    by_hand = [y - fitted for fitted in _fitted_by_hand(fit, x, 0.1 * scale)]
    answer = blank("residual", value, scale, wrong, by_hand, analysis.y_unit)
    return _question(sample, f"What is the residual of row {row + 1}?", f"y − ŷ = {worked}.", answer)


def slope_interval(sample: Sample, _: SeededRandom) -> Question:
    analysis, fit = sample.analysis, sample.analysis.fit
    confidence, coefficient = analysis.scene.model.level, analysis.summary.coefficients[1]
    t, error = t_critical(fit.df, confidence), coefficient.std_error
    margin = t * error
    wrong = [
        wrong_number(error, "Giving the standard error"),
        wrong_number(2 * margin, "Giving the whole width"),
        wrong_number(t_critical(math.inf, confidence) * error, "Using z for t"),
    ]
    lower, upper = map(as_printed, statistics.interval_text(coefficient).split(" to "))
    by_hand = [three_digits(t) * three_digits(error), t * three_digits(error), (upper - lower) / 2]
    worked = working("{t} × {error}", lambda t, error: t * error, margin, t=t, error=error)
    ends = (fixed(end, decimals_for(margin)) for end in (coefficient.lower, coefficient.upper))
    return _question(
        sample,
        f"The {level(confidence)} confidence interval for the slope is the estimate ± a margin of error. What is that margin?",
        f"With {fit.df} degrees of freedom, t × standard error = {worked}. The interval is {' to '.join(ends)}.",
        blank("margin", margin, margin, wrong, by_hand),
    )


def _no_outlier(data: OwnData) -> str:
    reason = "No point in the fit is flagged as an outlier or as influential, so there is none to leave out."
    return reason if data.outlier is None else ""


def _perfect_r(fit: Fit) -> str:
    reason = "These points are so near their line that r would round to the same answer in every version."
    return reason if round(abs(fit.r), decimals_for(R_SCALE)) == 1 else ""


@dataclass(frozen=True)
class OwnTopic:
    title: str
    make: Callable[[Sample, SeededRandom], Question]
    obstacle: Callable[[OwnData], str] = lambda _: ""  # why these data cannot carry it, if they cannot


OWN_TOPICS = {
    "own-slope": OwnTopic("The slope", slope),
    "own-r": OwnTopic("The correlation r", correlation, lambda data: _perfect_r(data.fit)),
    "own-prediction": OwnTopic("A prediction", prediction),
    "own-residual": OwnTopic("A residual", residual),
    "own-interval": OwnTopic("The slope's interval", slope_interval),
    "own-outlier-slope": OwnTopic("The slope without the outlier", slope_without_outlier, _no_outlier),
    "own-outlier-r": OwnTopic(
        "r without the outlier", r_without_outlier, lambda data: _no_outlier(data) or _perfect_r(data.truth)
    ),
}


def obstacles(data: OwnData) -> dict[str, str]:
    """The topics that these data cannot carry, each with its reason."""
    return {name: reason for name, topic in OWN_TOPICS.items() if (reason := topic.obstacle(data))}
