"""The public API, as docs/api.md describes it."""

from flask import Blueprint, Response

from ..stats.calibration import Calibration, calibrate
from ..stats.design import check_size
from ..stats.hypotheses import Hypotheses, hypotheses
from ..stats.inference import KnownErrorsSummary, Summary, summarise_problem
from ..stats.prediction import Prediction, predict_problem
from ..stats.residuals import Residuals, residual_table
from ..stats.robustness import Robustness, robustness
from ..stats.terms import terms_of
from .exchange import json_view, reply
from .schemas import CalibrateRequest, FitRequest, HypothesesRequest, PredictRequest

blueprint = Blueprint("api", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    """Answers while the server is up."""
    return reply({"status": "ok"})


@blueprint.post("/api/fit")
@json_view
def fit(asked: FitRequest) -> Summary | KnownErrorsSummary:
    """The coefficients, their tests and the whole-fit summary."""
    return summarise_problem(asked.problem())


@blueprint.post("/api/residuals")
@json_view
def residuals(asked: FitRequest) -> Residuals:
    """Fitted values, residuals and influence, with an entry for each row sent."""
    return residual_table(asked.problem())


@blueprint.post("/api/predict")
@json_view
def predict(asked: PredictRequest) -> Prediction:
    """The fit at new x, with confidence and prediction intervals."""
    problem, positions = asked.problem(), asked.positions()
    check_size(len(terms_of(problem)), len(positions[0]))
    return predict_problem(problem, positions)


@blueprint.post("/api/test")
@json_view
def test(asked: HypothesesRequest) -> Hypotheses:
    """The t test of one coefficient, the F test of several terms together, and the test for lack of fit."""
    return hypotheses(asked.problem(), asked.term, asked.null, asked.alternative, asked.dropped())


@blueprint.post("/api/calibrate")
@json_view
def calibration(asked: CalibrateRequest) -> Calibration:
    """The x behind a reading of y, with its interval."""
    return calibrate(asked.problem(), asked.reading, asked.replicates)


@blueprint.post("/api/influence")
@json_view
def influence(asked: FitRequest) -> Robustness:
    """Lines that resist outliers, and the fewest rows whose removal overturns the result."""
    return robustness(asked.problem())
