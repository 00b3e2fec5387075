"""The checks on a player who starts or joins a match."""

from parlour.context import Context
from parlour.errors import Coded, Refused
from parlour.games import registry
from parlour.games.game import AnyGame
from parlour.matches.match import Match, match_key
from parlour.players.player import Player


def require_eligible(ctx: Context, player: Player, game: type[AnyGame], *, staked: bool) -> None:
    """Skip this for a practice match, which anyone may play at any time."""
    if staked and not player.is_account:
        free = ", or set `practice` in the config" * ("practice" in game.config_type.model_fields)
        raise Refused(
            "account_required", Coded("coins_need_account", f"Sign up to play for coins{free}.")
        )
    if noted := player.open.get(game.name):
        if not _rules_are_missing(ctx, noted.id):
            raise match_open(noted.id)
        del player.open[game.name]
    if staked and player.coins < 1:
        raise Refused(
            "not_enough_coins",
            Coded("no_coins", "You need a coin to start. Win a daily puzzle for some."),
        )


def match_open(match_id: str) -> Refused:
    return Refused("match_open", "Finish or resign the open match first.", matchId=match_id)


def _rules_are_missing(ctx: Context, match_id: str) -> bool:
    """A match under rules that are no longer installed cannot end, so it blocks no other."""
    match = Match.live(ctx.store.get([match_key(match_id)])[0], ctx.clock.now())
    return match is not None and match.rules_version not in registry.versions(match.game)
