"""Opening an account."""

from collections.abc import Callable
from functools import cache

from parlour.accounts.directory import Claim, claim_keys, holder_of, name_taken
from parlour.context import Context
from parlour.errors import Coded, Refused
from parlour.players import throttle, wallet
from parlour.players.fields import NewAccount
from parlour.players.passwords import hash_password
from parlour.players.player import Player, stored_player
from parlour.players.sessions import ACCOUNT_SESSION, SignedIn, new_session, signed_in
from parlour.storage import Write


class Application:
    """One request for an account, which stays the same through every retry."""

    def __init__(self, ctx: Context, details: NewAccount, address: str) -> None:
        if not ctx.settings.sign_up:
            raise Refused("sign_up_closed", "Sign-up is closed here. Ask whoever runs this server.")
        throttle.check(ctx, [throttle.ACCOUNTS.on(address)])
        self._ctx = ctx
        self._details = details
        self._address = address
        self._session = new_session(ctx, ACCOUNT_SESSION)
        self._password_hash = cache(self._count_and_hash)

    def _count_and_hash(self) -> str:
        """An account counts against its address once, before the costly part."""
        throttle.count(self._ctx, throttle.ACCOUNTS.on(self._address))
        return hash_password(self._details.password, self._ctx.settings.bcrypt_cost)

    def outcome(self, player_id: str) -> SignedIn | None:
        """The account, if an earlier try opened it. Refuses a name or address that is taken."""
        # Read the claims first. The player was written with them, so the next read will find it.
        logins = (self._details.username, self._details.email)
        name, email = (login and holder_of(self._ctx, login) for login in logins)
        if not (name or email):
            return None
        player = stored_player(self._ctx.store, player_id)
        if player and player.has_session(self._session.id, self._ctx.clock.now()):
            return signed_in(player, self._session)
        throttle.count(self._ctx, throttle.REFUSED_SIGN_UPS.on(self._address))
        if name:
            raise name_taken(email_too=bool(email))
        raise Refused(
            "email_taken",
            Coded("email_has_account", "That e-mail address has an account. Sign in instead."),
        )

    def grant(self, player: Player, *also: Write) -> SignedIn:
        """Make a new player, or a guest, into the account. A guest's session ends here."""
        player.kind, player.expires = "account", None
        player.name, player.email = self._details.username, self._details.email
        player.password_hash = self._password_hash()
        player.sessions = [self._session]
        player.known_addresses = [throttle.fingerprint(player.id, self._address)]
        opening = wallet.change(player, wallet.OPENING_COINS, "opening", self._ctx.clock.now())
        claims = [
            Claim(player_id=player.id).put(key) for key in claim_keys(player.name, player.email)
        ]
        self._ctx.store.commit([player.write(), opening, *claims, *also])
        return signed_in(player, self._session)


def sign_up(
    ctx: Context,
    details: NewAccount,
    address: str,
    *,
    sample: bool = False,
    also: Callable[[Player], list[Write]] = lambda newcomer: [],
) -> SignedIn:
    """`also` gives more writes for the same commit."""
    application = Application(ctx, details, address)
    player_id = ctx.new_id()

    def attempt() -> SignedIn:
        now = ctx.clock.now()
        newcomer = Player(id=player_id, kind="account", name="", created=now, sample=sample)
        return application.outcome(player_id) or application.grant(newcomer, *also(newcomer))

    return ctx.retry(attempt)
