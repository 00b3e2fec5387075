"""The way into the kernel. Whatever starts a match, it does so by supplying a deal."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from parlour.context import Context
from parlour.games.game import AnyGame
from parlour.games.setup import BaseSetup
from parlour.matches.match import Match, Seat, commitment
from parlour.matches.stored_setup import StoredSetup
from parlour.matches.transaction import Transaction
from parlour.players.player import Player
from parlour.storage import Write


@dataclass(frozen=True)
class Deal:
    game: type[AnyGame]
    config: Any
    seed: str
    setup: BaseSetup
    players: Sequence[Player]
    """They take the first seats, and `bots` take the last."""
    bots: int = 0
    unlisted: Collection[str] = ()
    """The ids of players who did not ask for their seat."""
    practice: bool = False
    closes_at: int | None = None
    reveal_at: int | None = None
    labels: Mapping[str, Any] = field(default_factory=dict)
    """Values for the match's labels."""
    writes: Sequence[Write] = ()
    """To be committed with the match."""


def open_match(ctx: Context, match_id: str, deal: Deal, now: int) -> Transaction:
    """The new match, begun if its seats are full, and ready to commit."""
    game, config = deal.game, deal.config.model_dump(mode="json")
    match = Match(
        id=match_id,
        game=game.name,
        rules_version=game.rules_version,
        config=config,
        setup=StoredSetup.model_validate(deal.setup),
        seed=deal.seed,
        commitment=commitment(game.name, game.rules_version, config, deal.setup, deal.seed),
        created=now,
        seats=[None] * game.seats(deal.config),
        practice=deal.practice,
        closes_at=deal.closes_at,
        reveal_at=deal.reveal_at,
        **deal.labels,
    )
    transaction = Transaction(ctx, match)
    transaction.add(*deal.writes)
    for index, player in enumerate(deal.players):
        transaction.seat(index, player, listed=player.id not in deal.unlisted)
    for number in range(1, deal.bots + 1):
        match.seats[number - 1 - deal.bots] = Seat(kind="bot", name=f"Bot {number}")
    if all(match.seats):
        transaction.referee.begin(now)
    return transaction
