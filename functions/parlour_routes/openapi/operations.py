"""One route as an OpenAPI operation."""

import re
from collections.abc import Sequence
from inspect import getdoc

from parlour.games.game import AnyGame
from parlour.http import Route
from parlour.http.reply import JSON
from parlour_routes.openapi.refusals import refusals
from parlour_routes.openapi.responses import responses
from parlour_routes.openapi.schemas import Json, in_request, inline
from parlour_routes.openapi.security import security
from parlour_routes.table import Entry


def operation(entry: Entry, games: Sequence[type[AnyGame]], examples: Json) -> Json:
    route = entry.handler()
    summary, _, description = (getdoc(route.function) or "").partition("\n\n")
    parts = {
        "operationId": entry.function,
        "tags": [route.api.tag],
        "summary": " ".join(summary.split()).removesuffix("."),
        "description": description,
        "parameters": _path_parameters(entry, route) + _other_parameters(route),
        "requestBody": _body(route, _named(examples, "request")),
        "responses": responses(route, refusals(entry, route, games), _named(examples, "reply")),
    }
    return {key: part for key, part in parts.items() if part} | {"security": security(route)}


def _named(examples: Json, side: str) -> Json:
    return {name: {"value": sides[side]} for name, sides in examples.items() if side in sides}


def _path_parameters(entry: Entry, route: Route) -> list[Json]:
    return [
        {
            "name": name,
            "in": "path",
            "required": True,
            "description": route.params[name].description,
            "schema": {"type": "string", "minLength": 1},
            "example": route.params[name].example,
        }
        for name in re.findall(r"{(\w+)}", entry.path)
    ]


def _other_parameters(route: Route) -> list[Json]:
    parameters = []
    for source, place in (("query", "query"), ("headers", "header")):
        model = inline(route.inputs[source]) if source in route.inputs else {"properties": {}}
        for name, schema in model["properties"].items():
            parameter = {
                "name": name.title() if place == "header" else name,
                "in": place,
                "required": name in model.get("required", ()),
            }
            if "description" in schema:
                parameter["description"] = schema.pop("description")
            parameters.append(parameter | {"schema": _never_null(schema)})
    return parameters


def _never_null(schema: Json) -> Json:
    """A parameter is left out; it cannot be null."""
    rest = {key: value for key, value in schema.items() if key != "anyOf" and value is not None}
    options = [option for option in schema.get("anyOf", [{}]) if option != {"type": "null"}]
    return rest | (options[0] if len(options) == 1 else {"anyOf": options})


def _body(route: Route, examples: Json) -> Json | None:
    if not (model := route.inputs.get("body")):
        return None
    media = [JSON, "application/x-www-form-urlencoded"] if route.api.forms else [JSON]
    anything = {"description": "Any other body is ignored."}
    schema = {"anyOf": [in_request(model), anything]} if route.any_body else in_request(model)
    return {
        "required": any(field.is_required() for field in model.model_fields.values()),
        "content": {name: {"schema": schema, "examples": examples} for name in media},
    }
