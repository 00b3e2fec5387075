"""A room, as `/v2` shows it to its host or to a member."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from parlour.clock import SECOND, rfc3339
from parlour.digests import short_digest
from parlour.http import Param, Reply, Request
from parlour.model import Input, Model, is_none
from parlour.rooms import answers, overview, standings
from parlour.rooms import room as stored
from parlour.rooms.loading import Visit, members_of
from parlour.rooms.puzzles import choices_in, puzzle_of, unit_of
from parlour.rooms.room import Naming, Pace, Status
from parlour.rooms.summary import LEADERS
from parlour_routes.models.common import Id, Next, Time, whole_number
from parlour_routes.models.room_results import Given, RoundResult

ROOM_ID = Param("The id of a room that you host or have joined.", "7305519826640217")
MEMBER_PARAMS = {
    "id": ROOM_ID,
    "memberId": Param("A member's id in that room.", "4821907731552013"),
}
AUTO_NEXT = "Seconds from a round's end until the next starts by itself."


def milliseconds(time: str | None) -> int | None:
    return None if time is None else round(datetime.fromisoformat(time).timestamp() * SECOND)


def _with_zone(time: str) -> str:
    with suppress(ValueError):
        if datetime.fromisoformat(time).tzinfo:
            return time
    raise ValueError("Give a time with its zone, such as 2027-01-11T16:00:00Z")


DueTime = Annotated[Time, Field(max_length=40), AfterValidator(_with_zone)]


class RoomCode(Input):
    code: str = Field(
        min_length=1,
        max_length=32,
        examples=["K7PQ2MD"],
        description="The room's, or a handover's.",
    )
    device: str | None = Field(
        default=None,
        pattern="^[A-Za-z0-9-]{16,64}$",
        description="A random mark that this browser keeps. It stays out if its member is removed.",
    )


class RoomQuery(Input):
    model_config = ConfigDict(extra="ignore")

    top: (
        Annotated[int, Field(ge=0, le=stored.MOST_MEMBERS), BeforeValidator(whole_number)] | None
    ) = Field(
        default=None,
        description=f"Give only this many leaders, and you. Up to {LEADERS} is a cheap read. At "
        "the host's pace, the standings then move only when a round ends.",
    )


class RoomMember(Model):
    id: Id
    name: str = Field(description="Empty if the player has been deleted, or is banned.")
    player_id: Id | None = Field(
        default=None, exclude_if=is_none, description="Only an operator is given it."
    )
    team: int | None = Field(description="From 1, in a room with teams.")
    rank: int = Field(description="By most solved, then lowest score, then least time.")
    solved: int
    score: int = Field(description="Over the rounds solved, as `seconds` is.")
    seconds: float
    done: bool = Field(description="With this round or, at their own pace, with every round.")


class TeamStanding(Model):
    team: int
    size: int
    rank: int = Field(description="As for members, but by the means.")
    solved: float = Field(description="The mean of its members, as `score` and `seconds` are.")
    score: float
    seconds: float


class RoundOutcome(Model):
    """How the class answered, for a screen that everyone sees."""

    played: int
    solved: int
    given: list[Given] = Field(
        description="Commonest first. A typed text that is not the room's `answer` is left out if "
        "only one member gave it, or if it is rude or has a member's name in it."
    )
    wrong: list[Given] = Field(description="The wrong ones among `given`.")

    @classmethod
    def of(cls, room: stored.Room, members: Sequence[stored.Member], puzzle: Any, now: int) -> Self:
        round_, choices = len(room.round_ends), choices_in(puzzle)
        given, wrong = answers.tally(room, members, round_, choices, now)
        unfit = answers.unfit_to_show(given, members, [*choices, room.answers[round_ - 1] or ""])
        return cls(
            played=answers.played_by(members, round_),
            solved=answers.solved_by(room, members, round_, now),
            given=Given.all_of([each for each in given if each not in unfit]),
            wrong=Given.all_of([each for each in wrong if each not in unfit]),
        )


class RoomBrief(Model):
    id: Id
    title: str
    game: str
    pace: Pace
    rounds: int
    code: str
    status: Status
    round: int = Field(description="From 1, and 0 before the first. At your own pace, your own.")
    host: bool = Field(description="Whether you are the host.")
    created_at: Time

    @classmethod
    def of(cls, visit: Visit, now: int, **more: Any) -> Self:
        room = visit.room
        return cls(
            **room.model_dump(include={"id", "title", "game", "pace", "code"}),
            rounds=room.rounds,
            status=room.status(now),
            round=standings.present_round(room, visit.member),
            host=visit.is_host,
            created_at=rfc3339(room.created),
            **more,
        )


class Room(RoomBrief):
    config: dict[str, Any] = Field(description="To members, the pack shows as `room`.")
    language: str | None = Field(description="Of its pack. Null if it has none.")
    seconds: int | None = Field(description="The time for each round. Null for no limit.")
    auto_next: int | None = Field(description=AUTO_NEXT)
    closes_at: Time = Field(description="When it closes at the latest. Homework's due time.")
    shuffle: bool
    show_answers: bool
    teams: int | None
    names: Naming
    accounts_only: bool
    locked: bool
    unit: str | None = Field(description="What scores measure, such as `guesses` or `ms`.")
    deadline: Time | None = Field(description="When the round under way ends, if it has a limit.")
    next_at: Time | None = Field(description="Between rounds: when the next starts by itself.")
    server_time: Time
    you: Id | None = Field(description="Your id as a member.")
    playable: bool = Field(description="Whether `play` gives your match for `round`.")
    puzzle: dict[str, Any] | None = Field(description="The public view of `round` before any move.")
    answer: str | None = Field(description="Of the round that has just ended, if anyone played it.")
    result: RoundResult | None = Field(description="Yours in `round`, if you have begun it.")
    outcome: RoundOutcome | None = Field(description="For the host, once `round` has ended.")
    size: int = Field(description="How many members it has.")
    done_count: int = Field(description="How many of them are `done`.")
    members: list[RoomMember] = Field(description="Best first. With `top`, the leaders and you.")
    team_standings: list[TeamStanding] = Field(description="Best first. Empty without teams.")


class RoomList(Model):
    items: list[RoomBrief]
    next: Next


_SETTINGS = {
    *("seconds", "auto_next", "shuffle", "show_answers"),
    *("teams", "names", "accounts_only", "locked", "language"),
}


def room_reply(request: Request, visit: Visit, top: int | None = None) -> Reply[Room]:
    ctx, (room, player, member) = request.ctx, visit
    seen = overview.of_everyone(ctx, room) if top is None else overview.of_leaders(ctx, visit, top)
    room, now = seen.room, seen.now
    round_ = standings.present_round(room, member)
    puzzle, outcome = puzzle_of(ctx, room, round_), None
    if visit.is_host and room.pace == "host" and round_ and room.has_ended(round_, now):
        members = seen.members or ctx.retry(lambda: members_of(ctx, room.id))
        outcome = RoundOutcome.of(room, members, puzzle, now)
    shown = Room.of(
        visit._replace(room=room),
        now,
        **room.model_dump(include=_SETTINGS),
        config=room.host_config if visit.is_host else room.config,
        closes_at=rfc3339(room.closes_at),
        unit=unit_of(room),
        deadline=_time(standings.deadline_for(room, member, now)),
        next_at=_time(room.next_at()) if room.status(now) == "between" else None,
        server_time=rfc3339(now),
        you=member.id if member else None,
        playable=standings.is_playable(room, member, now),
        puzzle=puzzle,
        answer=answers.answer_for(room, seen.played, member, round_, now),
        result=RoundResult.mine(room, member, round_, now),
        outcome=outcome,
        size=seen.size,
        done_count=seen.done_count,
        members=[
            RoomMember(
                **row.model_dump(include={"id", "name", "team", "rank", "solved", "score"}),
                player_id=(row.player or None) if player.operator else None,
                seconds=row.took / SECOND,
                done=done,
            )
            for row, done in seen.rows
        ],
        team_standings=[
            TeamStanding(**team._asdict(), seconds=team.took / SECOND) for team in seen.teams
        ],
    )
    tag = short_digest(shown.model_dump_json(exclude={"server_time"}))
    return Reply(shown, headers={"ETag": f'W/"{tag}"'})


def _time(at: int | None) -> str | None:
    return None if at is None else rfc3339(at)
