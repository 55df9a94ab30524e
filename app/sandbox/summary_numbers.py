"""Starting without data: from means, SDs and r, or from an estimate and its standard error in printed output."""

from typing import Annotated

from msgspec import Meta, field

from ..explain import statistics
from ..explain.arithmetic import Quantity, inputs_for
from ..explain.markup import render
from ..explain.numbers import count, level, typed
from ..limits import MAX_ROWS
from ..scene.schema import Column, Hypothesis, Name, Number, NumberColumn, Scene, Strict, SummaryNumbers
from ..stats.errors import InputError
from ..stats.inference import Coefficient, t_critical
from ..stats.made_up import standard_points
from .tabs.t_test import TYPED_DIGITS, Estimate, Test

# Beyond this ratio of a mean to its SD, floats cannot hold points that have that SD to six digits.
LARGEST_RATIO = 1e9
SMALLEST_SPREAD, LARGEST_SPREAD = 1e-50, 1e50


class SummaryRequest(Strict, kw_only=True):
    numbers: SummaryNumbers
    x_name: Name = ""
    y_name: Name = ""


class PrintedOutput(Strict, kw_only=True):
    estimate: Number
    std_error: Number
    n: Number
    predictors: Number = 1
    level: Annotated[float, Meta(gt=0, lt=1)] = 0.95
    test: Hypothesis = field(default_factory=Hypothesis)


def made_up_scene(asked: SummaryRequest) -> Scene:
    given = asked.numbers
    if given.n % 1 or not 3 <= given.n <= MAX_ROWS:
        raise InputError(f"n must be a whole number from 3 to {count(MAX_ROWS)}.")
    if abs(given.r) > 1:
        raise InputError("r must be from −1 to 1.")
    x, y = standard_points(int(given.n), given.r)
    x_name, y_name = asked.x_name.strip() or "x", asked.y_name.strip() or "y"
    columns: list[Column] = []
    for name, standard, mean, sd in (
        (x_name, x, given.x_mean, given.x_sd),
        (y_name, y, given.y_mean, given.y_sd),
    ):
        _check_spread(f"The SD of {name}", sd)
        if abs(mean) > LARGEST_RATIO * sd:
            raise InputError(
                f"The SD of {name} is too small beside its mean. Subtract a round number from the mean."
            )
        columns.append(NumberColumn(name=name, values=(mean + sd * standard).tolist()))
    facts = (
        f"n = {count(int(given.n))}, r = {typed(given.r)}, "
        f"mean {typed(given.x_mean)} and SD {typed(given.x_sd)} for {x_name}, "
        f"and mean {typed(given.y_mean)} and SD {typed(given.y_sd)} for {y_name}"
    )
    return Scene(
        version=1,
        title="Made-up points",
        note=f"They have exactly {facts}.",
        source=f"These points are not observations. They were made up to have {facts}. Any data with those numbers have this line, and its tests and intervals.",
        columns=columns,
        made_from=given,
    )


def _check_spread(name: str, value: float) -> None:
    if value <= 0:
        raise InputError(f"{name} must be above 0.")
    if not SMALLEST_SPREAD <= value <= LARGEST_SPREAD:
        raise InputError(f"{name} must be from {typed(SMALLEST_SPREAD)} to {typed(LARGEST_SPREAD)}.")


def printed_output_markup(asked: PrintedOutput) -> str:
    b, error, n, predictors = asked.estimate, asked.std_error, asked.n, asked.predictors
    _check_spread("The standard error", error)
    if predictors % 1 or predictors < 1:
        raise InputError("The number of predictors must be a whole number, 1 or more.")
    if n % 1 or not predictors + 2 <= n <= 1e12:
        raise InputError(
            f"n must be a whole number, at least {typed(predictors + 2)}, to leave a degree of freedom."
        )
    if abs(b) > LARGEST_RATIO * error:
        raise InputError("The standard error is too small beside the estimate. Check both.")
    df = int(n - predictors - 1)
    critical = t_critical(df, asked.level)
    coefficient = Coefficient("", b, error, lower=b - critical * error, upper=b + critical * error)
    estimate = Estimate(
        subject="the slope" if predictors == 1 else "the coefficient",
        index=1,
        coefficient=coefficient,
        text=typed(b, TYPED_DIGITS),
        error_text=typed(error, TYPED_DIGITS),
        df=df,
        level=asked.level,
        among_others=predictors > 1,
        is_effect=True,
    )
    return render(
        "sandbox/printed_output.html",
        test=Test(estimate, asked.test),
        freedom=f"{count(int(n))} − {count(int(predictors))} − 1 = {count(df)}",
        level=level(asked.level),
        interval=_interval(estimate, critical),
    )


def _interval(estimate: Estimate, critical: float) -> str:
    """'0.726 ± 2.145 × 0.235 = 0.222 to 1.23', with enough digits of t* to come out."""
    found, text = estimate.coefficient, statistics.interval_text(estimate.coefficient)
    lower, upper = text.split(" to ")
    ends = {
        lambda t: found.estimate - t * found.std_error: Quantity.printed_as(found.lower, lower),
        lambda t: found.estimate + t * found.std_error: Quantity.printed_as(found.upper, upper),
    }
    texts = inputs_for({"t": Quantity.significant(critical, 4)}, ends)
    return f"{estimate.text} ± {texts['t']} × {estimate.error_text} = {text}"
