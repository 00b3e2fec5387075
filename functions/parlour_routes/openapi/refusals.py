"""Every refusal that a route can answer with."""

from collections.abc import Sequence

from parlour.errors import Coded, Invalid, Refused, busy
from parlour.games.game import AnyGame
from parlour.http import Route
from parlour.http.problems import meaning
from parlour_routes.openapi.security import security
from parlour_routes.table import Entry

_MATCH = {"matchId": "4821907731552013"}
_FACTS: dict[str, dict[str, str] | dict[str, int]] = {
    "match_open": _MATCH,
    "daily_played": _MATCH,
    "throttled": {"retryAfter": 900},
    "provider_unavailable": {"retryAfter": 5},
    "not_seeded": {"retryAfter": 60},
}


def refusals(entry: Entry, route: Route, games: Sequence[type[AnyGame]]) -> list[Refused]:
    """The route's own, then those that `Route` itself raises for a route of this kind."""
    errors = list(route.errors)
    if route.game_refusals:
        errors += [code for game in games for code in game.refusals]
    if route.needs_session:
        errors.append("unauthenticated")
    if {"cookie": []} in security(route) and entry.method != "GET":
        errors.append("origin_not_allowed")
    if "body" in route.inputs and not route.any_body:
        errors += ["malformed_json", "body_too_large"]
    if route.inputs.keys() - ({"body"} if route.any_body else set()):
        errors.append("invalid_input")
    errors += [busy(), "internal_error"]
    return [_example(error, route) if isinstance(error, str) else error for error in errors]


def _example(code: str, route: Route) -> Refused:
    if code != "invalid_input":
        return Refused(code, meaning(code).when, **_FACTS.get(code, {}))
    fields = [f for model in route.inputs.values() for f in model.model_fields.values()]
    if required := [field for field in fields if field.is_required()]:
        return Invalid(required[0].alias or "", Coded("missing", "Field required"))
    return Invalid((fields[0].alias or "") if fields else "", "Input is not valid")
