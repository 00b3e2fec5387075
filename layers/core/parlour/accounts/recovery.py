"""Links to reset a password. The store holds only a digest of each, and dumps leave it out."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256

from parlour.accounts.directory import find_account
from parlour.accounts.records import RESET_LINK
from parlour.accounts.signin import admit, replace_password, settled
from parlour.clock import HOUR
from parlour.context import Context, Mailer
from parlour.errors import Coded, Refused
from parlour.languages.messages import Message
from parlour.players import throttle
from parlour.players.passwords import hash_password
from parlour.players.player import Player, load_player
from parlour.players.sessions import ACCOUNT_SESSION, SignedIn, new_session, signed_in
from parlour.storage import Key, Put, Record

LIFE = HOUR
# The subject of the reset mail.
_SUBJECT = Message("Choose a new password")
# The reset mail. Keep the link on a line of its own.
_TEXT = Message("""\
Someone asked to reset the password of the account {name} at {site}.

Open this link to choose a new one. It works once, within an hour.

{link}

If that was not you, ignore this mail. Your password has not changed.
""")


class ResetLink(Record):
    player_id: str
    access_version: int
    issuer_id: str | None = None
    """The operator who made it. It ends with their role or password, as it may have been stolen."""
    issuer_version: int | None = None


def issue(ctx: Context, account: Player, token: str, issuer: Player | None = None) -> Put:
    link = ResetLink(player_id=account.id, access_version=account.access_version)
    if issuer:
        link.issuer_id, link.issuer_version = issuer.id, issuer.access_version
    link.expires = ctx.clock.now() + LIFE
    return link.overwrite(_key(token))


def accept_request(ctx: Context, email: str, address: str) -> Mailer:
    """The checks that can refuse a request. None reads an account, so none reveals one."""
    if not ctx.settings.sends_mail or ctx.mailer is None:
        raise Refused("mail_off", "This server sends no mail. Ask whoever runs it for a link.")
    mailbox = throttle.RESETS_BY_MAILBOX.on(email.lower())
    throttle.count_each(ctx, [throttle.RESETS.on(address), mailbox])
    return ctx.mailer


def mail_link(ctx: Context, mailer: Mailer, email: str, language: str) -> None:
    # First, so that the time taken to read a catalogue does not tell that the address is known.
    subject = _SUBJECT.worded(language)
    account = find_account(ctx, email)
    if account and account.email and not account.sample:
        token = ctx.new_token(32)
        ctx.retry(lambda: ctx.store.commit([issue(ctx, account, token)]))
        site = ctx.settings.public_url
        text = _TEXT.worded(
            language, name=account.username, site=site, link=f"{site}/reset#{token}"
        )
        mailer.send(ctx.settings.mail_from, account.email, subject, text)


def account_to_reset(ctx: Context, token: str, address: str) -> Player:
    """The account that this link is for, if the link still works."""

    def attempt() -> Player | None:
        account, usable = _follow(ctx, token)
        return account if usable else None

    return _counting_failures(ctx, address, attempt)


def reset_password(ctx: Context, token: str, password: str, address: str) -> SignedIn:
    session = new_session(ctx, ACCOUNT_SESSION)
    new_hash = cache(lambda: hash_password(password, ctx.settings.bcrypt_cost))

    def attempt() -> Player | None:
        now = ctx.clock.now()
        account, usable = _follow(ctx, token)
        if account and account.has_session(session.id, now):
            return account  # An earlier try worked, but its reply was lost.
        if account is None or not usable:
            return None
        admit(account, session, address, now)
        writes = replace_password(account, new_hash(), session.id)
        ctx.store.commit([account.write(), *writes])
        return account

    return settled(ctx, signed_in(_counting_failures(ctx, address, attempt), session))


def _follow(ctx: Context, token: str) -> tuple[Player | None, bool]:
    """The link's account, and whether the link still works."""
    now = ctx.clock.now()
    link = ResetLink.live(ctx.store.get([_key(token)])[0], now)
    account = load_player(ctx.store, link.player_id, now) if link else None
    if link is None or account is None:
        return None, False
    if link.issuer_id:
        issuer = load_player(ctx.store, link.issuer_id, now)
        if issuer is None or issuer.banned or issuer.access_version != link.issuer_version:
            return account, False
    return account, account.access_version == link.access_version


def _counting_failures(ctx: Context, address: str, attempt: Callable[[], Player | None]) -> Player:
    wrong_links = throttle.WRONG_RESET_LINKS.on(address)
    throttle.check(ctx, [wrong_links])
    if account := ctx.retry(attempt):
        return account
    throttle.count(ctx, wrong_links)
    raise Refused(
        "not_found",
        Coded("link_used", "This link has been used, or has expired. Ask for a new one."),
    )


def _key(token: str) -> Key:
    return RESET_LINK.key(digest=sha256(token.encode()).hexdigest())
