"""Who may take a seat, by whichever way they come to it."""

from parlour.context import Context
from parlour.errors import Refused
from parlour.games import registry
from parlour.matches.match import Match, match_key
from parlour.players.player import Player


def require_eligible(ctx: Context, player: Player, game: str, *, staked: bool) -> None:
    if staked and not player.is_account:
        raise account_required()
    if noted := player.open.get(game):
        if not _is_stranded(ctx, noted.id):
            raise match_open(noted.id)
        del player.open[game]
    if staked and player.coins < 1:
        raise Refused("not_enough_coins", "You need a coin to start. Win a daily puzzle for some.")


def account_required() -> Refused:
    return Refused("account_required", "Sign up to play for coins or to play the daily puzzle.")


def match_open(match_id: str) -> Refused:
    return Refused("match_open", "Finish or resign the open match first.", matchId=match_id)


def _is_stranded(ctx: Context, match_id: str) -> bool:
    """A match under rules that are no longer installed cannot be ended, so it bars no other."""
    match = Match.live(ctx.store.get([match_key(match_id)])[0], ctx.clock.now())
    return match is not None and match.rules_version not in registry.versions(match.game)
