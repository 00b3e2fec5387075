"""The store, clock, settings and other services that features use. Tests pass their own."""

import json
import re
import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from parlour.clock import SECOND, Clock
from parlour.errors import busy
from parlour.settings import Settings
from parlour.storage import Conflict, Item, Key, Store, Unavailable, Write

T = TypeVar("T")

# The gateway waits 30 s. After this long, work in steps answers 503, and a repeat continues.
LONG_WORK = 15 * SECOND
ID = re.compile("[0-9]{1,16}")
"""The form of what `new_id` gives."""
_RETRY_FOR = 5 * SECOND
_LONGEST_PAUSE = 200
_ID_LIMIT = 2**53  # Classic clients read ids as JavaScript numbers.


class Sockets(Protocol):
    """Players' open WebSockets. A call returns or raises soon, and skips any that has closed."""

    def post(self, messages: Iterable[tuple[str, str]]) -> None:
        """Send each text to its connection, given as (connection id, text)."""

    def close(self, connection_ids: Iterable[str]) -> None: ...


class Mailer(Protocol):
    usual_time: int
    """In milliseconds. Nearly every `send` is quicker than this."""

    def send(self, sender: str, to: str, subject: str, text: str) -> None: ...


class Job(NamedTuple):
    """A message to the worker. Only a `deadline` has the other fields: see `matches/alarms.py`."""

    kind: Literal["deadline", "events", "backlogs"]
    match_id: str = ""
    alarm: int = 0
    deadline: int = 0
    sent: int = 0

    @classmethod
    def of(cls, text: str) -> "Job":
        return cls(**json.loads(text))

    def text(self) -> str:
        return json.dumps(self._asdict())


class Queue(Protocol):
    def send(self, job: Job, delay: int) -> None:
        """The job may come early, late or twice. This raises only `Unavailable`, and soon."""


class Receiver(Protocol):
    def post(self, bodies: Mapping[str, str], now: int) -> dict[str, str]:
        """Send each webhook, given by its id. Say, by id, why any was not delivered."""


class Identity(NamedTuple):
    """What a good ID token says."""

    issuer: str
    subject: str
    proved_at: int
    """When the person last proved to the provider who they are."""
    names: tuple[str, ...] = ()
    """Unchecked text, the best first."""
    nonce: str | None = None


class Provider(Protocol):
    """The OpenID Connect provider. A call may raise `bad_credentials` or `provider_unavailable`."""

    def verify(self, id_token: str) -> Identity: ...

    def sign_in_url(self, query: dict[str, str], *, afresh: bool) -> str: ...

    def redeem(self, form: dict[str, str]) -> str:
        """The ID token for an authorization code. It is not verified yet."""


class Changed(NamedTuple):
    """A match that a request has tried to change, and its players who may have a socket open."""

    match_id: str
    player_ids: frozenset[str]
    was_over: bool
    known: dict[Key, Item | None]
    """The items that its commit read and wrote. Empty unless the commit is known to have worked."""
    link_makers: frozenset[str]
    """The players who have made a watch link. With none, nobody can be watching."""


@dataclass(frozen=True)
class Context:
    store: Store
    signing_key: Callable[[], str]
    """Called only when needed, which most requests do not."""
    settings: Settings = field(default_factory=Settings)
    clock: Clock = field(default_factory=Clock)
    entropy: Callable[[int], bytes] = secrets.token_bytes
    _: KW_ONLY
    consequences: Callable[[Any], list[Write]]
    """Pass `parlour.consequences.writes_for`. It has no default, as without it no coin is paid."""
    follow_room: Callable[["Context", Any, int], bool] | None = None
    """Pass `parlour.rooms.following.follow_room`, or a match goes on after its round has ended."""
    sockets: Callable[[], Sockets] | None = None
    """Called only when there is something to send. With None, nothing is pushed."""
    mailer: Mailer | None = None
    queue: Callable[[], Queue] | None = None
    """Called only when there is a job to send. With None, only a read settles a deadline."""
    receiver: Callable[[], Receiver] | None = None
    """Where webhooks go. Only the worker calls it."""
    provider: Callable[[], Provider] | None = None
    """Called only when needed, because its libraries are slow to import."""
    before_slow_work: Callable[[], None] = lambda: None
    """Call it before anything is written. `parlour serve` starts the request again on a thread."""
    changes: list[Changed] | None = None
    """Each commit of a match adds to this. A route that pushes has a new list for each request."""
    room_news: dict[str, set[str]] | None = None
    """The same for rooms: by room, the players who should read it again."""
    due_guests: list[Any] | None = None
    """The caller's record, each time that `identify` finds a guest whose session is to extend."""

    def announce_room(self, room_id: str, player_ids: Iterable[str]) -> None:
        if self.room_news is not None:
            self.room_news.setdefault(room_id, set()).update(player_ids)

    @property
    def pushes(self) -> bool:
        return self.sockets is not None and self.changes is not None

    def below(self, limit: int) -> int:
        """A random number under `limit`; the bias of 128 bits modulo it cannot be seen."""
        return int.from_bytes(self.entropy(16)) % limit

    def new_id(self) -> str:
        return str(1 + self.below(_ID_LIMIT - 1))

    def new_token(self, size: int = 8) -> str:
        return self.entropy(size).hex()

    def retry(self, attempt: Callable[[], T]) -> T:
        """Run `attempt` until the store takes it, for a bounded time.

        A commit that raised may still have succeeded, so an attempt must recognise its own writes.
        """
        give_up_at = self.clock.now() + _RETRY_FOR
        ceiling = 2
        while True:
            try:
                return attempt()
            except (Conflict, Unavailable) as error:
                if self.clock.now() >= give_up_at:
                    raise busy() from error
            ceiling = min(2 * ceiling, _LONGEST_PAUSE)
            self.clock.sleep(1 + self.below(ceiling))
