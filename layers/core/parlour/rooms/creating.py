"""Making a room."""

from collections.abc import Collection, Mapping
from dataclasses import astuple, dataclass, field
from typing import Any

from pydantic import ValidationError

from parlour.clock import SECOND
from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.games import registry
from parlour.games.game import AnyGame
from parlour.idempotency import Receipt
from parlour.lobby.dealing import house_for
from parlour.matches import faults
from parlour.packs import catalogue, own_packs
from parlour.players import throttle
from parlour.players.caller import Caller, identify_with
from parlour.players.player import Player
from parlour.rooms.claims import list_key, pointer_to
from parlour.rooms.codes import draw_code
from parlour.rooms.loading import Visit, visit
from parlour.rooms.records import ROOM_CODE, ROUND_SECRETS
from parlour.rooms.room import (
    HIDDEN_PACK,
    KEPT_FOR,
    LONGEST_OPEN,
    OPEN_FOR,
    Naming,
    Pace,
    Room,
    check_pace,
    checked_due,
    room_key,
)
from parlour.rooms.rounds import Round, draw_rounds
from parlour.rooms.saving import room_writes
from parlour.rooms.tally import empty_tally


@dataclass(frozen=True)
class RoomRequest:
    title: str
    game: str
    config: Mapping[str, Any] = field(default_factory=dict)
    rounds: int | None = None
    seconds: int | None = 60
    pace: Pace = "host"
    shuffle: bool = True
    show_answers: bool = False
    auto_next: int | None = None
    closes_at: int | None = None
    teams: int | None = None
    names: Naming = "typed"
    accounts_only: bool = False


def create_room(
    ctx: Context, caller: Caller, asked: RoomRequest, key: str | None, language: str
) -> Visit:
    game = registry.find(asked.game)
    check_pace(asked.pace, asked.auto_next, asked.closes_at)
    receipt, room_id = Receipt.of(ctx, key, astuple(asked)), ctx.new_id()
    throttle.count_for(ctx, throttle.ROOMS, caller)

    def attempt() -> Visit:
        host, [landed] = identify_with(ctx, caller, [room_key(room_id)])
        if not host.is_account:
            raise Refused("account_required", "Sign up to host a room.")
        if earlier := (room_id if landed else receipt.created_id(host)):
            return visit(ctx, caller, earlier)
        now = ctx.clock.now()
        due = now + OPEN_FOR if asked.closes_at is None else checked_due(asked.closes_at, now, now)
        config = _configure(ctx, game, asked, host)
        seconds = asked.seconds or LONGEST_OPEN // SECOND  # A game's own clock needs a number.
        rounds = draw_rounds(
            ctx,
            game,
            config,
            asked.rounds,
            seconds,
            asked.shuffle,
            together=asked.pace == "host",
        )
        room = _new_room(ctx, room_id, host, game, config, asked, rounds, due)
        room.host_language = language
        receipt.leave_start(host, room_id)
        for secrets, *_ in rounds:
            secrets.expires = room.expires
        ctx.store.commit(
            [
                host.write(),
                *room_writes(ctx, room),
                *empty_tally(room),
                # A code in use makes the commit conflict, and the retry draws another.
                pointer_to(room).put(ROOM_CODE.key(code=room.code)),
                pointer_to(room).overwrite(list_key(room, host.id)),
                *(
                    each.secrets.put(ROUND_SECRETS.key(room=room_id, round=n))
                    for n, each in enumerate(rounds, 1)
                ),
            ]
        )
        return Visit(room, host, None)

    return ctx.retry(attempt)


def _configure(ctx: Context, game: type[AnyGame], asked: RoomRequest, host: Player) -> Any:
    if not game.has_score():
        raise Invalid(
            "game",
            Coded(
                "game_has_no_score",
                f"A room needs a game that has a score, and {game.name} has none",
            ),
        )
    if asked.config.get("seconds") is not None:
        raise Invalid("config.seconds", "Give the room's own `seconds` instead")
    house = house_for(ctx, host)._replace(room=True)
    config = game.as_practice(faults.configure(game, asked.config, house))
    if game.seats(config) != 1:
        raise Invalid(
            "config",
            Coded("room_needs_one_seat", "In a room each member plays alone, so choose one seat"),
        )
    return config


def _new_room(
    ctx: Context,
    room_id: str,
    host: Player,
    game: type[AnyGame],
    config: Any,
    asked: RoomRequest,
    rounds: list[Round],
    due: int,
) -> Room:
    now = ctx.clock.now()
    return Room(
        id=room_id,
        host=host.id,
        title=asked.title,
        code=draw_code(ctx),
        created=now,
        game=game.name,
        rules_version=game.rules_version,
        config=_without_pack(game, config, rounds[0].packs),
        host_config=config.model_dump(mode="json"),
        pace=asked.pace,
        seconds=asked.seconds,
        show_answers=asked.show_answers,
        shuffle=asked.shuffle,
        auto_next=asked.auto_next,
        teams=asked.teams,
        names=asked.names,
        accounts_only=asked.accounts_only,
        verdict_is_secret=game.verdict_is_secret,
        language=_language(ctx, game.pack(config)),
        answers=[each.answer for each in rounds],
        closes_at=due,
        claims_complete=True,
        expires=now + KEPT_FOR,
    )


def _language(ctx: Context, pack: str | None) -> str | None:
    if pack is None:
        return None
    return (own_packs.find(ctx, pack) or catalogue.require(ctx, pack)[0]).language


def _without_pack(game: type[AnyGame], config: Any, packs: Collection[str]) -> dict[str, Any]:
    """With the name or id of the pack, a member could practise on the answers."""
    shown: dict[str, Any] = config.model_dump(mode="json")
    texts = {name: value for name, value in shown.items() if isinstance(value, str)}
    names = (name for name, text in texts.items() if text in packs or own_packs.is_own_id(text))
    hidden = shown | dict.fromkeys(names, HIDDEN_PACK)
    try:
        game.config_type.model_validate(hidden)
    except ValidationError:  # The game takes only its own packs, and its rules need the name.
        return shown
    return hidden
