"""Playing again: a new match that only the players of a finished one can reach.

It has no join code. The old match names it, and each player who asks takes their old seat. It has
as many seats as the old match was played with, so it begins once all of them have come.
"""

from dataclasses import dataclass, replace
from typing import Any

from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.games.game import AnyGame
from parlour.lobby.bots import require_bot
from parlour.lobby.joining import take_seat
from parlour.lobby.records import REMATCH_ID, REMATCH_NEWS, REMATCH_OF
from parlour.lobby.rematch_news import news_of
from parlour.lobby.starting import MatchRequest, Opening, start
from parlour.matches.loading import Seated, read_match, settled_matches
from parlour.matches.match import WAIT_FOR_PLAYERS, Match, Seat, no_such_match
from parlour.matches.transaction import Transaction
from parlour.model import checked
from parlour.players.caller import Caller
from parlour.players.player import Player


def rematch(ctx: Context, caller: Caller, match_id: str, key: str | None = None) -> Seated:
    old = read_match(ctx, caller, match_id).match
    if old.setup.same_for_all:
        raise Invalid("", Coded("no_rematch", "A daily puzzle or a room's round has no rematch"))
    old.require_over()
    if old.started is None:
        raise Refused(
            "match_not_started", Coded("never_began", "This match never began. Start a new one.")
        )
    asked = RematchRequest(old.game, old.config, len(_bots(old)), old_id=old.id)
    return start(ctx, caller, asked, key=key)


@dataclass(frozen=True)
class RematchRequest(MatchRequest):
    old_id: str = ""

    def identity(self) -> list[Any]:
        return ["rematch", self.old_id]

    def configure(self, ctx: Context, game: type[AnyGame], player: Player) -> Any:
        """The config as it was stored, whatever the house's defaults are by now."""
        if self.bots:
            require_bot(game)
        return checked(game.config_type.model_validate, self.config, under="config")

    def enter(self, ctx: Context, opening: Opening) -> Transaction:
        player = opening.player
        old = settled_matches(ctx, [self.old_id]).get(self.old_id)
        if old is None or (index := old.seat_of(player.id)) is None:
            raise no_such_match()
        if new := _existing_rematch(ctx, old, player):
            transaction = Transaction(ctx, new, player)
            if new.seat_of(player.id) is None:
                take_seat(ctx, transaction, player, opening.now, index)
                _keep_watch_link(old.seat(index), transaction.match)
            return transaction
        game, seats = opening.game, len(old.seats)
        if not game.fewest_seats(opening.config) <= seats <= game.seats(opening.config):
            raise Invalid(
                "config",
                Coded("no_rematch", "The present rules give this config another number of seats"),
            )
        deal = self.deal(ctx, opening)
        origin = deal.origin | REMATCH_OF.entry(old.id)
        waits = max(old.waits, WAIT_FOR_PLAYERS)
        deal = replace(deal, seats=seats, seating=[index, *_bots(old)], waits=waits, origin=origin)
        transaction = self.open(ctx, opening, deal)
        _keep_watch_link(old.seat(index), transaction.match)
        REMATCH_ID.set(old, opening.match_id)
        REMATCH_NEWS.set(old, news_of(transaction.match, old))
        transaction.relabel(old)
        return transaction


def _existing_rematch(ctx: Context, old: Match, player: Player) -> Match | None:
    """The rematch that someone has asked for, unless it was abandoned."""
    if (new_id := REMATCH_ID.of(old)) is None:
        return None
    new = settled_matches(ctx, [new_id], player).get(new_id)
    return None if new is None or (new.over and new.started is None) else new


def _keep_watch_link(old: Seat, new: Match) -> None:
    """So that a shared screen need not be set up again."""
    for _, seat in new.taken():
        if seat.player == old.player:
            seat.watch = old.watch


def _bots(match: Match) -> list[int]:
    return [index for index, seat in match.taken() if seat.kind == "bot"]
