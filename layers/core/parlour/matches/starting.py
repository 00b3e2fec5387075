"""Starting a match."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from parlour.clock import DAY
from parlour.context import Context
from parlour.errors import Invalid, Refused
from parlour.games import registry
from parlour.games.game import AnyGame, House
from parlour.matches import dealing, joining
from parlour.matches.draft import Draft
from parlour.matches.loading import Seated, find_seat, settle_player, settled_matches
from parlour.matches.match import Match, Seat, canonical, commitment, match_key
from parlour.matches.receipts import Receipt
from parlour.players import throttle
from parlour.players.caller import Caller, has_record, identify_with
from parlour.players.player import DailyTry, Player, load_player
from parlour.storage import Write


@dataclass(frozen=True)
class NewMatch:
    game: str
    config: Mapping[str, Any] = field(default_factory=dict)
    bots: int = 0
    daily: bool = False
    # The rest serve the classic APIs.
    origin: str | None = None
    """Becomes the player's `Latest(origin)`."""
    one_at_a_time: bool = False
    """Refuse while any of the players has a match from `origin` open that they took part in."""
    lineup: Sequence[str] = ()
    """Players' ids in seat order, the caller's among them. The others are seated unasked."""
    notes: Mapping[str, Any] = field(default_factory=dict)


def start(ctx: Context, caller: Caller, asked: NewMatch, *, key: str | None = None) -> Seated:
    game = registry.find(asked.game)
    receipt = Receipt.of(ctx, key, [asked.game, asked.config, asked.bots, asked.daily])
    match_id = ctx.new_id()

    def attempt() -> Seated:
        player, [landed] = identify_with(ctx, caller, [match_key(match_id)])
        if earlier := (match_id if landed else receipt.match_started(player)):
            draft, seat, player = find_seat(ctx, caller, earlier)
            draft.settle(ctx.clock.now())
            return Seated(draft.referee, seat, player)
        config = _configure(ctx, game, asked, player)
        settle_player(ctx, player)
        lineup = asked.lineup or [player.id]
        players = [player if id_ == player.id else _other(ctx, id_) for id_ in lineup]
        now = ctx.clock.now()  # One reading decides both the day and whether it has been tried.
        _check_untried(game, asked, player, now)
        _check_free(ctx, game, asked, config, player, players)
        if not has_record(player.id):
            throttle.count(ctx, throttle.MATCHES_BY_NAME.on(caller.address))
        elif player.kind == "nickname" and not player.last_seated:
            throttle.count(ctx, throttle.NICKNAMES.on(caller.address))
        draft = _draft(ctx, match_id, game, config, asked, player, now)
        _fill_seats(ctx, draft, asked, player, players)
        _note_start(draft.match, game, player)
        receipt.leave_start(player, match_id)
        draft.commit()
        return Seated(draft.referee, draft.match.seat_of(player.id), player)

    return ctx.retry(attempt)


def _configure(ctx: Context, game: type[AnyGame], asked: NewMatch, player: Player) -> Any:
    house = House(player.is_account, ctx.settings.turn_seconds)
    if not asked.daily:
        config = game.configure(asked.config, house)
    elif game.daily_config is None:
        raise Invalid("daily", f"There is no daily puzzle for {game.name}")
    else:
        config = game.configure(game.daily_config, house)
        fixed = config.model_dump(mode="json")
        if canonical({**fixed, **asked.config}) != canonical(fixed):
            raise Invalid("config", "A daily puzzle has a fixed config. Leave it out")
    if asked.bots and not game.has_bot:
        raise Invalid("bots", f"There is no bot for {game.name}")
    if asked.bots >= (seats := game.seats(config)):
        raise Invalid("bots", f"This config has room for {seats - 1} beside you")
    if (asked.daily or game.staked(config)) and not player.is_account:
        raise Refused("account_required", "Sign up to play for coins or to play the daily puzzle.")
    return config


def _other(ctx: Context, player_id: str) -> Player:
    other = load_player(ctx.store, player_id, ctx.clock.now())
    if other is None or other.deleting:
        raise Invalid("players", "There is no such player")
    return other


def _check_free(
    ctx: Context,
    game: type[AnyGame],
    asked: NewMatch,
    config: Any,
    player: Player,
    players: list[Player],
) -> None:
    running = [player.open[game.name].id] if game.name in player.open else []
    if asked.one_at_a_time and asked.origin:
        latest = [p.latest[asked.origin] for p in players if asked.origin in p.latest]
        matches = settled_matches(ctx, latest + [id_ for p in players for id_ in p.entered])
        running += [m.id for m in matches.values() if m.origin == asked.origin and not m.over]
    if running:
        raise Refused("match_open", "Finish or resign the open match first.", matchId=running[0])
    if game.staked(config) and not asked.daily and player.coins < 1:
        raise Refused("not_enough_coins", "You need a coin to start. Win a daily puzzle for some.")


def _check_untried(game: type[AnyGame], asked: NewMatch, player: Player, now: int) -> None:
    tried = player.daily.get(game.name)
    if asked.daily and tried and tried.day >= now // DAY:
        detail = "You have had today's try. Come back tomorrow."
        raise Refused("daily_played", detail, matchId=tried.match_id)


def _draft(
    ctx: Context,
    match_id: str,
    game: type[AnyGame],
    config: Any,
    asked: NewMatch,
    player: Player,
    now: int,
) -> Draft:
    writes: list[Write] = []
    if asked.daily:
        deal, writes = dealing.daily_deal(ctx, game, config, now // DAY)
    else:
        deal = dealing.deal(ctx, game, config, player)
    stored_config = config.model_dump(mode="json")
    match = Match(
        id=match_id,
        game=game.name,
        rules_version=game.rules_version,
        config=stored_config,
        setup=deal.setup,
        seed=deal.seed,
        commitment=commitment(game.name, game.rules_version, stored_config, deal.setup, deal.seed),
        created=now,
        seats=[None] * game.seats(config),
        day=now // DAY if asked.daily else None,
        board=game.daily_board if asked.daily else _board(game, config, player),
        origin=asked.origin,
        notes=dict(asked.notes),
    )
    draft = Draft(ctx, match, player)
    draft.add(*writes)
    return draft


def _board(game: type[AnyGame], config: Any, player: Player) -> str | None:
    if player.is_account and game.seats(config) == 1:
        for name, board in game.boards.items():
            if game.config_type.model_validate(dict(board.config)) == config:
                return name
    return None


def _fill_seats(
    ctx: Context, draft: Draft, asked: NewMatch, player: Player, players: list[Player]
) -> None:
    match = draft.match
    for index, seated in enumerate(players):
        draft.seat(index, seated, listed=seated is player)
    for number in range(1, asked.bots + 1):
        match.seats[number - 1 - asked.bots] = Seat(kind="bot", name=f"Bot {number}")
    if all(match.seats):
        draft.referee.begin(match.created)
    elif has_record(player.id):
        joining.issue_code(ctx, draft)


def _note_start(match: Match, game: type[AnyGame], player: Player) -> None:
    player.started[match.game] = player.started.get(match.game, 0) + 1
    if slot := match.origin or (match.game if game.one_open else None):
        player.latest[slot] = match.id
    if match.day is not None:
        runs = player.daily[match.game].runs if match.game in player.daily else []
        player.daily[match.game] = DailyTry(day=match.day, match_id=match.id, runs=runs)
