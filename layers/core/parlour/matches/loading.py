"""Reading matches and players. Every read settles overdue deadlines: there is no sweeper."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.context import Context
from parlour.matches.draft import Draft
from parlour.matches.match import Match, match_key, no_such_match
from parlour.matches.referee import Referee
from parlour.players.caller import Caller, identify, identify_with, unauthenticated
from parlour.players.player import Player, load_player


class Latest(NamedTuple):
    """Names the caller's latest match from a classic `origin`, or of a `one_open` game."""

    slot: str


class Seated(NamedTuple):
    """A match as one player meets it. `seat` is None for one who has just left it."""

    referee: Referee
    seat: int | None
    player: Player

    @property
    def match(self) -> Match:
        return self.referee.match


def current_player(ctx: Context, caller: Caller) -> Player:
    """The caller, with a balance that owes nothing."""
    return ctx.retry(lambda: settle_player(ctx, identify(ctx, caller)))


def settled_player(ctx: Context, player_id: str) -> Player:
    """The same, for a player who is not the caller or has only just signed in."""

    def attempt() -> Player:
        player = load_player(ctx.store, player_id, ctx.clock.now())
        if player is None:
            raise unauthenticated()
        return settle_player(ctx, player)

    return ctx.retry(attempt)


def settle_player(ctx: Context, player: Player, except_match: str | None = None) -> Player:
    now = ctx.clock.now()
    for game, noted in list(player.open.items()):
        if noted.id == except_match or noted.deadline is None or noted.deadline > now:
            continue
        match = Match.live(ctx.store.get([match_key(noted.id)])[0], now)
        if match and not match.over:
            Draft(ctx, match, player).settle(now)
        else:
            # Either the player's record is stale, and this conflicts, or the match is gone.
            del player.open[game]
            ctx.store.commit([player.write()])
            player.revision += 1
    return player


def settled_matches(
    ctx: Context, match_ids: Sequence[str], player: Player | None = None
) -> dict[str, Match]:
    """Those of the matches that exist. `player`, if given, has a seat in all of them."""
    now = ctx.clock.now()
    items = ctx.store.get([match_key(match_id) for match_id in match_ids])
    matches = [match for item in items if (match := Match.live(item, now))]
    for match in matches:
        if match.overdue(now):
            Draft(ctx, match, player).settle(now)
    return {match.id: match for match in matches}


def find_seat(
    ctx: Context, caller: Caller, which: str | Latest, game: str | None = None
) -> tuple[Draft, int, Player]:
    """The caller's match, not yet settled, since a move may have arrived in time."""
    if isinstance(which, Latest):
        player = identify(ctx, caller)
        if which.slot not in player.latest:
            raise no_such_match()
        [item] = ctx.store.get([match_key(player.latest[which.slot])])
    else:
        player, [item] = identify_with(ctx, caller, [match_key(which)])
    match = Match.live(item, ctx.clock.now())
    index = match.seat_of(player.id) if match else None
    if match is None or index is None or game not in (None, match.game):
        raise no_such_match()
    settle_player(ctx, player, except_match=match.id)
    seat = match.seat(index)
    seat.name, seat.kind = player.name, player.kind  # A guest may have signed up since.
    return Draft(ctx, match, player), index, player


def read_match(ctx: Context, caller: Caller, which: str | Latest) -> Seated:
    def attempt() -> Seated:
        draft, seat, player = find_seat(ctx, caller, which)
        draft.settle(ctx.clock.now())
        return Seated(draft.referee, seat, player)

    return ctx.retry(attempt)


def read_by_origin(ctx: Context, match_id: str, origin: str) -> Referee:
    """A match for a classic API whose callers have no session, and so only one that it made."""

    def attempt() -> Referee:
        now = ctx.clock.now()
        match = Match.live(ctx.store.get([match_key(match_id)])[0], now)
        if match is None or match.origin != origin:
            raise no_such_match()
        draft = Draft(ctx, match)
        draft.settle(now)
        return draft.referee

    return ctx.retry(attempt)
