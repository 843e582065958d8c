"""Describes the routes in OpenAPI, from the same types that read and write their JSON."""

import re
from collections.abc import Sequence

import msgspec

from tiptoe import __version__
from tiptoe.games import limits
from tiptoe.games.protocol import Data
from tiptoe.server.replies import Error
from tiptoe.server.route import File, Route

_ABOUT = (
    "Tables of two pre-school board games. Knowing a table's id lets one watch, and a token lets one move. "
    "The WebSocket at /api/tables/{id}/live sends the table on connecting and a step after every move, "
    "and takes moves."
)
_ERRORS = {
    401: "No token was sent.",
    403: "The token does not allow this.",
    404: "There is no such table, seat or mark.",
    408: "The body took too long to arrive.",
    409: "The table has moved on, or cannot do this as it stands.",
    413: "The body is over the limit.",
    422: "The input cannot be used. `detail` says why.",
    429: "Too many new tables from this address. Wait for `Retry-After` seconds.",
    503: "The database or the job process cannot do this just now. Wait for `Retry-After` seconds.",
}
_PATH_PARAMETERS = {
    "id": {"type": "string", "pattern": "^[0-9a-f]{32}$"},
    "mark": {"type": "string", "pattern": "^[A-Za-z0-9_-]{1,64}$"},
    "picture": {"type": "string", "pattern": "^[0-9A-F-]+$", "examples": ["1F408"]},
    "seat": {"type": "integer", "minimum": 0, "maximum": limits.PLAYERS[-1] - 1},
}


def describe(routes: Sequence[Route]) -> Data:
    schemas: Data = {}
    paths: Data = {}
    for route in routes:
        paths.setdefault(route.path, {})[route.method.lower()] = _operation(route, schemas)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tiptoe", "version": __version__, "description": _ABOUT},
        "servers": [{"url": "."}],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(route: Route, schemas: Data) -> Data:
    success = {"content": _content(route.reply, schemas)} if route.reply else {}
    error = _content(Error, schemas)
    operation: Data = {
        "operationId": route.handler.__name__,
        "summary": route.summary,
        "parameters": _parameters(route),
        "responses": {
            str(route.status): {"description": "Done.", **success},
            **{str(status): {"description": _ERRORS[status], "content": error} for status in _errors(route)},
        },
    }
    if route.body:
        required = not _may_be_empty(route.body)
        operation["requestBody"] = {"required": required, "content": _content(route.body, schemas)}
    if route.token:
        operation["security"] = [{"token": []}] if route.token == "required" else [{"token": []}, {}]
    return operation


def _errors(route: Route) -> list[int]:
    errors = set(route.errors)
    if route.body:
        errors |= {408, 413, 422}
    if route.query:
        errors |= {422}
    if route.token == "required":
        errors |= {401, 403}
    if "{id}" in route.path:
        errors |= {404, 409, 503}
    return sorted(errors)


def _parameters(route: Route) -> list[Data]:
    parameters = [
        {"name": name, "in": "path", "required": True, "schema": _PATH_PARAMETERS[name]}
        for name in re.findall(r"\{(\w+)\}", route.path)
    ]
    if route.query:
        query = msgspec.json.schema(route.query)["$defs"][route.query.__name__]
        parameters += [
            {"name": name, "in": "query", "required": name in query["required"], "schema": schema}
            for name, schema in query["properties"].items()
        ]
    return parameters


def _may_be_empty(body: object) -> bool:
    is_struct = isinstance(body, type) and issubclass(body, msgspec.Struct)
    return is_struct and not any(field.required for field in msgspec.structs.fields(body))  # type: ignore[arg-type]


def _content(shapes: object, schemas: Data) -> Data:
    content = {}
    for shape in shapes if isinstance(shapes, tuple) else (shapes,):
        if isinstance(shape, File):
            content[shape.media_type] = {"schema": {"type": "string", "format": "binary"}}
        else:
            [schema], named = msgspec.json.schema_components(
                [shape], ref_template="#/components/schemas/{name}"
            )
            for name, definition in named.items():
                if schemas.setdefault(name, definition) != definition:
                    raise TypeError(f"two different types are called {name}")
            content["application/json"] = {"schema": schema}
    return content
