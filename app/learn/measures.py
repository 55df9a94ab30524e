"""The numbers that a lesson can set a goal on, watch or quote. docs/lessons.md lists them."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import msgspec

from ..explain import numbers
from ..explain.analysis import Analysis
from ..explain.equation import coefficient_texts
from ..explain.query import asked_cells, positions
from ..sandbox.cards.beat_the_line import playable_fit, sse_of
from ..scene.problem import problem_of
from ..scene.schema import Scene
from ..stats.arrays import Floats
from ..stats.assumptions import Assumptions, check_assumptions
from ..stats.calibration import Calibration, calibrate
from ..stats.errors import InputError, UndefinedError
from ..stats.fit import Fit
from ..stats.inference import Coefficient
from ..stats.prediction import Prediction, predict


class MeasuredScene(Analysis):
    """An analysis that reads off measures by name. `row` is the point that the task is about, if one is."""

    def __init__(self, scene: Scene, row: int | None = None) -> None:
        super().__init__(scene)
        self.row = row

    def value(self, name: str) -> float:
        """NaN where there is none. `name` may end in a colon and a term, as in "p_value:cement"."""
        key, _, term = name.partition(":")
        try:
            if key in TERM_MEASURES:
                return float(getattr(self.summary.coefficients[self._index(term)], TERM_MEASURES[key][1]))
            return float(MEASURES[key].read(self))
        except (UndefinedError, InputError):
            return math.nan

    def text(self, name: str) -> str:
        """In the same format as elsewhere on the page."""
        (key, _, term), value = name.partition(":"), self.value(name)
        if math.isnan(value):
            return numbers.DASH
        if key in ("slope", "coefficient"):
            return coefficient_texts(self.fit)[self._index(term)]
        if key == "intercept" and self.fit.design.intercept:
            return coefficient_texts(self.fit)[0]
        return (TERM_MEASURES[key][2] if key in TERM_MEASURES else MEASURES[key].show)(value)

    def of_point(self, values: Floats) -> float:
        return math.nan if self.row is None else float(self.problem.to_all_rows(values)[self.row])

    @cached_property
    def assumptions(self) -> Assumptions:
        return check_assumptions(self.fit, self.scene.options.time_order)

    @cached_property
    def prediction(self) -> Prediction:
        return predict(self.fit, positions(self, asked_cells(self)))

    @cached_property
    def calibration(self) -> Calibration:
        reading = self.scene.query.reading
        return Calibration() if reading is None else calibrate(self.problem, reading)

    def _index(self, term: str) -> int:
        """Of the named coefficient, or with no name of the only slope."""
        table: list[Coefficient] = self.summary.coefficients
        names = [coefficient.term for coefficient in table]
        if term not in names and (term or not self.problem.straight):
            raise UndefinedError("The model has no such term.")
        return names.index(term) if term else -1


@dataclass(frozen=True)
class Measure:
    label: str
    term: str  # its entry in the glossary
    read: Callable[[MeasuredScene], float]
    show: Callable[[float], str] = numbers.number


def _guess_excess(measured: MeasuredScene) -> float:
    fit, guess = playable_fit(measured), measured.scene.guess
    if not guess or fit.exact or guess.handles[0][0] == guess.handles[1][0]:
        return math.nan
    (x0, y0), (x1, y1) = guess.handles
    slope = (y1 - y0) / (x1 - x0)
    return float(sse_of(fit, y0 - slope * x0, slope)) / fit.sse - 1


def _curve_r_squared(measured: MeasuredScene) -> float:
    return Fit(
        problem_of(measured.scene, model=msgspec.structs.replace(measured.scene.model, degree=2))
    ).r_squared


def _asked_x(measured: MeasuredScene) -> float:
    return float(positions(measured, asked_cells(measured))[0][0])


def _width(lower: Floats, upper: Floats) -> float:
    return float(upper[0] - lower[0])


_fixed, _p, _typed = numbers.fixed, numbers.p_value, numbers.typed

MEASURES = {
    "n": Measure("points", "sample_size", lambda g: g.fit.n, _typed),
    "terms": Measure("terms", "model_term", lambda g: g.fit.p - g.fit.design.intercept, _typed),
    "slope": Measure("slope", "slope", lambda g: g.fit.slope),
    "intercept": Measure("intercept", "intercept", lambda g: g.fit.intercept),
    "r": Measure("r", "r", lambda g: g.fit.r, _fixed),
    "r_squared": Measure("R²", "r_squared", lambda g: g.fit.r_squared, _fixed),
    "adj_r_squared": Measure("adjusted R²", "adj_r_squared", lambda g: g.summary.adj_r_squared, _fixed),
    "curve_r_squared": Measure("R² of a quadratic", "polynomial", _curve_r_squared, _fixed),
    "residual_sd": Measure("sₑ", "residual_sd", lambda g: g.fit.residual_sd),
    "sse": Measure("SSE", "sse", lambda g: g.fit.sse),
    "ssr": Measure("SSR", "ssr", lambda g: g.fit.ssr),
    "sst": Measure("SST", "sst", lambda g: g.fit.sst),
    "f": Measure("F", "f", lambda g: g.summary.f),
    "f_p_value": Measure("p of the F test", "f", lambda g: g.summary.f_p_value, _p),
    "guess_excess": Measure("your SSE above the best", "sse", _guess_excess, numbers.percent),
    "leverage": Measure("its leverage", "leverage", lambda g: g.of_point(g.influence.leverage), _fixed),
    "residual": Measure("its residual", "residual", lambda g: g.of_point(g.fit.residuals)),
    "cooks_distance": Measure(
        "its Cook's D", "cooks_distance", lambda g: g.of_point(g.influence.cooks_distance)
    ),
    "linearity_p": Measure("p for a curve", "linearity", lambda g: g.assumptions.linearity.p_value, _p),
    "normality_p": Measure("p for normality", "normality", lambda g: g.assumptions.normality.p_value, _p),
    "equal_variance_p": Measure(
        "p for a fan", "equal_variance", lambda g: g.assumptions.equal_variance.p_value, _p
    ),
    "durbin_watson": Measure(
        "Durbin–Watson d", "durbin_watson", lambda g: g.assumptions.independence.statistic
    ),
    "at": Measure("predicting at", "predictor", _asked_x, _typed),
    "predicted": Measure("ŷ", "fitted", lambda g: g.prediction.fitted[0]),
    "ci_lower": Measure("lower end for the mean", "confidence_interval", lambda g: g.prediction.ci_lower[0]),
    "pi_lower": Measure("lower end for one case", "prediction_interval", lambda g: g.prediction.pi_lower[0]),
    "ci_width": Measure(
        "width for the mean",
        "confidence_interval",
        lambda g: _width(g.prediction.ci_lower, g.prediction.ci_upper),
    ),
    "pi_width": Measure(
        "width for one case",
        "prediction_interval",
        lambda g: _width(g.prediction.pi_lower, g.prediction.pi_upper),
    ),
    "calibrated": Measure("x behind the reading", "calibration", lambda g: g.calibration.estimate),
    "calibration_width": Measure(
        "width of its interval", "calibration", lambda g: g.calibration.upper - g.calibration.lower
    ),
}

# Each has a label, the coefficient's field, a format, and an entry in the glossary.
TERM_MEASURES: dict[str, tuple[str, str, Callable[[float], str], str]] = {
    "coefficient": ("coefficient", "estimate", numbers.number, "coefficient"),
    "std_error": ("standard error", "std_error", numbers.number, "std_error"),
    "t": ("t", "t", numbers.number, "t"),
    "p_value": ("p", "p_value", _p, "p_value"),
    "lower": ("interval's lower end", "lower", numbers.number, "confidence_interval"),
    "upper": ("interval's upper end", "upper", numbers.number, "confidence_interval"),
}


def find_measure(name: str) -> tuple[str, str]:
    """A measure's label and its entry in the glossary."""
    key, _, term = name.partition(":")
    if key in TERM_MEASURES:
        label, _, _, entry = TERM_MEASURES[key]
        return f"{label} of {term}" if term else label, entry
    if name not in MEASURES:
        raise InputError(
            f"“{name}” is not a measure. The measures are {', '.join([*MEASURES, *TERM_MEASURES])}."
        )
    return MEASURES[name].label, MEASURES[name].term
