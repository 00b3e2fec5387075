"""Who is in a room and how they stand: everyone from their rows, or the leaders from a summary."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from parlour.clock import MINUTE
from parlour.context import Context
from parlour.rooms.answers import played_rounds
from parlour.rooms.ending import end_round_if_done
from parlour.rooms.loading import Visit, members_of
from parlour.rooms.room import Member, Room
from parlour.rooms.standings import (
    TeamStanding,
    is_done,
    last_to_finish,
    standings,
    team_standings,
    totals,
)
from parlour.rooms.summary import LEADERS, Row, counted_rounds, summarise, summary_of
from parlour.rooms.tally import DONE, tally_of


class Overview(NamedTuple):
    room: Room
    """Reading it may have ended its round."""
    now: int
    size: int
    done_count: int
    rows: list[tuple[Row, bool]]
    """Best first, each with whether that member is done."""
    teams: list[TeamStanding]
    played: Collection[int]
    """The rounds that anyone has begun."""
    members: Sequence[Member] | None = None
    """Everyone, if they have been read."""


def of_everyone(ctx: Context, room: Room) -> Overview:
    members = ctx.retry(lambda: members_of(ctx, room.id))
    room, now = end_round_if_done(ctx, room, members), ctx.clock.now()
    ranked = standings(room, members, now)
    rows = [(Row.of(each), is_done(room, each.member, now)) for each in ranked]
    done_count, teams = sum(done for _, done in rows), team_standings(room, ranked)
    return Overview(room, now, len(rows), done_count, rows, teams, played_rounds(members), members)


def of_leaders(ctx: Context, visit: Visit, top: int) -> Overview:
    """The first `top` and the visitor. Up to `LEADERS`, it costs the same in a room of any size."""
    room, member = visit.room, visit.member
    counts = ctx.retry(lambda: tally_of(ctx, room.id))
    if visit.is_host or counts.marks(last_to_finish(room)).count(DONE) == counts.size:
        room = end_round_if_done(ctx, room)
    now = ctx.clock.now()
    if top <= LEADERS:
        # The tally misses a member who runs out of time, or whose row came from a load.
        catches_up = visit.is_host or (member and not counts.has(member))
        summary = summary_of(ctx, room, counts, now, since=now - MINUTE + 1 if catches_up else 0)
    else:
        summary = summarise(room, ctx.retry(lambda: members_of(ctx, room.id)), counts, now, top)
    marks = counts.marks(last_to_finish(room))
    if room.pace == "own":
        marks = "".join(map(max, marks, summary.done))
    elif room.status(now) != "playing":
        marks = summary.done
    rows = {row.id: (row, marks[row.place] == DONE) for row in summary.leaders[:top]}
    if member:
        own = totals(room, member, now, counted_rounds(room, now))
        ranked = own._replace(rank=summary.rank_of(member))
        rows[member.id] = Row.of(ranked), is_done(room, member, now)
    played = {*summary.played, *(member.tries if member else ())}
    return Overview(
        room, now, counts.size, marks.count(DONE), [*rows.values()], summary.teams, played
    )
