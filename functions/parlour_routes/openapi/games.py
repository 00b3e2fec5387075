"""The `/v2` shapes that hold any game, spelt out as a union with a member for each.

The handlers leave `config`, `view` and the like open, so that a request loads only its own game.
"""

from collections.abc import Iterable, Sequence
from inspect import getdoc, getmodule
from typing import Any

from pydantic import create_model

from parlour.games.game import AnyGame
from parlour.model import Input
from parlour_routes.openapi.schemas import Json, Shape, define, in_reply, in_request, merge

_NULL = {"type": "null"}


def particulars(game: type[AnyGame], versions: Sequence[type[AnyGame]] = ()) -> Json:
    """For each open shape that this game takes part in, the properties that it pins down.

    New matches are played by `game`, and stored ones by any of `versions`, oldest first.
    """
    versions = versions or [game]
    configs = [version.config_type for version in versions]
    views = [version.view_type for version in versions]
    setups = [version.setup_type for version in versions]
    reviews = [version.review_type for version in versions if version.review_type]
    public = [version.public_view_type for version in versions if version.public_view_type]
    config, view = _any_of(configs), _any_of(views)
    start: Json = {"config": _request(game.config_type, configs[0], "Request")}
    if not game.has_bot:
        start["bots"] = {"type": "integer", "const": 0, "description": "This game has no bot."}
    if game.daily_config is None:
        start["daily"] = {"type": "boolean", "const": False, "description": "Not for this game."}
    final = {"type": "array", "items": view, "description": "The final view of each seat."}
    shown = _any_of([*public, *views])
    if any(version.has_flexible_seats() for version in versions):
        shown = {"anyOf": [shown, _NULL]}
    shapes = {
        "NewMatch": start,
        "Match": {"config": config, "view": shown},
        "MatchBrief": {"config": config},
        "Replay": {"config": config, "setup": _any_of(setups), "views": final},
    }
    if reviews:
        shapes["Review"] = {"review": _any_of(reviews)}
    first_moves = {k: m for version in reversed(versions) for k, m in version.move_types.items()}
    last_moves = {k: m for version in (*versions, game) for k, m in version.move_types.items()}
    moves = {kind: _request(model, first_moves[kind]) for kind, model in last_moves.items()}
    return {
        # Models are named in the order met, so that a new version takes no name from an old one.
        "oldest_first": [in_reply(model) for model in (*configs, *views, *setups, *reviews)],
        "summary": _summary(game),
        "shapes": shapes,
        "moves": moves,
    }


def describe(schemas: Json, games: dict[str, Json], *, rename: bool) -> None:
    """Add each game's `particulars` to the API's `schemas`. No game renames one before it."""
    members: dict[str, list[tuple[str, Json]]] = {}
    moves = []
    for name, unresolved in games.items():
        reserved = {_member_name(shape, name) for shape in unresolved["shapes"]}
        game = merge(schemas, unresolved, reserved, _title(name) if rename else None)
        moves += game["moves"].items()
        for shape, pinned in game["shapes"].items():
            general = schemas[shape]
            own = {"game": {"type": "string", "const": name}, **pinned}
            member = general | {
                "description": game["summary"],
                "properties": general["properties"] | own,
            }
            # The game's name is in it already, so a clash only adds a number.
            ref = define(schemas, _member_name(shape, name), member, "" if rename else None)
            members.setdefault(shape, []).append((name, ref))
    schemas |= {shape: _union("game", options) for shape, options in members.items()}
    schemas["Move"] = _union("type", moves)


def _any_of(models: Sequence[Any]) -> Json | Shape:
    options = [in_reply(model) for model in dict.fromkeys(reversed(models))]
    return options[0] if len(options) == 1 else {"anyOf": options}


def _request(current: type[Input], first: type[Input], suffix: str = "") -> Shape:
    """A request's current model under the first one's name, which clients' code already uses."""
    if current is not first:
        current = create_model(first.__name__ + suffix, __base__=current, __doc__=current.__doc__)
    return in_request(current)


def _title(game: str) -> str:
    return "".join(word.capitalize() for word in game.replace("_", "-").split("-"))


def _member_name(shape: str, game: str) -> str:
    # `MastermindReview` and the like are the games' own models.
    pattern = {"NewMatch": "New{}Match", "Review": "{}MatchReview"}.get(shape, "{}" + shape)
    return pattern.format(_title(game))


def _union(field: str, members: Sequence[tuple[str, Json]]) -> Json:
    mapping: dict[str, str] = {}
    for value, member in members:
        mapping.setdefault(value, member["$ref"])
    union = {
        "oneOf": _options(mapping.values()),
        "discriminator": {"propertyName": field, "mapping": mapping},
    }
    # A discriminator has one member for a value. Where another game gives that value a
    # second meaning, it stands beside the union, which stays as clients know it.
    others = _options(m["$ref"] for _, m in members if m["$ref"] not in mapping.values())
    return {"anyOf": [union, *others]} if others else union


def _options(refs: Iterable[str]) -> list[Json]:
    return [{"$ref": ref} for ref in dict.fromkeys(refs)]


def _summary(game: type[AnyGame]) -> str:
    about = (getdoc(getmodule(game)) or "").partition("\n")[0]
    return f"{about} Moves: {', '.join(f'`{kind}`' for kind in game.move_types)}.".strip()
