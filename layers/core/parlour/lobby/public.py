"""Public matches: a seat beside whoever else asks for the same game and config.

A match is made only when none is waiting, so a queue holds only the newest match. The queue is
written in the same commit, which fails if someone else has just made a match. That seats one player
at a time, so a request that has lost such a race tries `rush.py` before it tries the queue again.
"""

from dataclasses import dataclass, replace
from typing import Any

from parlour.clock import DAY, MINUTE
from parlour.context import Context
from parlour.digests import short_digest
from parlour.errors import Coded, Invalid, ignoring
from parlour.games.game import AnyGame
from parlour.lobby.dealing import house_for
from parlour.lobby.joining import take_seat
from parlour.lobby.records import QUEUE, QUEUE_NAME
from parlour.lobby.rush import Asker, gather
from parlour.lobby.starting import MatchRequest, Opening
from parlour.matches.deal import Deal
from parlour.matches.loading import settled_matches
from parlour.matches.match import Match
from parlour.matches.transaction import Transaction
from parlour.players.player import Player
from parlour.standings.records import RATEABLE
from parlour.storage import Conflict, Record, RecurringPut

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
        transaction = _seated_meanwhile(ctx, opening)
        if transaction is None and opening.tried:
            transaction = self._rush(ctx, opening)
            opening = opening._replace(now=ctx.clock.now())  # It may have waited.
        transaction = transaction or self._queue_up(ctx, opening)
        opening.player.latest[_slot(opening)] = transaction.match.id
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
        player, (revision, waiting) = opening.player, _read_queue(ctx, opening)
        if waiting:
            transaction = Transaction(ctx, waiting, player)
            if waiting.seat_of(player.id) is None:
                take_seat(ctx, transaction, player, opening.now)
            return transaction
        transaction = self.open(ctx, opening, self.deal(ctx, opening))
        queue = Queue(match_id=opening.match_id, revision=revision, expires=opening.now + DAY)
        transaction.add(RecurringPut(*queue.put(QUEUE.key(digest=_queue_name(opening)))))
        return transaction

    def _rush(self, ctx: Context, opening: Opening) -> Transaction | None:
        """A full match of players who have all found the queue busy."""
        player, (_, waiting) = opening.player, _read_queue(ctx, opening)
        if waiting and waiting.seat_of(player.id) is not None:
            return None
        seats = opening.game.seats(opening.config)
        others = gather(ctx, _queue_name(opening), seats, Asker(player, opening.receipt))
        if not others:
            return None
        opening = opening._replace(now=ctx.clock.now())
        transaction = self.open(ctx, opening, self.deal(ctx, opening))
        with ignoring("account_required", "match_open", "not_enough_coins"):
            for other, receipt in others:
                take_seat(ctx, transaction, other, opening.now)
                other.latest[_slot(opening)] = opening.match_id
                receipt.leave_start(other, opening.match_id)
            return transaction
        raise Conflict  # One of the others may not play. Their own request tells them so.


def _read_queue(ctx: Context, opening: Opening) -> tuple[int, Match | None]:
    """The queue's revision, and its match if that is waiting."""
    [item] = ctx.store.get([QUEUE.key(digest=_queue_name(opening))])
    if item is None:
        return 0, None
    matches = settled_matches(ctx, [Queue.of(item).match_id], opening.player).values()
    return item.revision, next((match for match in matches if match.status == "waiting"), None)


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
