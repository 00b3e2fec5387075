"""The schema of `Cause`: one shape for each code, so that a typed client can word them all."""

from pydantic import TypeAdapter

from parlour.errors import Facts
from parlour_routes.openapi.schemas import Json, define

_GROUPS = {
    "RequestCause": "Why a request, or a field of it, was refused.",
    "ListCause": "What is said of a list that is read or saved, or of one of its rows.",
}


def describe_causes(schemas: Json, causes: Json) -> None:
    """`causes` is what `make generate` found in the source."""
    groups = []
    for group, description in _GROUPS.items():
        shapes = [_shape(code, cause) for code, cause in causes.items() if cause["group"] == group]
        groups.append(define(schemas, group, {"description": description, "oneOf": shapes}))
    schemas["Cause"] = {"description": schemas["Cause"]["description"], "oneOf": groups}


def _shape(code: str, cause: Json) -> Json:
    facts = {
        name: TypeAdapter(Facts.__annotations__[name]).json_schema() for name in cause["facts"]
    }
    return {
        **({"description": f"For example: {cause['says']}"} if cause["says"] else {}),
        "type": "object",
        "properties": {"code": {"type": "string", "const": code}, **facts},
        "required": ["code", *facts],
    }
