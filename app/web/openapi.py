"""The OpenAPI description, made from the request schemas and the result types themselves."""

import dataclasses
import types
import typing
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

import msgspec
from flask import Blueprint, Response, current_app

from ..stats.arrays import Floats, Mask
from .exchange import reply

blueprint = Blueprint("openapi", __name__)

Schema = dict[str, Any]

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
        "settings": {
            "type": "string",
            "description": "JSON in the form of the reply's `settings`. Any that is left out is guessed",
        },
        "preview": {"enum": ["1", "true"], "description": "Adds the file's own rows to the reply"},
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
    if dataclasses.is_dataclass(hint) or isinstance(hint, msgspec.StructMeta):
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


def _post(view: Callable[..., object], media_type: str, request: Schema) -> Schema:
    refusals = {
        status: _json(why, {"$ref": "#/components/schemas/Error"}) for status, why in _REFUSALS.items()
    }
    operation = {
        "summary": view.__doc__,
        "requestBody": {"required": True, "content": {media_type: {"schema": request}}},
        "responses": {
            "200": _json("The result", _result_schema(typing.get_type_hints(view)["return"])),
            **refusals,
        },
    }
    return {"post": operation}


@cache
def description() -> Schema:
    views = {
        rule.rule: current_app.view_functions[rule.endpoint]
        for rule in current_app.url_map.iter_rules()
        if rule.rule.startswith("/api/")
    }
    upload = views.pop("/api/import")
    references, components = msgspec.json.schema_components(
        [typing.get_type_hints(view)["asked"] for view in views.values()],
        ref_template="#/components/schemas/{name}",
    )
    paths = {
        path: _post(view, "application/json", reference)
        for (path, view), reference in zip(views.items(), references, strict=True)
    }
    paths["/api/import"] = _post(upload, "multipart/form-data", _UPLOAD)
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
