"""Public matches: a seat beside whoever else asks for the same game and config.

A match is made only when none is waiting, so a queue holds only the newest match. The queue is
written in the same commit, which fails if someone else has just made a match.
"""

from dataclasses import dataclass, replace
from typing import Any

from parlour.clock import DAY, MINUTE
from parlour.context import Context
from parlour.digests import short_digest
from parlour.errors import Coded, Invalid
from parlour.games.game import AnyGame
from parlour.lobby.dealing import house_for
from parlour.lobby.joining import take_seat
from parlour.lobby.records import QUEUE, QUEUE_NAME
from parlour.lobby.starting import MatchRequest, Opening
from parlour.matches.deal import Deal
from parlour.matches.loading import settled_matches
from parlour.matches.transaction import Transaction
from parlour.players.player import Player
from parlour.standings.records import RATEABLE
from parlour.storage import Record, RecurringPut

WAIT_FOR_STRANGERS = 2 * MINUTE


class Queue(Record):
    match_id: str


@dataclass(frozen=True)
class PublicRequest(MatchRequest):
    def identity(self) -> list[Any]:
        return [*super().identity(), "public"]

    def configure(self, ctx: Context, game: type[AnyGame], player: Player) -> Any:
        if self.bots or self.daily:
            raise Invalid("public", "A public match has no bots, and is not a daily puzzle")
        if self.wait_seconds is not None:
            raise Invalid("waitSeconds", "A public match always waits for 2 minutes")
        config = super().configure(ctx, game, player)
        if game.seats(config) < 2:
            raise Invalid(
                "public",
                Coded(
                    "needs_players", "A public match needs a config with two seats or more", least=2
                ),
            )
        return config

    def enter(self, ctx: Context, opening: Opening) -> Transaction:
        player = opening.player
        transaction = _seated_meanwhile(ctx, opening) or self._queue_up(ctx, opening)
        player.latest[_slot(opening)] = transaction.match.id
        return transaction

    def deal(self, ctx: Context, opening: Opening) -> Deal:
        deal = super().deal(ctx, opening)
        house = house_for(ctx, opening.player)._replace(account=True)
        rateable = not deal.practice and deal.config == deal.game.rated_config(house)
        origin = (
            deal.origin | QUEUE_NAME.entry(_queue_name(opening)) | RATEABLE.entry(rateable or None)
        )
        return replace(deal, origin=origin, waits=WAIT_FOR_STRANGERS, outlasts_host=True)

    def _queue_up(self, ctx: Context, opening: Opening) -> Transaction:
        player, key = opening.player, QUEUE.key(digest=_queue_name(opening))
        [item] = ctx.store.get([key])
        named = [Queue.of(item).match_id] if item else []
        newest = next(iter(settled_matches(ctx, named, player).values()), None)
        if newest and newest.status == "waiting":
            transaction = Transaction(ctx, newest, player)
            if newest.seat_of(player.id) is None:
                take_seat(ctx, transaction, player, opening.now)
            return transaction
        transaction = self.open(ctx, opening, self.deal(ctx, opening))
        queue = Queue(match_id=opening.match_id, expires=opening.now + DAY)
        queue.revision = item.revision if item else 0
        transaction.add(RecurringPut(*queue.put(key)))
        return transaction


def _seated_meanwhile(ctx: Context, opening: Opening) -> Transaction | None:
    """The match that an earlier try or a copy of this request joined, even if it has begun."""
    player, slot = opening.player, _slot(opening)
    if player.last_seated == opening.last_seated or slot not in player.latest:
        return None
    candidates = list(dict.fromkeys([*opening.tried, player.latest[slot]]))
    for match in settled_matches(ctx, candidates, player).values():
        index = match.seat_of(player.id)
        fresh = index is not None and match.seat(index).order > opening.last_seated
        if fresh and QUEUE_NAME.of(match) == _queue_name(opening):
            return Transaction(ctx, match, player)
    return None


def _queue_name(opening: Opening) -> str:
    game = opening.game
    return short_digest([game.name, game.rules_version, opening.config.model_dump(mode="json")])


def _slot(opening: Opening) -> str:
    return f"public#{opening.game.name}"
