"""The numbers that a lesson can set a goal on, watch or quote. docs/lessons.md lists them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from operator import attrgetter, methodcaller
from typing import Any

import msgspec

from ..explain import numbers, statistics
from ..explain.analysis import Analysis
from ..explain.equation import coefficient_texts
from ..explain.query import asked_cells, positions
from ..sandbox.cards.beat_the_line import playable_fit, sse_of
from ..scene.problem import problem_of
from ..scene.schema import Scene
from ..stats.assumptions import Assumptions, check_assumptions
from ..stats.calibration import Calibration, calibrate
from ..stats.errors import InputError, UndefinedError
from ..stats.fit import Fit
from ..stats.prediction import Prediction, predict

_POINT_STATISTICS = ("leverage", "residual", "cooks_distance")


class MeasuredScene(Analysis):
    """A scene whose measures are read by name. `row` is the point that the task is about, if there is one."""

    def __init__(self, scene: Scene, row: int | None = None) -> None:
        super().__init__(scene)
        self.row = row

    def value(self, name: str) -> float:
        """NaN where there is none. `name` may end in a colon and a term of the model, as in "p_value:cement"."""
        key, _, term = name.partition(":")
        try:
            if key in TERM_MEASURES:
                return float(TERM_MEASURES[key].read(self.summary.coefficients[self._index(term)]))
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
        if key == "intercept":
            return statistics.of_fit(self.fit, key)
        if key in _POINT_STATISTICS:
            return statistics.of_point(value, key, self.fit)
        return find_measure(name).show(value)

    def of_point(self, name: str) -> float:
        values = self.fit.residuals if name == "residual" else getattr(self.influence, name)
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
        """The position of the named term's coefficient. With no name, it is that of a straight line's slope."""
        names = [coefficient.term for coefficient in self.summary.coefficients]
        if term not in names and (term or not self.problem.straight):
            raise UndefinedError("The model has no such term.")
        return names.index(term) if term else -1


@dataclass(frozen=True)
class Measure:
    label: str
    glossary_key: str
    read: Callable[[Any], float]  # from a MeasuredScene or, in TERM_MEASURES, from a Coefficient
    show: Callable[[float], str] = numbers.number


def _statistic(name: str, read: Callable[[Any], float]) -> Measure:
    """A measure with the label and the format that the statistic has everywhere."""
    return Measure(statistics.label(name), name, read, partial(statistics.text, name=name))


def _assumption(label: str, name: str) -> Measure:
    return Measure(label, name, lambda s: getattr(s.assumptions, name).p_value, numbers.p_value)


def _guess_excess(measured: MeasuredScene) -> float:
    fit, guess = playable_fit(measured), measured.scene.guess
    if not guess or fit.exact or guess.handles[0][0] == guess.handles[1][0]:
        return math.nan
    (x0, y0), (x1, y1) = guess.handles
    slope = (y1 - y0) / (x1 - x0)
    return float(sse_of(fit, y0 - slope * x0, slope)) / fit.sse - 1


def _curve_r_squared(measured: MeasuredScene) -> float:
    return Fit(
        problem_of(
            msgspec.structs.replace(
                measured.scene, model=msgspec.structs.replace(measured.scene.model, degree=2)
            )
        )
    ).r_squared


def _asked_x(measured: MeasuredScene) -> float:
    return float(positions(measured, asked_cells(measured))[0][0])


def _width(measured: MeasuredScene, interval: str) -> float:
    lower, upper = (getattr(measured.prediction, f"{interval}_{end}")[0] for end in ("lower", "upper"))
    return float(upper - lower)


MEASURES = {
    "n": Measure(statistics.label("sample_size"), "sample_size", lambda s: s.fit.n, numbers.typed),
    "terms": Measure("terms", "model_term", lambda s: s.fit.p - s.fit.design.intercept, numbers.typed),
    **{
        name: _statistic(name, attrgetter(f"fit.{name}"))
        for name in ("slope", "intercept", "r", "r_squared", "residual_sd", "sse", "ssr", "sst")
    },
    **{
        name: Measure(f"its {statistics.label(name)}", name, methodcaller("of_point", name))
        for name in _POINT_STATISTICS
    },
    "adj_r_squared": _statistic("adj_r_squared", lambda s: s.summary.adj_r_squared),
    "curve_r_squared": Measure("R² of a quadratic", "polynomial", _curve_r_squared, numbers.up_to_one),
    "f": _statistic("f", lambda s: s.summary.f),
    "f_p_value": Measure("p of the F test", "f", lambda s: s.summary.f_p_value, numbers.p_value),
    "guess_excess": Measure("your SSE above the best", "sse", _guess_excess, numbers.percent),
    "linearity_p": _assumption("p for a curve", "linearity"),
    "normality_p": _assumption("p for normality", "normality"),
    "equal_variance_p": _assumption("p for a fan", "equal_variance"),
    "durbin_watson": _statistic("durbin_watson", lambda s: s.assumptions.independence.statistic),
    "at": Measure("predicting at", "predictor", _asked_x, numbers.typed),
    "predicted": Measure("ŷ", "fitted", lambda s: s.prediction.fitted[0]),
    "ci_lower": Measure("lower end for the mean", "confidence_interval", lambda s: s.prediction.ci_lower[0]),
    "pi_lower": Measure("lower end for one case", "prediction_interval", lambda s: s.prediction.pi_lower[0]),
    "ci_width": Measure("width for the mean", "confidence_interval", lambda s: _width(s, "ci")),
    "pi_width": Measure("width for one case", "prediction_interval", lambda s: _width(s, "pi")),
    "calibrated": Measure("x behind the reading", "calibration", lambda s: s.calibration.estimate),
    "calibration_width": Measure(
        "width of its interval", "calibration", lambda s: s.calibration.upper - s.calibration.lower
    ),
}
TERM_MEASURES = {
    "coefficient": _statistic("coefficient", attrgetter("estimate")),
    **{name: _statistic(name, attrgetter(name)) for name in ("std_error", "t", "p_value")},
    "lower": Measure("interval's lower end", "confidence_interval", attrgetter("lower")),
    "upper": Measure("interval's upper end", "confidence_interval", attrgetter("upper")),
}


def find_measure(name: str) -> Measure:
    key, _, term = name.partition(":")
    if key in TERM_MEASURES:
        measure = TERM_MEASURES[key]
        return replace(measure, label=f"{measure.label} of {term}") if term else measure
    if name not in MEASURES:
        names = ", ".join([*MEASURES, *TERM_MEASURES])
        raise InputError(f"“{name}” is not a measure. The measures are {names}.")
    return MEASURES[name]
