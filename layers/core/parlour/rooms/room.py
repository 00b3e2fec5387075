"""A room as it is stored. It changes a few times in a round, however many members play."""

from typing import Any, Literal, Self

from pydantic import Field, model_validator

from parlour.clock import DAY, SECOND
from parlour.context import ID
from parlour.errors import Coded, Invalid, Refused
from parlour.languages import ENGLISH
from parlour.model import Model, is_empty, is_none
from parlour.players.player import Player
from parlour.rooms.records import DELETED_MEMBER, MEMBER, ROOM
from parlour.storage import Item, Key, Put, Record

Pace = Literal["host", "own"]
Naming = Literal["typed", "generated"]
Status = Literal["lobby", "playing", "between", "closed"]

MOST_ROUNDS = 50
MOST_MEMBERS = 1000
MOST_TEAMS = 8
OPEN_FOR = 30 * DAY
LONGEST_OPEN = 90 * DAY
"""However often its due time is moved."""
KEPT_FOR = OPEN_FOR + 365 * DAY
HIDDEN_PACK = "room"


class Room(Record):
    id: str
    host: str
    title: str
    code: str
    created: int
    game: str
    rules_version: int
    config: dict[str, Any]
    """As members see it, and as their matches store it."""
    host_config: dict[str, Any] = Field(repr=False)
    pace: Pace
    seconds: int | None
    show_answers: bool
    shuffle: bool = True
    teams: int | None = None
    names: Naming = "typed"
    host_language: str = ENGLISH
    """Of the names that are generated."""
    accounts_only: bool = False
    verdict_is_secret: bool = False
    """As its game declares."""
    language: str | None = None
    """Its pack's."""
    answers: list[str | None] = Field(repr=False)
    """One for each round."""

    closes_at: int
    locked: bool = False
    round_ends: list[int] = Field(default_factory=list)
    """At the host's pace: when each round that has been started ends, or ended."""
    round_began: int | None = None
    """When the latest of them began. The oldest rooms did not note it."""
    auto_next: int | None = None
    auto_next_since: int = 0
    """When `auto_next` was last changed. The wait for the next round begins no earlier."""
    claims_complete: bool = False
    """Whether every name and browser has a claim. In older rooms, the members must be read."""
    close_reported: bool = Field(default=False, exclude_if=is_empty)
    """Whether its `room.closed` event has been written."""
    moved_on: bool = Field(default=False, exclude=True)
    """Whether a round has started by itself since the room was stored."""

    @model_validator(mode="after")
    def _migrate(self) -> Self:
        """The oldest rooms were stored with the name of an operator's pack."""
        if self.game == "phrase":
            self.config["pack"] = HIDDEN_PACK
        return self

    @classmethod
    def live(cls, item: Item | None, now: int) -> Self | None:
        """With the rounds that have started by themselves. No background job starts them."""
        room = super().live(item, now)
        while room and (at := room.next_at()) is not None and at <= now:
            room.start_round(at)
            room.moved_on = True
        return room

    @property
    def rounds(self) -> int:
        return len(self.answers)

    def time_up(self, began: int) -> int:
        """When the time for a round runs out. With no limit, the room closes first."""
        return began + self.seconds * SECOND if self.seconds else self.created + LONGEST_OPEN

    def start_round(self, at: int) -> None:
        self.round_ends = [*(min(end, at) for end in self.round_ends), self.time_up(at)]
        self.round_began = at

    def next_at(self) -> int | None:
        """When the next round starts by itself. The host starts the first."""
        if self.auto_next is None or not 0 < len(self.round_ends) < self.rounds:
            return None
        at = max(self.round_ends[-1], self.auto_next_since) + self.auto_next * SECOND
        return at if at < self.closes_at else None

    def end_of(self, round_: int) -> int:
        """What is finished after this does not count."""
        started = round_ <= len(self.round_ends)
        return min(self.round_ends[round_ - 1], self.closes_at) if started else self.closes_at

    def has_ended(self, round_: int, now: int) -> bool:
        begun = self.pace == "own" or round_ <= len(self.round_ends)
        return begun and self.end_of(round_) <= now

    def reveals(self, round_: int, now: int) -> bool:
        """Whether a member who has finished this round may see its secret."""
        return self.has_ended(round_, now) or (self.pace == "own" and self.show_answers)

    def holds_back(self, round_: int, now: int) -> bool:
        """Whether who has solved this round is still a secret, as it would point to the answer."""
        return self.verdict_is_secret and self.pace == "host" and not self.has_ended(round_, now)

    def status(self, now: int) -> Status:
        if self.end_of(self.rounds) <= now:
            return "closed"
        if self.pace == "own":
            return "playing"
        if not self.round_ends:
            return "lobby"
        return "between" if self.round_ends[-1] <= now else "playing"

    def require_open(self, now: int) -> None:
        if self.status(now) == "closed":
            raise Refused("room_closed", "This room has closed.")

    def require_account(self, player: Player) -> None:
        if self.accounts_only and not player.is_account:
            raise Refused(
                "account_required",
                Coded("room_takes_no_guests", "Sign in to join this room. It takes no guests."),
            )


