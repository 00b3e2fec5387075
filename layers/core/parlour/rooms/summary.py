"""A room's standings, worked out once and stored, so that a phone need not read every member.

They are made from the members' rows by the first request that finds them out of date.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from pydantic import Field

from parlour.clock import SECOND
from parlour.context import Context
from parlour.errors import Refused
from parlour.model import Model
from parlour.rooms import tally
from parlour.rooms.answers import played_rounds
from parlour.rooms.loading import members_of
from parlour.rooms.records import ROOM_SUMMARY
from parlour.rooms.room import MOST_MEMBERS, Member, Room, no_such_room
from parlour.rooms.standings import Standing, TeamStanding, is_done, standings, team_standings
from parlour.rooms.tally import DONE, FREE, Tally
from parlour.storage import Conflict, Record, Unavailable, Write

LEADERS = 10
# Joins and homework come one by one. The standings are made again after one for every this many
# members, so each costs the same in any room, and a class smaller than this is never behind.
_CLASS = 40
_TIME_TO_MAKE = 2 * SECOND


class Row(Model):
    """One line of the standings."""

    id: str
    player: str
    name: str
    place: int
    team: int | None
    rank: int
    solved: int
    score: int
    took: int

    @classmethod
    def of(cls, standing: Standing) -> Self:
        member, rank, solved, score, took = standing
        return cls(
            id=member.id,
            player=member.player,
            name="" if member.banned else member.name,
            place=member.place,
            team=member.team,
            rank=rank,
            solved=solved,
            score=score,
            took=took,
        )


class Summary(Record):
    stage: tuple[int, int] | None = None
    """How many rounds had ended, and when the last of them did. None if there are no standings."""
    made: int = 0
    size: int = 0
    wins: int = 0
    """Like `size`, it is from the tally as it was just before the members were read."""
    leaders: list[Row] = Field(default_factory=list)
    teams: list[TeamStanding] = Field(default_factory=list)
    ranks: str = ""
    """Three hexadecimal digits for each place. As text, a thousand take no time to read."""
    last_rank: int = 1
    """For a member who has joined since."""
    done: str = ""
    """DONE for each place whose member was done. The tally misses those who ran out of time."""
    played: list[int] = Field(default_factory=list)
    """The rounds that anyone had begun."""
    making_until: int = 0
    """Until then, one request is making the next standings, and the others wait for it."""
    making_from: int = 0
    """The revision at which the first began. It stays if a second takes over from a slow one."""

    def rank_of(self, member: Member) -> int:
        return int(self.ranks[3 * member.place : 3 * member.place + 3], 16) or self.last_rank


def counted_rounds(room: Room, now: int) -> int:
    """At the host's pace a round counts once it has ended. In homework, every win does at once."""
    return room.rounds if room.pace == "own" else _stage(room, now)[0]


def summary_of(ctx: Context, room: Room, counts: Tally, now: int, since: int = 0) -> Summary:
    """It is made again if it is out of date, or if it was made before `since`."""
    key = ROOM_SUMMARY.key(room=room.id)

    def attempt() -> Summary:
        stored = _stored(ctx, room.id, room.expires)
        if stored.made >= since and _is_current(stored, room, counts, now):
            return stored
        if not stored.revision:
            raise no_such_room()
        if counts.size > _CLASS:  # At a deadline, every phone gets here at once.
            if ctx.clock.now() < stored.making_until:
                raise Conflict
            stored.making_until = ctx.clock.now() + _TIME_TO_MAKE
            stored.making_from = stored.making_from or stored.revision
            ctx.store.commit([stored.put(key)])
        members = members_of(ctx, room.id)
        made = summarise(room, members, counts, now, LEADERS)
        with suppress(Conflict, Unavailable):  # The next reader stores them.
            latest = _stored(ctx, room.id, room.expires) if stored.making_from else stored
            if latest.making_from == stored.making_from:
                made.revision = latest.revision
                ctx.store.commit([made.put(key)])
        tally.mend(ctx, room.id, counts, members)
        return made

    return ctx.retry(attempt)


def prepare_summary(ctx: Context, room: Room) -> None:
    """Call this before the phones are told of a round's end, so that none of them has to wait."""
    with suppress(Refused):  # The store is busy, or the room has just been deleted.
        summary_of(ctx, room, ctx.retry(lambda: tally.tally_of(ctx, room.id)), ctx.clock.now())


def summarise(room: Room, members: Sequence[Member], counts: Tally, now: int, top: int) -> Summary:
    through = counted_rounds(room, now)
    ranked = standings(room, members, now, through)
    ranks = {each.member.place: each.rank for each in ranked}
    done = {member.place for member in members if is_done(room, member, now)}
    return Summary(
        stage=_stage(room, now),
        made=now,
        size=counts.size,
        wins=counts.wins(through),
        leaders=[Row.of(each) for each in ranked[:top]],
        teams=team_standings(room, ranked),
        ranks="".join(f"{ranks.get(place, 0):03x}" for place in range(MOST_MEMBERS)),
        last_rank=1 + sum(each.solved > 0 for each in ranked),
        done="".join(DONE if place in done else FREE for place in range(MOST_MEMBERS)),
        played=sorted(played_rounds(members)),
        expires=room.expires,
    )


def members_changed(ctx: Context, room_id: str, *members: Member) -> list[Write]:
    """Commit these with any change to a member's name, team, ban or place.

    The stored standings are emptied, so a name that has been taken away is nowhere in them.
    """
    stored = _stored(ctx, room_id, members[0].expires)
    empty = Summary(revision=stored.revision, expires=stored.expires)
    return [empty.put(ROOM_SUMMARY.key(room=room_id)), *tally.changed(ctx, room_id, members)]


def _stored(ctx: Context, room_id: str, expires: int | None) -> Summary:
    [item] = ctx.store.get([ROOM_SUMMARY.key(room=room_id)])
    return Summary.of(item) if item else Summary(expires=expires)


def _stage(room: Room, now: int) -> tuple[int, int]:
    ended = sum(room.has_ended(round_, now) for round_ in range(1, room.rounds + 1))
    return ended, room.end_of(ended) if ended else 0


def _is_current(stored: Summary, room: Room, counts: Tally, now: int) -> bool:
    """Wins in a round that is in play are not looked at, as who has won may be a secret."""
    if stored.stage != (stage := _stage(room, now)):
        # If more rounds had ended, it is this request that is behind.
        return stored.stage is not None and stored.stage[0] > stage[0]
    joins, wins = counts.size - stored.size, counts.wins(counted_rounds(room, now)) - stored.wins
    if wins > 0 and (room.pace == "host" or room.status(now) == "closed"):
        return False  # An answer was still on its way when its round ended.
    return joins + wins <= counts.size // _CLASS
