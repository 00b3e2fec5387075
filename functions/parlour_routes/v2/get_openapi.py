"""GET /v2/openapi.json"""

from functools import lru_cache
from typing import Any

from parlour.games import registry
from parlour.games.game import AnyGame
from parlour.http import V2, Request, route
from parlour_routes.openapi.document import build


@lru_cache(maxsize=1)
def _document(games: tuple[type[AnyGame], ...]) -> dict[str, Any]:
    """Built again only if the registered games change."""
    return build()


@route(V2, session="none", slow=True)
def handler(request: Request) -> dict[str, Any]:
    """Get this OpenAPI document."""
    return _document(tuple(registry.every()))
