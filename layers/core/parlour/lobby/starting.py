"""Starting a match."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from parlour.clock import DAY, SECOND
from parlour.context import Context
from parlour.digests import canonical
from parlour.errors import Coded, Invalid, Refused
from parlour.games import registry
from parlour.games.abilities.seats import seat_limit
from parlour.games.game import AnyGame
from parlour.idempotency import Receipt
from parlour.lobby import daily, joining
from parlour.lobby.bots import require_bot
from parlour.lobby.dealing import forces_practice, fresh_secrets, house_for
from parlour.lobby.eligibility import require_eligible
from parlour.matches import faults
from parlour.matches.deal import Deal, open_match
from parlour.matches.loading import Seated, charge_overdue, settled_seat
from parlour.matches.match import WAIT_FOR_PLAYERS, match_key
from parlour.matches.transaction import Transaction
from parlour.packs.drawing import open_source
from parlour.players.caller import Caller, has_record, identify_with
from parlour.players.player import Player
from parlour.standings.leaderboards import board_for
from parlour.standings.records import BOARD


class Opening(NamedTuple):
    """A request to start a match, after its config has been checked."""

    match_id: str
    game: type[AnyGame]
    config: Any
    caller: Caller
    player: Player
    now: int
    last_seated: int
    """The value of `Player.last_seated` at the request's first attempt."""
    tried: list[str]
    """The matches that earlier attempts meant to seat the player in."""
    receipt: Receipt


@dataclass(frozen=True)
class MatchRequest:
    game: str
    config: Mapping[str, Any] = field(default_factory=dict)
    bots: int = 0
    daily: bool = False
    wait_seconds: int | None = None

    def identity(self) -> list[Any]:
        """What an idempotency key is tied to. Digests of it are stored, so it cannot change."""
        wait = [] if self.wait_seconds is None else [self.wait_seconds]
        return [self.game, self.config, self.bots, self.daily, *wait]

    def configure(self, ctx: Context, game: type[AnyGame], player: Player) -> Any:
        return _configure(ctx, game, self, player)

    def enter(self, ctx: Context, opening: Opening) -> Transaction:
        """A match with the player in it, ready to commit."""
        transaction = self.open(ctx, opening, self.deal(ctx, opening))
        if transaction.match.status == "waiting" and has_record(opening.player.id):
            joining.issue_code(ctx, transaction)
        return transaction

    def open(self, ctx: Context, opening: Opening, deal: Deal) -> Transaction:
        player, name = opening.player, opening.game.name
        if not deal.practice:
            player.started[name] = player.started.get(name, 0) + 1
        if slot := self.slot(deal):
            player.latest[slot] = opening.match_id
        return open_match(ctx, opening.match_id, deal, opening.now)

    def deal(self, ctx: Context, opening: Opening) -> Deal:
        match_id, game, config, _, player, now, *_ = opening
        if self.daily:
            daily.require_untried(ctx, player, game.name, now // DAY)
            require_eligible(ctx, player, game, staked=False)
            return daily.deal(ctx, match_id, game, config, player, now // DAY)
        pack = open_source(ctx, name) if (name := game.pack(config)) else None
        if forced := bool(pack and forces_practice(game, config, house_for(ctx, player), pack)):
            config = game.as_practice(config)
        if not (practice := forced or game.is_practice(config)):
            require_eligible(ctx, player, game, staked=game.staked(config))
        secrets = fresh_secrets(ctx, game, config, player, practice=practice, opened=pack)
        return Deal(
            game,
            config,
            secrets.seed,
            secrets.setup,
            [player],
            self.bots,
            practice=practice,
            waits=self.wait_seconds * SECOND if self.wait_seconds else WAIT_FOR_PLAYERS,
            origin=BOARD.entry(None if practice else board_for(game, config)),
        )

    def slot(self, deal: Deal) -> str | None:
        """The name under which `Latest` will find the match."""
        return self.game if deal.game.one_open and not deal.practice else None


def start(ctx: Context, caller: Caller, asked: MatchRequest, *, key: str | None = None) -> Seated:
    game = registry.find(asked.game)
    receipt = Receipt.of(ctx, key, asked.identity())
    match_id = ctx.new_id()
    last_seated: int | None = None
    tried: list[str] = []

    def attempt() -> Seated:
        nonlocal last_seated
        player, [landed] = identify_with(ctx, caller, [match_key(match_id)])
        if earlier := (match_id if landed else receipt.created_id(player)):
            transaction, seat, player = settled_seat(ctx, caller, earlier)
            return Seated(transaction.referee, seat, player)
        if last_seated is None:
            last_seated = player.last_seated
        config = asked.configure(ctx, game, player)
        charge_overdue(ctx, player)
        now = ctx.clock.now()  # One reading decides both the day and whether it has been tried.
        opening = Opening(match_id, game, config, caller, player, now, last_seated, tried, receipt)
        transaction = asked.enter(ctx, opening)
        tried.append(transaction.match.id)
        receipt.leave_start(player, transaction.match.id)
        transaction.include(player)
        transaction.commit()
        return Seated(transaction.referee, transaction.match.seat_of(player.id), player)

    return ctx.retry(attempt)


def _configure(ctx: Context, game: type[AnyGame], asked: MatchRequest, player: Player) -> Any:
    house = house_for(ctx, player)
    if not asked.daily:
        config = faults.configure(game, asked.config, house)
    elif game.daily_config is None:
        raise Invalid("daily", f"There is no daily puzzle for {game.name}")
    else:
        config = faults.configure(game, game.daily_config, house)
        fixed = config.model_dump(mode="json")
        if canonical({**fixed, **asked.config}) != canonical(fixed):
            raise Invalid("config", "A daily puzzle has a fixed config. Leave it out")
    if asked.bots:
        require_bot(game)
    if (seats := game.seats(config)) > (limit := seat_limit(staked=game.staked(config))):
        raise Invalid(
            "config",
            Coded("too_many_seats", f"A match like this can have up to {limit} seats", most=limit),
        )
    if asked.bots >= seats:
        raise Invalid(
            "bots",
            Coded(
                "too_many_bots", f"This config has room for {seats - 1} beside you", most=seats - 1
            ),
        )
    if asked.daily and not player.is_account:
        raise Refused("account_required", "Sign up to play the daily puzzle.")
    return config
