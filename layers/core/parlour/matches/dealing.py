"""Choosing a new match's secrets: its seed and, for a game that uses a pack, its phrase."""

from typing import Any

from parlour.clock import DAY, date_of
from parlour.context import Context
from parlour.games.game import AnyGame, Draw, Setup
from parlour.packs import catalogue, walk
from parlour.players.player import Player
from parlour.storage import Key, Record, Table, Write

_SEED_BYTES = 32


class Deal(Record):
    seed: str
    setup: Setup


def deal(ctx: Context, game: type[AnyGame], config: Any, player: Player) -> Deal:
    """Fresh secrets. This moves the player's walk on, to be committed with the match."""
    draw = None
    if name := game.pack(config):
        pack = catalogue.require(ctx, name)
        index, player.walks[name] = walk.step(ctx, pack.header, player.walks.get(name))
        draw = _draw(ctx, pack, index)
    return Deal(seed=ctx.new_token(_SEED_BYTES), setup=Setup(staked=game.staked(config), draw=draw))


def daily_deal(
    ctx: Context, game: type[AnyGame], config: Any, day: int
) -> tuple[Deal, list[Write]]:
    """The day's secrets, and the write that fixes them if this is the day's first match.

    They are random and stored, so neither the source code nor a later import bears on them.
    """
    key = Key(Table.MATCHES, f"daily#{date_of(day)}", game.name)
    if item := ctx.store.get([key])[0]:
        return Deal.of(item), []
    draw = None
    if name := game.pack(config):
        pack = catalogue.require(ctx, name)
        draw = _draw(ctx, pack, ctx.below(pack.header.size))
    setup = Setup(daily=True, draw=draw)
    first = Deal(seed=ctx.new_token(_SEED_BYTES), setup=setup, expires=(day + 3) * DAY)
    return first, [first.put(key)]


def _draw(ctx: Context, pack: catalogue.Pack, index: int) -> Draw:
    phrase = catalogue.phrase_at(ctx, pack.header, index)
    return Draw(phrase=phrase, prices=pack.prices.letters, seconds=ctx.settings.phrase_seconds)
