"""The whole document."""

import json
from importlib.resources import files

from pydantic import Field, RootModel

from parlour.games import registry
from parlour_routes.live._changes import LiveMatch, LiveRoom
from parlour_routes.live._pings import LivePing, LivePong
from parlour_routes.openapi.causes import describe_causes
from parlour_routes.openapi.games import describe, particulars
from parlour_routes.openapi.operations import operation
from parlour_routes.openapi.responses import HEADERS
from parlour_routes.openapi.schemas import Json, in_reply, in_request, resolve
from parlour_routes.openapi.security import SCHEMES
from parlour_routes.table import ROUTES

_SERVERS = [
    # Relative to /v2/openapi.json, so that it holds under a named stage too.
    {"url": "..", "description": "The server that this document came from"},
    {"url": "http://localhost:3001", "description": "parlour serve"},
]


class LiveMessage(RootModel[LiveMatch | LiveRoom | LivePong]):
    """What the server sends on a socket from `POST /v2/live`. Ignore any other `type`."""

    root: LiveMatch | LiveRoom | LivePong = Field(discriminator="type")


def build(*, rename: bool = False, bundled: bool = False) -> Json:
    """Describe the installed games, or only the `bundled` ones.

    A schema whose name is taken raises `NameClash`, since a rename would break a client generated
    from the committed file. With `rename` it gets its game's name in front.
    """
    # The bundled games come first, so that no other game can take a name of theirs.
    names = registry.BUNDLED if bundled else sorted(registry.names(), key=_is_added)
    versions = {name: [*registry.versions(name).values()] for name in names}
    games = [game for name in names for game in versions[name]]
    examples = json.loads(_read("examples.json"))
    paths: Json = {}
    for entry in ROUTES:
        described = operation(entry, games, examples.get(entry.function, {}))
        paths.setdefault(entry.path, {})[entry.method.lower()] = described
    # OpenAPI cannot describe a socket, so its messages are schemas that no path refers to.
    messages = [in_reply(LiveMessage), in_request(LivePing)]
    resolved, schemas = resolve({"paths": paths, "messages": messages})
    describe_causes(schemas, json.loads(_read("causes.json")))
    describe(
        schemas,
        {name: particulars(registry.find(name), versions[name]) for name in names},
        rename=rename,
    )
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
        "paths": resolved["paths"],
        "components": {
            "schemas": dict(sorted(schemas.items())),
            "headers": HEADERS,
            "securitySchemes": SCHEMES,
        },
    }


def dumps(document: Json) -> str:
    """The text of the committed file."""
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def _is_added(game: str) -> bool:
    return game not in registry.BUNDLED


def _read(name: str) -> str:
    return files("parlour_routes.openapi").joinpath(name).read_text(encoding="utf-8")
