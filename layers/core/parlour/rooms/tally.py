"""Which places are taken, and who is done, without reading any member.

A room's places are split into blocks. A member's row and their block change in one commit, so the
counts are exact, and only members of the same block can conflict. A row that is written in another
way, by `parlour load` or by an older release, is counted when the standings are next made.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import Field

from parlour.context import Context
from parlour.model import is_empty
from parlour.rooms.records import MEMBER, ROOM_SUMMARY, ROOM_TALLY
from parlour.rooms.room import MOST_MEMBERS, Member, Room, no_such_room, room_key
from parlour.storage import Conflict, Put, Record, Unavailable, Write

_BLOCKS = 25
_PLACES = MOST_MEMBERS // _BLOCKS
FREE, TAKEN, DONE, AWAY = ".", "o", "x", "-"


class Block(Record):
    counted: bool = False
    """False in a room from a dump or an older release, until its members have been counted."""
    marks: str = FREE * _PLACES
    """One for each place. AWAY is a member who is banned or deleted, whom nobody waits for."""
    teams: str = Field(default="", exclude_if=is_empty)
    """In a room with teams, a digit for each place."""
    joins: int = Field(default=0, exclude_if=is_empty)
    round: int = Field(default=0, exclude_if=is_empty)
    """The latest that any of them has finished. DONE and `wins` are about this round."""
    wins: int = Field(default=0, exclude_if=is_empty)
    earlier_wins: int = Field(default=0, exclude_if=is_empty)

    def note(self, member: Member) -> None:
        finished = [n for n, tried in member.tries.items() if tried.finished is not None]
        if (latest := max(finished, default=0)) > self.round:
            self.round, self.marks = latest, self.marks.replace(DONE, TAKEN)
            self.wins, self.earlier_wins = 0, self.earlier_wins + self.wins
        if not member.has_place:
            mark = FREE
        elif member.banned or not member.player:
            mark = AWAY
        else:
            mark = DONE if self.round in finished else TAKEN
        self.marks = _with(self.marks, member.place, mark)
        if member.team:
            team = str(member.team) if member.has_place else FREE
            self.teams = _with(self.teams or FREE * _PLACES, member.place, team)

    def write(self, room_id: str, number: int) -> Put:
        return self.put(ROOM_TALLY.key(room=room_id, block=number))


class Tally(NamedTuple):
    blocks: Sequence[Block]

    @property
    def size(self) -> int:
        return MOST_MEMBERS - sum(block.marks.count(FREE) for block in self.blocks)

    @property
    def joins(self) -> int:
        return sum(block.joins for block in self.blocks)

    def has(self, member: Member) -> bool:
        return self.blocks[member.place // _PLACES].marks[member.place % _PLACES] != FREE

    def free_places(self) -> list[int]:
        return [place for place, mark in enumerate(self.marks(0)) if mark == FREE]

    def team_sizes(self, teams: int) -> dict[int, int]:
        digits = Counter("".join(block.teams for block in self.blocks))
        return {team: digits[str(team)] for team in range(1, teams + 1)}

    def marks(self, round_: int) -> str:
        """One for each place. It is DONE for all whom this round does not wait for."""
        blocks = (
            b.marks if b.round == round_ else b.marks.replace(DONE, TAKEN) for b in self.blocks
        )
        return "".join(blocks).replace(AWAY, DONE)

    def wins(self, through: int) -> int:
        """It rises with each win in these rounds. `through` is the latest, or the one before."""
        return sum(b.earlier_wins + (b.wins if b.round <= through else 0) for b in self.blocks)


def tally_of(ctx: Context, room_id: str) -> Tally:
    blocks = [Block.of(item) for item in ROOM_TALLY.read_all(ctx.store, room=room_id)]
    if sum(block.counted for block in blocks) == _BLOCKS:
        return Tally(blocks)
    return _count(ctx, room_id)


def empty_tally(room: Room) -> list[Write]:
    return _first_writes(room, [Block(counted=True, expires=room.expires)] * _BLOCKS)


def joined(ctx: Context, room_id: str, member: Member) -> Write:
    [(number, block)] = _blocks_of(ctx, room_id, [member]).items()
    if block.marks[member.place % _PLACES] != FREE:
        raise Conflict
    block.note(member)
    block.joins += 1
    return block.write(room_id, number)


def finished(ctx: Context, room_id: str, member: Member, round_: int) -> Write:
    [(number, block)] = _blocks_of(ctx, room_id, [member]).items()
    block.note(member)
    won = member.tries[round_].score is not None
    if round_ == block.round:
        block.wins += won
    else:
        block.earlier_wins += won
    return block.write(room_id, number)


def changed(ctx: Context, room_id: str, members: Sequence[Member]) -> list[Write]:
    blocks = _blocks_of(ctx, room_id, members)
    for member in members:
        blocks[member.place // _PLACES].note(member)
    return [block.write(room_id, number) for number, block in blocks.items()]


def mend(ctx: Context, room_id: str, counts: Tally, members: Sequence[Member]) -> None:
    """Correct each block that disagrees with the rows. Read `counts` first, and then `members`."""
    blocks = _recounted(counts.blocks, members)
    wrong = [number for number, block in enumerate(blocks) if block != counts.blocks[number]]
    if not wrong:
        return
    with suppress(Conflict, Unavailable):  # They are corrected next time.
        # A block that has been written since is no sign of a mistake: the rows are just newer.
        latest = zip(wrong, _read(ctx, room_id, wrong, None), strict=True)
        same = [number for number, block in latest if block == counts.blocks[number]]
        if same:
            ctx.store.commit([blocks[number].write(room_id, number) for number in same])


def _recounted(stored: Sequence[Block], members: Iterable[Member]) -> list[Block]:
    blocks = [block.model_copy(update={"marks": FREE * _PLACES, "teams": ""}) for block in stored]
    for member in members:
        blocks[member.place // _PLACES].note(member)
    return blocks


def _blocks_of(ctx: Context, room_id: str, members: Sequence[Member]) -> dict[int, Block]:
    numbers = sorted({member.place // _PLACES for member in members})
    return dict(zip(numbers, _read(ctx, room_id, numbers, members[0].expires), strict=True))


def _read(ctx: Context, room_id: str, numbers: Iterable[int], expires: int | None) -> list[Block]:
    items = ctx.store.get([ROOM_TALLY.key(room=room_id, block=number) for number in numbers])
    return [Block.of(item) if item else Block(expires=expires) for item in items]


def _count(ctx: Context, room_id: str) -> Tally:
    """The blocks are read first, so a member who changes meanwhile makes the commit conflict."""
    [item] = ctx.store.get([room_key(room_id)])
    if item is None:
        raise no_such_room()
    stored = _read(ctx, room_id, range(_BLOCKS), item.expires)
    if all(block.counted for block in stored):
        return Tally(stored)
    blocks = [Block(counted=True, revision=b.revision, expires=item.expires) for b in stored]
    rows = [*map(Member.of, MEMBER.read_all(ctx.store, room=room_id))]
    blocks = _recounted(blocks, (member for member in rows if member.has_place))
    for member in rows:
        blocks[member.place // _PLACES].joins += not member.moved
    room = Room.of(item)
    ctx.store.commit([room.put(item.key), *_first_writes(room, blocks)])  # So a deletion notices.
    return Tally(blocks)


def _first_writes(room: Room, blocks: Sequence[Block]) -> list[Write]:
    """With an empty summary. Readers only replace that, so none outlasts a deleted room."""
    summary = Record(expires=room.expires).overwrite(ROOM_SUMMARY.key(room=room.id))
    return [summary, *(block.write(room.id, number) for number, block in enumerate(blocks))]


def _with(marks: str, place: int, mark: str) -> str:
    at = place % _PLACES
    return marks[:at] + mark + marks[at + 1 :]
