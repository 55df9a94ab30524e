"""The reply of /api/test: one coefficient's t test, and the F tests."""

from collections.abc import Collection
from dataclasses import dataclass, field

from .coefficient_test import Alternative, CoefficientTest, coefficient_test
from .errors import InputError, UndefinedError
from .fit import Fit
from .inference import no_test_reason, summarise
from .nested import Effect, FTest, drop_test, lack_of_fit, replicate_sets, terms_with
from .problem import Problem


@dataclass
class Hypotheses:
    coefficient: CoefficientTest = field(default_factory=CoefficientTest)
    nested: FTest | None = None
    lack_of_fit: FTest | None = None
    undefined: dict[str, str] = field(default_factory=dict)


def hypotheses(
    problem: Problem, term: int | None, null: float, alternative: Alternative, drop: Collection[Effect]
) -> Hypotheses:
    """Without `term`, the first coefficient after the intercept is tested."""
    try:
        fit = Fit(problem)
    except UndefinedError as reason:
        return Hypotheses(undefined=dict.fromkeys(("coefficient", "nested", "lack_of_fit"), str(reason)))
    if term is None:
        term = min(int(fit.design.intercept), fit.p - 1)
    if term >= fit.p:
        raise InputError(
            f"`term` is {term}, but the model's last coefficient is {fit.p - 1}, counted from 0."
        )

    tested, result = summarise(fit).coefficients[term], Hypotheses()
    result.coefficient = coefficient_test(tested.estimate, tested.std_error, fit.test_df, null, alternative)
    if no_test := no_test_reason(fit):
        result.undefined["coefficient"] = no_test
    try:
        if not drop:
            raise UndefinedError("Name the predictors or interactions to test in `drop`.")
        result.nested = drop_test(fit, terms_with(fit, drop))
    except UndefinedError as reason:
        result.undefined["nested"] = str(reason)
    try:
        result.lack_of_fit = lack_of_fit(fit, replicate_sets(fit))
    except UndefinedError as reason:
        result.undefined["lack_of_fit"] = str(reason)
    return result
