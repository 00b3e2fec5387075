"""The player's record. Every field is bounded, so it costs the same to read at any age."""

from typing import Literal, Self

from pydantic import Field

from parlour.clock import DAY, HOUR
from parlour.model import Model, is_empty, is_none
from parlour.players.records import CONNECTION_LIST, PLAYER
from parlour.storage import Item, Key, Put, Record, Store

RECEIPTS_KEPT = 8
GUEST_LIFE = 30 * DAY
"""From the guest's last request."""
GUEST_SESSION = GUEST_LIFE + 12 * HOUR
"""A little longer, so that it is extended twice a day at most and not at every request."""
GUEST_RECORDS_MARGIN = 30 * DAY
"""A guest's records outlast the session by up to this, so that they are seldom written again."""


class Session(Model):
    id: str
    expires: int
    digest: str | None = Field(default=None, exclude_if=is_none)
    """Of the token's secret. Without it, only a signed token opens this session."""
    secret: str = Field(default="", exclude=True, repr=False)
    """Known only to the request that makes the session."""

    def goes_by(self, name: str | None) -> bool:
        """A caller names a session by its digest, or by its id in something that we signed."""
        return name is not None and name in (self.id, self.digest)


class OpenMatch(Model):
    """Kept on the player, so that a request sees a due penalty without reading the match."""

    id: str
    deadline: int | None


class StartReceipt(Model):
    key: str
    body: str
    match_id: str


class DailyTry(Model):
    """The latest daily of one game, and the last two runs of days won, as (first, last)."""

    day: int
    match_id: str
    runs: list[tuple[int, int]]


class Walk(Model):
    """How far a player has come in their own shuffled order of one pack."""

    generation: str
    key: str
    taken: int


class Skill(Model):
    """OpenSkill's estimate of how well someone plays, and its uncertainty."""

    mu: float
    sigma: float

    @property
    def rating(self) -> int:
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class GameStats(Model):
    played: int = 0
    won: int = 0
    skill: Skill | None = Field(default=None, exclude_if=is_none)


class Renaming(Model):
    """An operator's latest change to a player's name, kept until the player has seen it."""

    old_name: str
    new_name: str
    room_id: str | None = None


class Backlog(Model):
    """How far the player's past matches have followed a change of name or of `expires`."""

    id: str
    """New with each change, which starts the work again."""
    due: int
    """From this time on, requests do not count on the worker."""
    boards: bool
    """Whether the player may have places on the leaderboards."""
    after: str | None = None
    """The sort key of the last summary that is done."""