class Try(Model):
    """A member's one match in one round."""

    match: str
    closes: int
    """When the member's own time runs out. The round may end sooner."""
    late: int = Field(default=0, exclude_if=is_empty)
    """How long the puzzle had been on the wall when they opened it. It is a part of `took`."""
    finished: int | None = None
    score: int | None = None
    """Set for a win, as is `took`, in milliseconds."""
    took: int | None = None
    given: str | None = Field(default=None, exclude_if=is_none, repr=False)
    """Their latest answer, in a game that says what it was."""


class Handover(Model):
    """The latest code that the host made to move a member's place to another device."""

    digest: str = Field(repr=False)
    expires: int
    used: bool = False


class Member(Record):
    """A member's name and results.

    A player who is removed, or whose place moves away, keeps a row with no name. It says why they
    are not in the room, and stops them from joining again for a second try.
    """

    id: str
    player: str
    """Empty once the player has been deleted, as `name` is."""
    name: str
    place: int
    """Which of the room's places it holds."""
    removed: bool = False
    moved: bool = Field(default=False, exclude_if=is_empty)
    banned: bool = Field(default=False, exclude_if=is_empty)
    tries: dict[int, Try] = Field(default_factory=dict)
    handover: Handover | None = Field(default=None, exclude_if=is_none)
    team: int | None = Field(default=None, exclude_if=is_none)
    device: str | None = Field(default=None, exclude_if=is_none, repr=False)
    """A digest of their browser's mark, which is barred if they are removed."""
    came_in: int = Field(default=0, exclude_if=is_empty)
    """The room's round when they joined, or when their place last moved."""
    left: bool = Field(default=False, exclude_if=is_empty)
    """Another member has joined on their browser, and they have opened no round since."""

    @property
    def has_place(self) -> bool:
        return not (self.removed or self.moved)

    def key(self, room_id: str) -> Key:
        if self.player:
            return member_key(room_id, self.player)
        return DELETED_MEMBER.key(room=room_id, member=self.id)

    def write(self, room_id: str) -> Put:
        return self.put(self.key(room_id))

    def nameless(self, **changes: Any) -> Self:
        tries = {n: tried.model_copy(update={"given": None}) for n, tried in self.tries.items()}
        blank = {"name": "", "handover": None, "banned": False, "device": None, "tries": tries}
        return self.model_copy(update=blank | changes)


def room_key(room_id: str) -> Key:
    if not ID.fullmatch(room_id):
        raise no_such_room()
    return ROOM.key(room=room_id)


def member_key(room_id: str, player_id: str) -> Key:
    return MEMBER.key(room=room_id, player=player_id)


def no_such_room() -> Refused:
    return Refused("not_found", "You are in no such room. GET /v2/rooms lists yours.")


def no_such_member() -> Refused:
    return Refused("not_found", Coded("no_such_member", "This room has no such member."))


def checked_due(due: int, created: int, now: int) -> int:
    if not now < due <= now + OPEN_FOR:
        raise Invalid(
            "closesAt",
            Coded(
                "due_out_of_range",
                f"Give a time in the next {OPEN_FOR // DAY} days",
                most=OPEN_FOR // DAY,
            ),
        )
    if due > created + LONGEST_OPEN:
        raise Invalid(
            "closesAt",
            Coded(
                "open_too_long",
                f"A room stays open for {LONGEST_OPEN // DAY} days at most",
                most=LONGEST_OPEN // DAY,
            ),
        )
    return due


def check_pace(pace: Pace, auto_next: int | None, due: int | None) -> None:
    if pace == "own" and auto_next is not None:
        raise Invalid("autoNext", "In homework, members start their own rounds")
    if pace == "host" and due is not None:
        raise Invalid("closesAt", "Only homework has a due time")


def removed() -> Refused:
    return Refused("removed", "The host has removed you from this room.")
