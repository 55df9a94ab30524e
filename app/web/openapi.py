"""The OpenAPI description, made from the request schemas and the result types themselves."""

import dataclasses
import types
import typing
from functools import cache
from typing import Any, Literal

import msgspec
from flask import Blueprint, Response, current_app

from ..stats.arrays import Floats, Mask
from ..stats.calibration import Calibration
from ..stats.inference import Summary
from ..stats.prediction import Prediction
from ..stats.residuals import Residuals
from ..stats.robustness import Robustness
from ..tables.result import Table
from .exchange import reply
from .schemas import CalibrateRequest, FitRequest, PredictRequest

blueprint = Blueprint("openapi", __name__)

Schema = dict[str, Any]

_JSON_ROUTES = {
    "/api/fit": (FitRequest, Summary),
    "/api/residuals": (FitRequest, Residuals),
    "/api/predict": (PredictRequest, Prediction),
    "/api/calibrate": (CalibrateRequest, Calibration),
    "/api/influence": (FitRequest, Robustness),
}
_UPLOAD: Schema = {
    "type": "object",
    "required": ["file"],
    "properties": {
        "file": {"type": "string", "format": "binary"},
        "sheet": {"type": "string"},
        "choices": {
            "type": "string",
            "description": "JSON: a question's column, to the key of the option chosen",
        },
    },
}
_REFUSALS = {
    "400": "The body cannot be parsed",
    "413": "The body is too large",
    "422": "The input cannot be used",
}
# A float is written as null where it is NaN or infinite, which msgspec's own schemas do not know.
_SIMPLE: dict[object, Schema] = {
    float: {"type": ["number", "null"]},
    int: {"type": "integer"},
    str: {"type": "string"},
    bool: {"type": "boolean"},
    type(None): {"type": "null"},
    None: {"type": "null"},
    Floats: {"type": "array", "items": {"type": ["number", "null"]}},
    Mask: {"type": "array", "items": {"type": "boolean"}},
}


def _record(properties: dict[str, Schema]) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def _result_schema(hint: Any) -> Schema:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint in _SIMPLE:
        return _SIMPLE[hint]
    if dataclasses.is_dataclass(hint):
        return _record({name: _result_schema(field) for name, field in typing.get_type_hints(hint).items()})
    if origin in (types.UnionType, typing.Union):
        return {"anyOf": [_result_schema(argument) for argument in arguments]}
    if origin is Literal:
        return {"enum": list(arguments)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _result_schema(arguments[1])}
    return {"type": "array", "items": _result_schema(arguments[0])}


def _json(description: str, schema: Schema) -> Schema:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _post(path: str, media_type: str, request: Schema, result: type) -> Schema:
    endpoint, _ = current_app.url_map.bind("").match(path, "POST")
    refusals = {
        status: _json(why, {"$ref": "#/components/schemas/Error"}) for status, why in _REFUSALS.items()
    }
    operation = {
        "summary": current_app.view_functions[endpoint].__doc__,
        "requestBody": {"required": True, "content": {media_type: {"schema": request}}},
        "responses": {"200": _json("The result", _result_schema(result)), **refusals},
    }
    return {"post": operation}


@cache
def description() -> Schema:
    references, components = msgspec.json.schema_components(
        [request for request, _ in _JSON_ROUTES.values()], ref_template="#/components/schemas/{name}"
    )
    paths = {
        path: _post(path, "application/json", reference, result)
        for (path, (_, result)), reference in zip(_JSON_ROUTES.items(), references, strict=True)
    }
    paths["/api/import"] = _post("/api/import", "multipart/form-data", _UPLOAD, Table)
    paths["/healthz"] = {
        "get": {"responses": {"200": _json("The server is up", _record({"status": _SIMPLE[str]}))}}
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Regression Sandbox", "version": "1"},
        "servers": [{"url": "."}],
        "paths": paths,
        "components": {
            "schemas": components | {"Error": _record({"error": _record({"message": _SIMPLE[str]})})}
        },
    }


@blueprint.get("/openapi.json")
def openapi() -> Response:
    return reply(description())
