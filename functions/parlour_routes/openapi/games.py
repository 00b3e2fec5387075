"""The `/v2` shapes that hold any game, spelt out as a union with a member for each.

The handlers leave `config`, `view` and the like open, so that a request loads only its own game.
"""

from inspect import getdoc, getmodule

from parlour.games.game import AnyGame
from parlour_routes.openapi.schemas import Json, define, in_reply, in_request


def particulars(game: type[AnyGame]) -> Json:
    """For each open shape that this game takes part in, the properties that it pins down."""
    config, view = in_reply(game.config_type), in_reply(game.view_type)
    start: Json = {"config": in_request(game.config_type)}
    if not game.has_bot:
        start["bots"] = {"type": "integer", "const": 0, "description": "This game has no bot."}
    if game.daily_config is None:
        start["daily"] = {"type": "boolean", "const": False, "description": "Not for this game."}
    views = {"type": "array", "items": view, "description": "The final view of each seat."}
    shapes = {
        "NewMatch": start,
        "Match": {"config": config, "view": view},
        "MatchBrief": {"config": config},
        "Replay": {"config": config, "setup": in_reply(game.setup_type), "views": views},
    }
    if game.review_type:
        shapes["Review"] = {"review": in_reply(game.review_type)}
    moves = {kind: in_request(model) for kind, model in game.move_types.items()}
    return {"summary": _summary(game), "shapes": shapes, "moves": moves}


def narrow(schemas: Json, games: dict[str, Json]) -> None:
    """Replace the open shapes in `schemas`, given each game's resolved `particulars`."""
    for shape in {shape for game in games.values() for shape in game["shapes"]}:
        general, members = schemas[shape], []
        for name, game in games.items():
            if shape in game["shapes"]:
                own = {"game": {"type": "string", "const": name}, **game["shapes"][shape]}
                member = general | {
                    "description": game["summary"],
                    "properties": general["properties"] | own,
                }
                members.append((name, define(schemas, _member_name(shape, name), member)))
        schemas[shape] = _union("game", members)
    schemas["Move"] = _union("type", [m for game in games.values() for m in game["moves"].items()])


def _member_name(shape: str, game: str) -> str:
    title = "".join(word.capitalize() for word in game.replace("_", "-").split("-"))
    # `MastermindReview` and the like are the games' own models.
    pattern = {"NewMatch": "New{}Match", "Review": "{}MatchReview"}.get(shape, "{}" + shape)
    return pattern.format(title)


def _union(field: str, members: list[tuple[str, Json]]) -> Json:
    mapping = {value: member["$ref"] for value, member in members}
    options = [{"$ref": ref} for ref in dict.fromkeys(member["$ref"] for _, member in members)]
    if len(mapping) < len(options):  # Two games give one `type` different meanings.
        return {"anyOf": options}
    return {"oneOf": options, "discriminator": {"propertyName": field, "mapping": mapping}}


def _summary(game: type[AnyGame]) -> str:
    about = (getdoc(getmodule(game)) or "").partition("\n")[0]
    return f"{about} Moves: {', '.join(f'`{kind}`' for kind in game.move_types)}.".strip()
