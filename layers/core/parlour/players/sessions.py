"""Sessions. A token is a player's id and a secret, whose digest is on the player's record.

No key is involved, so a session still works after its player is restored from a dump.
"""

import re
from hashlib import sha256
from typing import NamedTuple

from parlour.clock import DAY
from parlour.context import Context
from parlour.errors import Refused
from parlour.players.caller import Caller, identify
from parlour.players.player import Player, Session

ACCOUNT_SESSION = 7 * DAY
SECRET_BYTES = 24
_MOST_SESSIONS = 20
_TOKEN = re.compile(r"([0-9]{1,16})\.[0-9a-f]{48}")


class SignedIn(NamedTuple):
    player: Player
    session: Session
    token: str

    def caller(self, address: str = "") -> Caller:
        return Caller(self.player.id, self.session.id, address)


def new_session(ctx: Context, life: int) -> Session:
    secret, expires = ctx.new_token(SECRET_BYTES), ctx.clock.now() + life
    return Session(id=ctx.new_token(), expires=expires, digest=digest_of(secret), secret=secret)


def add_session(player: Player, session: Session, now: int) -> None:
    """Add a session, dropping those that have expired and, past the limit, the oldest."""
    live = [other for other in player.sessions if other.expires > now]
    player.sessions = [*live, session][-_MOST_SESSIONS:]


def signed_in(player: Player, new: Session) -> SignedIn:
    return SignedIn(player, new, f"{player.id}.{new.secret}")


def digest_of(token: str) -> str:
    """The digest of a token's secret, which is its last part."""
    return sha256(token.rpartition(".")[2].encode()).hexdigest()[:32]


def read_token(ctx: Context, token: str) -> tuple[str, str] | None:
    """The player and the session that a token claims. Only `identify` can tell if that is true."""
    if ours := _TOKEN.fullmatch(token):
        return ours[1], digest_of(token)
    if token.count(".") != 2:
        return None
    from parlour.players import signed_tokens  # Imported here, as few requests need it.

    if claims := signed_tokens.read(token, ctx.signing_key):
        return claims.player_id, claims.session_id or digest_of(token)
    return None


def sign_out(ctx: Context, caller: Caller) -> None:
    tried = False

    def attempt() -> None:
        nonlocal tried
        try:
            player = identify(ctx, caller, even_if_deleting=True)
        except Refused:
            if tried:  # An earlier try ended the session, and its reply was lost.
                return
            raise
        player.sessions = [s for s in player.sessions if not s.goes_by(caller.session_id)]
        tried = True
        ctx.store.commit([player.write()])

    ctx.retry(attempt)
