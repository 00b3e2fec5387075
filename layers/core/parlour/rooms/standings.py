"""How a room's members and teams stand, worked out from the members' rows."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from parlour.rooms.room import MOST_ROUNDS, Member, Room, Try


class Standing(NamedTuple):
    member: Member
    rank: int
    solved: int
    score: int
    took: int
    """In milliseconds. Like the score, it adds up the rounds that were solved."""


class TeamStanding(NamedTuple):
    """The means of its members, so that a bigger team has no advantage."""

    team: int
    size: int
    rank: int
    solved: float
    score: float
    took: float


_S = TypeVar("_S", Standing, TeamStanding)


def counted(room: Room, member: Member, round_: int, now: int) -> Try | None:
    """The member's try, if it was a win before the round ended, and that is no secret."""
    tried = member.tries.get(round_)
    if not tried or tried.score is None or room.holds_back(round_, now):
        return None
    return tried if (tried.finished or 0) <= room.end_of(round_) else None


def standings(
    room: Room, members: Sequence[Member], now: int, through: int = MOST_ROUNDS
) -> list[Standing]:
    """Best first, over the rounds up to `through`."""
    by_name = sorted(members, key=lambda member: member.name.casefold())
    return _ranked([totals(room, member, now, through) for member in by_name])


def team_standings(room: Room, members: Sequence[Standing]) -> list[TeamStanding]:
    """Best first. A team with no members comes last."""
    teams = []
    for team in range(1, (room.teams or 0) + 1):
        rows = [
            (each.solved, each.score, each.took) for each in members if each.member.team == team
        ]
        means = [sum(column) / len(rows) for column in zip(*rows, strict=True)] or [0, 0, 0]
        teams.append(TeamStanding(team, len(rows), 0, *means))
    ranked = _ranked([team for team in teams if team.size])
    return ranked + [team._replace(rank=len(ranked) + 1) for team in teams if not team.size]


def present_round(room: Room, member: Member | None) -> int:
    """The round being played. At their own pace each member has their own, 0 at first."""
    return len(room.round_ends) if room.pace == "host" else len(member.tries) if member else 0


def last_to_finish(room: Room) -> int:
    """The round that a member must have finished to be done."""
    return room.rounds if room.pace == "own" else len(room.round_ends)


def is_done(room: Room, member: Member, now: int) -> bool:
    """Whether the member has finished this round or, at their own pace, every round."""
    # Nobody waits for a member who is banned or deleted.
    return (
        is_finished(room, member, last_to_finish(room), now) or member.banned or not member.player
    )


def is_finished(room: Room, member: Member, round_: int, now: int) -> bool:
    if (tried := member.tries.get(round_)) is None:
        return False
    return tried.finished is not None or tried.closes <= now or room.has_ended(round_, now)


def is_playable(room: Room, member: Member | None, now: int) -> bool:
    """Whether the member has a round to open or to go back to. Homework waits to be asked."""
    if member is None or room.status(now) != "playing":
        return False
    round_ = present_round(room, member)
    return room.pace == "host" or (round_ > 0 and not is_finished(room, member, round_, now))


def deadline_for(room: Room, member: Member | None, now: int) -> int | None:
    round_ = present_round(room, member)
    if room.status(now) != "playing" or room.seconds is None:
        return None
    if room.pace == "host":
        return room.end_of(round_)
    if member and is_playable(room, member, now):
        return min(member.tries[round_].closes, room.closes_at)
    return None


def totals(room: Room, member: Member, now: int, through: int) -> Standing:
    """It has no rank yet."""
    wins = [
        tried for n in member.tries if n <= through and (tried := counted(room, member, n, now))
    ]
    score, took = sum(win.score or 0 for win in wins), sum(win.took or 0 for win in wins)
    return Standing(member, 0, len(wins), score, took)


def _ranked(totals: list[_S]) -> list[_S]:
    """Best first. Those who tie in everything share a rank, and keep their order."""
    ranked: list[_S] = []
    for place, standing in enumerate(sorted(totals, key=_rank_key), 1):
        tied = ranked and _rank_key(ranked[-1]) == _rank_key(standing)
        ranked.append(standing._replace(rank=ranked[-1].rank if tied else place))
    return ranked


def _rank_key(standing: Standing | TeamStanding) -> tuple[float, float, float]:
    return -standing.solved, standing.score, standing.took
