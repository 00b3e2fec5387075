"""Who is an operator, and what one may look up."""

from typing import NamedTuple

from parlour.accounts.directory import find_account
from parlour.context import ID, Context
from parlour.errors import Coded, Refused
from parlour.matches.listing import Listing, listing_of, with_players
from parlour.matches.loading import charge_overdue
from parlour.packs.own_packs import MOST_PACKS, PackSummary, packs_of
from parlour.players.caller import Caller, identify
from parlour.players.player import Player, load_player
from parlour.players.wallet import LedgerRow, read_ledger
from parlour.rooms.loading import Visit, rooms_of

_LATEST = 20


class Dossier(NamedTuple):
    player: Player
    ledger: list[LedgerRow]
    matches: Listing
    packs: list[PackSummary]
    rooms: list[Visit]


def require_operator(ctx: Context, caller: Caller) -> None:
    """The role is read from the record each time, so taking it away works at once."""
    if not identify(ctx, caller).operator:
        raise Refused("operator_required", "Only an operator of this server can do this.")


def no_such_player() -> Refused:
    return Refused("not_found", Coded("no_such_player", "There is no such player."))


def player_by_id(ctx: Context, player_id: str) -> Player | None:
    """An account or a guest. A classic API's nickname is neither."""
    return load_player(ctx.store, player_id, ctx.clock.now()) if ID.fullmatch(player_id) else None


def find_players(ctx: Context, text: str) -> list[Player]:
    """By exact id, username or address. Anyone may take an id as a name, so its owner is first.

    A guest's name is not enough, because several guests can share it.
    """
    found = (ctx.retry(lambda: player_by_id(ctx, text.strip())), find_account(ctx, text))
    return list({player.id: player for player in found if player}.values())


def read_dossier(ctx: Context, player_id: str) -> Dossier:
    def attempt() -> Dossier:
        if not (player := player_by_id(ctx, player_id)):
            raise no_such_player()
        matches = listing_of(ctx, charge_overdue(ctx, player), limit=_LATEST)
        return Dossier(
            player,
            read_ledger(ctx, player.id, _LATEST, None).items,
            with_players(ctx, matches),
            packs_of(ctx, player, MOST_PACKS).items,
            rooms_of(ctx, player, _LATEST).items,
        )

    return ctx.retry(attempt)
