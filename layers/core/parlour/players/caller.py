"""Who a request claims to be, and the check of that claim against the player's record."""

from typing import NamedTuple

from parlour.clock import DAY
from parlour.context import Context
from parlour.errors import Refused
from parlour.players.player import Player, player_key
from parlour.storage import Item, Key

NICKNAME_LIFE = 30 * DAY
# Other ids are all digits, so no name can ever reach an account or a guest.
_NICKNAME = "~"
_SEAT_NAME = "@"


class Caller(NamedTuple):
    """Anyone can claim any id, so trust nothing here until `identify` has passed."""

    player_id: str
    session_id: str | None
    address: str = ""
    arrived: int | None = None
    """When the request reached the gateway."""

    @classmethod
    def nickname(cls, name: str, address: str = "", arrived: int | None = None) -> "Caller":
        """A bare name with a record and matches of its own."""
        return cls(_NICKNAME + name, None, address, arrived)

    @classmethod
    def seat_name(cls, name: str, address: str = "", arrived: int | None = None) -> "Caller":
        """A bare name that means something only inside one match, and has no record."""
        return cls(_SEAT_NAME + name, None, address, arrived)


def has_record(player_id: str) -> bool:
    return not player_id.startswith(_SEAT_NAME)


def is_barred_sample(ctx: Context, player: Player) -> bool:
    return player.sample and ctx.settings.bar_sample_accounts


def unauthenticated() -> Refused:
    return Refused("unauthenticated", "Sign in, or start as a guest, and send the token or cookie.")


def identify(ctx: Context, caller: Caller, *, even_if_deleting: bool = False) -> Player:
    return identify_with(ctx, caller, [], even_if_deleting=even_if_deleting)[0]


def identify_with(
    ctx: Context, caller: Caller, keys: list[Key], *, even_if_deleting: bool = False
) -> tuple[Player, list[Item | None]]:
    """The caller's record, and other items fetched in the same call to the store."""
    now = ctx.clock.now()
    if not has_record(caller.player_id):
        return _new_nickname(caller, None, now), ctx.store.get(keys) if keys else []
    item, *others = ctx.store.get([player_key(caller.player_id), *keys])
    player = Player.live(item, now)
    if caller.player_id.startswith(_NICKNAME):
        return player or _new_nickname(caller, item, now), others
    if (
        player is None
        or (player.deleting and not even_if_deleting)
        or is_barred_sample(ctx, player)
        or not player.has_session(caller.session_id, now)
    ):
        raise unauthenticated()
    if ctx.due_guests is not None and player.due_for_renewal(now):
        ctx.due_guests.append(player)
    return player, others


def _new_nickname(caller: Caller, expired: Item | None, now: int) -> Player:
    return Player(
        id=caller.player_id,
        kind="nickname",
        name=caller.player_id[1:],
        created=now,
        revision=expired.revision if expired else 0,
        expires=now + NICKNAME_LIFE,
    )
