"""The whole document."""

import json
from importlib.resources import files

from parlour.games import registry
from parlour_routes.openapi.games import narrow, particulars
from parlour_routes.openapi.operations import operation
from parlour_routes.openapi.responses import HEADERS
from parlour_routes.openapi.schemas import Json, resolve
from parlour_routes.openapi.security import SCHEMES
from parlour_routes.table import ROUTES

_SERVERS = [
    # Relative to /v2/openapi.json, so that it holds under a named stage too.
    {"url": "..", "description": "The server that this document came from"},
    {"url": "http://localhost:3001", "description": "parlour serve"},
]


def build() -> Json:
    games = registry.every()
    examples = json.loads(_read("examples.json"))
    paths: Json = {}
    for entry in ROUTES:
        described = operation(entry, games, examples.get(entry.function, {}))
        paths.setdefault(entry.path, {})[entry.method.lower()] = described
    tree, schemas = resolve({"paths": paths, "games": {g.name: particulars(g) for g in games}})
    narrow(schemas, tree["games"])
    tags = {api.tag: api.description for api in (entry.handler().api for entry in ROUTES)}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Parlour",
            "version": "2",
            "description": _read("overview.md"),
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": _SERVERS,
        "tags": [{"name": tag, "description": description} for tag, description in tags.items()],
        "paths": tree["paths"],
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "headers": HEADERS,
            "securitySchemes": SCHEMES,
        },
    }


def dumps(document: Json) -> str:
    """The text of the committed file."""
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def _read(name: str) -> str:
    return files("parlour_routes.openapi").joinpath(name).read_text(encoding="utf-8")
