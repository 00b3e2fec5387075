"""Choosing a new match's secrets: its seed, and the set-up that its game asks for."""

from typing import Any

from parlour.clock import DAY, date_of
from parlour.context import Context
from parlour.errors import Coded, Invalid
from parlour.games.files import pack_files
from parlour.games.game import AnyGame, House
from parlour.games.setup import Dealer
from parlour.lobby.records import DAILY_SECRETS
from parlour.matches.faults import blaming
from parlour.matches.stored_setup import StoredSetup
from parlour.packs.drawing import Source
from parlour.packs.shelf import Shelf
from parlour.players.player import Player
from parlour.storage import Record, Write

_SEED_BYTES = 32


class Secrets(Record):
    seed: str
    setup: StoredSetup
    rules_version: int | None = None


def house_for(ctx: Context, player: Player) -> House:
    return House(player.is_account, ctx.settings.turn_seconds)


def forces_practice(game: type[AnyGame], config: Any, house: House, pack: Source) -> bool:
    """Its owner knows an own pack. And nobody may win coins by choosing a pack of easy entries.

    A game has set its stakes for its default pack and for those that it brings, whatever they hold.
    """
    if pack.own or not (pack.header.practice_only and game.staked(config)):
        return pack.own
    with blaming(game):
        return pack.header.name not in (game.pack(game.configure({}, house)), *pack_files(game))


def fresh_secrets(
    ctx: Context,
    game: type[AnyGame],
    config: Any,
    player: Player,
    *,
    practice: bool = False,
    opened: Source | None = None,
) -> Secrets:
    """Also advances the player's place in the pack. Commit the player with the match."""
    shelf = Shelf(ctx, player.walks, opened=opened)
    staked = game.staked(config) and not practice
    secrets = secrets_for(ctx, game, config, Dealer(staked, False, shelf.draw, shelf=shelf))
    house, packs = house_for(ctx, player), shelf.opened.values()
    if not practice and any(forces_practice(game, config, house, pack) for pack in packs):
        raise _only_for_practice()
    return secrets


def _only_for_practice() -> Invalid:
    return Invalid(
        "config.pack", Coded("practice_only", "This pack can only be played for practice")
    )


def daily_secrets(
    ctx: Context, game: type[AnyGame], config: Any, day: int
) -> tuple[Secrets, list[Write]]:
    """The day's secrets, and the write that fixes them if this is the day's first match.

    They are random and stored, so the source code does not reveal them and no import changes them.
    """
    key = DAILY_SECRETS.key(date=date_of(day), game=game.name)
    if item := ctx.store.get([key])[0]:
        return Secrets.of(item), []
    shelf = Shelf(ctx, walks={})
    first = secrets_for(ctx, game, config, Dealer(False, True, shelf.draw, shelf=shelf))
    if any(pack.own for pack in shelf.opened.values()):
        raise _only_for_practice()
    first.expires = (day + 3) * DAY
    return first, [first.put(key)]


def secrets_for(
    ctx: Context, game: type[AnyGame], config: Any, dealer: Dealer, *, together: bool = False
) -> Secrets:
    """`together` is for a round that a whole room plays at once."""
    # These hold even if the game's `set_up` returns other values.
    terms = {"staked": dealer.staked, "daily": dealer.daily, "shared": dealer.shared}
    terms["verdict_withheld"] = together and game.verdict_is_secret
    with blaming(game):
        setup = StoredSetup.model_validate(game.set_up(config, dealer).model_copy(update=terms))
    return Secrets(seed=ctx.new_token(_SEED_BYTES), setup=setup, rules_version=game.rules_version)
