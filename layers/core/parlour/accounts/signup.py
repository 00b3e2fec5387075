"""Opening an account."""

from functools import cached_property

from parlour.accounts.directory import Claim, claim_keys
from parlour.accounts.passwords import hash_password
from parlour.context import Context
from parlour.errors import Refused
from parlour.players import throttle, wallet
from parlour.players.fields import NewAccount
from parlour.players.player import Player, player_key
from parlour.players.sessions import ACCOUNT_SESSION, SignedIn, new_session, signed_in


class Application:
    """One request for an account, which stays the same through every retry."""

    def __init__(self, ctx: Context, details: NewAccount, address: str) -> None:
        throttle.count(ctx, throttle.ACCOUNTS.on(address))
        self._ctx = ctx
        self._details = details
        self._address = address
        self._claims = claim_keys(details.username, details.email)
        self._session = new_session(ctx, ACCOUNT_SESSION)

    @cached_property
    def _password_hash(self) -> str:
        return hash_password(self._details.password, self._ctx.settings.bcrypt_cost)

    def outcome(self, player_id: str) -> SignedIn | None:
        """The account, if an earlier try opened it. Refuses a name or address that is taken."""
        # Claims first: the player was written with them, so a later read cannot miss it.
        claims = self._ctx.store.get(self._claims)
        if not any(claims):
            return None
        [item] = self._ctx.store.get([player_key(player_id)])
        if item and self._session in (player := Player.of(item)).sessions:
            return signed_in(self._ctx, player, self._session)
        if claims[0]:
            email_too = int(all(claims) and len(claims) > 1)
            raise Refused("name_taken", "That name is taken. Choose another.", email_too=email_too)
        raise Refused("email_taken", "That e-mail address has an account. Sign in instead.")

    def grant(self, player: Player) -> SignedIn:
        """Make a new player, or a guest, into the account. A guest's session ends here."""
        player.kind, player.expires = "account", None
        player.name, player.email = self._details.username, self._details.email
        player.password_hash = self._password_hash
        player.sessions = [self._session]
        player.known_addresses = [throttle.fingerprint(player.id, self._address)]
        opening = wallet.change(player, wallet.OPENING_COINS, "opening", self._ctx.clock.now())
        claims = [Claim(player_id=player.id).put(key) for key in self._claims]
        self._ctx.store.commit([player.write(), opening, *claims])
        return signed_in(self._ctx, player, self._session)


def sign_up(ctx: Context, details: NewAccount, address: str, *, sample: bool = False) -> SignedIn:
    application = Application(ctx, details, address)
    player_id = ctx.new_id()

    def attempt() -> SignedIn:
        now = ctx.clock.now()
        newcomer = Player(id=player_id, kind="account", name="", created=now, sample=sample)
        return application.outcome(player_id) or application.grant(newcomer)

    return ctx.retry(attempt)
