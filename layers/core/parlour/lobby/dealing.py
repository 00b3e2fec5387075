"""Choosing a new match's secrets: its seed, and the set-up that its game asks for."""

from typing import Any

from parlour.clock import DAY, date_of
from parlour.context import Context
from parlour.games.game import AnyGame, House
from parlour.games.setup import Dealer, Draw
from parlour.matches.stored_setup import StoredSetup
from parlour.packs import catalogue, walk
from parlour.players.player import Player
from parlour.storage import Key, Record, Table, Write

_SEED_BYTES = 32


class Secrets(Record):
    seed: str
    setup: StoredSetup
    rules_version: int | None = None


def house_for(ctx: Context, player: Player) -> House:
    return House(player.is_account, ctx.settings.turn_seconds)


def fresh_secrets(ctx: Context, game: type[AnyGame], config: Any, player: Player) -> Secrets:
    """This moves the player's walk through a pack on, to be committed with the match."""

    def draw(name: str) -> Draw:
        pack = catalogue.require(ctx, name)
        index, player.walks[name] = walk.step(ctx, pack.header, player.walks.get(name))
        return _draw(ctx, pack, index)

    return _secrets(ctx, game, config, Dealer(game.staked(config), False, draw))


def daily_secrets(
    ctx: Context, game: type[AnyGame], config: Any, day: int
) -> tuple[Secrets, list[Write]]:
    """The day's secrets, and the write that fixes them if this is the day's first match.

    They are random and stored, so neither the source code nor a later import bears on them.
    """

    def draw(name: str) -> Draw:
        pack = catalogue.require(ctx, name)
        return _draw(ctx, pack, ctx.below(pack.header.size))

    key = Key(Table.MATCHES, f"daily#{date_of(day)}", game.name)
    if item := ctx.store.get([key])[0]:
        return Secrets.of(item), []
    first = _secrets(ctx, game, config, Dealer(False, True, draw))
    first.expires = (day + 3) * DAY
    return first, [first.put(key)]


def _secrets(ctx: Context, game: type[AnyGame], config: Any, dealer: Dealer) -> Secrets:
    setup = StoredSetup.model_validate(game.set_up(config, dealer))
    return Secrets(seed=ctx.new_token(_SEED_BYTES), setup=setup, rules_version=game.rules_version)


def _draw(ctx: Context, pack: catalogue.Pack, index: int) -> Draw:
    phrase = catalogue.phrase_at(ctx, pack.header, index)
    return Draw(phrase=phrase, prices=pack.prices.letters, seconds=ctx.settings.phrase_seconds)
