"""The public API, as docs/api.md describes it."""

from flask import Blueprint, Response

from ..stats.calibration import calibrate
from ..stats.design import check_size, terms_of
from ..stats.inference import summarise_problem
from ..stats.prediction import predict_problem
from ..stats.residuals import residual_table
from ..stats.robustness import robustness
from .exchange import body, reply
from .schemas import CalibrateRequest, FitRequest, PredictRequest

blueprint = Blueprint("api", __name__)


@blueprint.get("/healthz")
def health() -> Response:
    """Answers while the server is up."""
    return reply({"status": "ok"})


@blueprint.post("/api/fit")
def fit() -> Response:
    """The coefficients, their tests and the whole-fit summary."""
    return reply(summarise_problem(body(FitRequest).problem()))


@blueprint.post("/api/residuals")
def residuals() -> Response:
    """Fitted values, residuals and influence, with an entry for each row sent."""
    return reply(residual_table(body(FitRequest).problem()))


@blueprint.post("/api/predict")
def predict() -> Response:
    """The fit at new x, with confidence and prediction intervals."""
    asked = body(PredictRequest)
    problem, positions = asked.problem(), asked.positions()
    check_size(len(terms_of(problem)), len(positions[0]))
    return reply(predict_problem(problem, positions))


@blueprint.post("/api/calibrate")
def calibration() -> Response:
    """The x behind a reading of y, with its interval."""
    asked = body(CalibrateRequest)
    return reply(calibrate(asked.problem(), asked.reading))


@blueprint.post("/api/influence")
def influence() -> Response:
    """Lines that resist outliers, and the fewest rows whose removal overturns the result."""
    return reply(robustness(body(FitRequest).problem()))