class Player(Record):
    id: str
    kind: Literal["account", "guest", "nickname"]
    name: str
    """What other players see."""
    login: str | None = Field(default=None, exclude_if=is_none)
    """An account's username, if it shows another name. Read `username`."""
    created: int
    email: str | None = None
    password_hash: str | None = Field(default=None, repr=False)
    external_id: str | None = Field(default=None, exclude_if=is_none)  # the provider's subject
    issuer: str | None = Field(default=None, exclude_if=is_none)  # of `external_id`
    linked_by_password: bool = Field(default=False, exclude_if=is_empty)
    sample: bool = False
    deleting: bool = False
    sessions: list[Session] = Field(default_factory=list)
    known_addresses: list[str] = Field(default_factory=list)
    # Counts changes of password, address and role. Reset links and lock-outs last until the next.
    access_version: int = Field(default=0, exclude_if=is_empty)
    operator: bool = Field(default=False, exclude_if=is_empty)
    banned: bool = Field(default=False, exclude_if=is_empty)
    former_names: list[str] = Field(default_factory=list, exclude_if=is_empty)  # still reserved
    # Other names that an operator took away: a shown name, or a room member's. Others may use them.
    barred_names: list[str] = Field(default_factory=list, exclude_if=is_empty)
    renamed: Renaming | None = Field(default=None, exclude_if=is_none)
    backlog: Backlog | None = Field(default=None, exclude_if=is_none)

    coins: int = 0
    ledger_rows: int = 0
    grants: list[str] = Field(default_factory=list)

    last_seated: int = 0
    started: dict[str, int] = Field(default_factory=dict)  # by game
    open: dict[str, OpenMatch] = Field(default_factory=dict)  # by game, for `one_open` games
    latest: dict[str, str] = Field(default_factory=dict)  # by classic API or `one_open` game
    entered: list[str] = Field(default_factory=list)  # seated by others, then moved in
    starts: list[StartReceipt] = Field(default_factory=list)
    best: dict[str, str] = Field(default_factory=dict)  # by board: the sort key of its row
    walks: dict[str, Walk] = Field(default_factory=dict)  # by pack
    daily: dict[str, DailyTry] = Field(default_factory=dict)  # by game
    packs: int = Field(default=0, exclude_if=is_empty)  # how many of their own
    stats: dict[str, GameStats] = Field(default_factory=dict, exclude_if=is_empty)  # by game

    @classmethod
    def of(cls, item: Item) -> Self:
        player = super().of(item)
        if player.sample and player.password_hash:
            # Earlier releases kept this mark when the password changed, so only the hash can tell.
            from parlour.players.passwords import is_sample_password  # A move needs no bcrypt.

            player.sample = is_sample_password(player.password_hash)
        return player

    @property
    def is_account(self) -> bool:
        return self.kind == "account"

    @property
    def username(self) -> str:
        """What an account signs in with, and what the classic APIs call any player."""
        return self.login or self.name

    def show_as(self, name: str) -> None:
        self.login = self.username if self.is_account and name != self.username else None
        self.name = name

    def subject_at(self, issuer: str) -> str | None:
        """An earlier provider's subject may be someone else's at this one, so it is left out."""
        return self.external_id if (self.issuer or "") == issuer.rstrip("/") else None

    def has_session(self, session_id: str | None, now: int) -> bool:
        return any(s.goes_by(session_id) and s.expires > now for s in self.sessions)

    def due_for_renewal(self, now: int) -> bool:
        return self.session_ends_soon(now) or self.left_behind(now)

    def session_ends_soon(self, now: int) -> bool:
        soon = any(session.expires < now + GUEST_LIFE for session in self.sessions)
        return self.kind == "guest" and soon

    def left_behind(self, now: int) -> bool:
        """Whether any request of theirs should do what the worker has not.

        Most routes have no right to read the leaderboards, so that work is left out.
        """
        return self.backlog is not None and self.backlog.due <= now and not self.backlog.boards

    def renew(self, now: int) -> bool:
        """Extend a guest's session, unless it would outlast their records. Say whether it did."""
        if (self.expires or 0) < now + GUEST_SESSION:
            return False
        self.sessions[0].expires = now + GUEST_SESSION
        return True

    def outlasts(self, expires: int | None) -> bool:
        """Whether a record that expires then would be gone before this player is."""
        return expires is not None and (self.expires is None or expires < self.expires)

    def replace_password(self, password_hash: str, keep_session: str | None = None) -> None:
        self.password_hash, self.sample = password_hash, False
        self.sessions = [session for session in self.sessions if session.goes_by(keep_session)]
        self.access_version += 1

    def skill(self, game: str) -> Skill | None:
        return self.stats[game].skill if game in self.stats else None

    def rating(self, game: str) -> int | None:
        return skill.rating if (skill := self.skill(game)) else None

    def write(self) -> Put:
        return self.put(player_key(self.id))


def player_key(player_id: str) -> Key:
    return PLAYER.key(player=player_id)


def connections_key(player_id: str) -> Key:
    return CONNECTION_LIST.key(player=player_id)


def load_player(store: Store, player_id: str, now: int) -> Player | None:
    return Player.live(store.get([player_key(player_id)])[0], now)


def stored_player(store: Store, player_id: str) -> Player | None:
    """The player, even if expired. The record holds their name until the store removes it."""
    [item] = store.get([player_key(player_id)])
    return Player.of(item) if item else None
