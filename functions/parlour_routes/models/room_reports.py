"""A room's report."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field

from parlour.context import Context
from parlour.model import Model
from parlour.rooms import answers
from parlour.rooms.loading import members_of
from parlour.rooms.puzzles import Question, questions_of, unit_of
from parlour.rooms.room import Member, Room
from parlour.rooms.standings import Standing, standings
from parlour_routes.models.common import Id
from parlour_routes.models.room_results import Given, RoundResult


class RoundReport(Model):
    round: int
    ended: bool = Field(description="In homework, rounds end when the room closes.")
    question: str | None = Field(description="Null if it has none, or if nobody played it.")
    answer: str | None = Field(description="Null until it has ended, or if nobody played it.")
    played: int
    solved: int
    given: list[Given] | None = Field(description="Commonest first. Null until it has ended.")
    wrong: list[Given] | None = Field(description="The wrong ones among `given`.")

    @classmethod
    def of(
        cls, room: Room, members: Sequence[Member], round_: int, question: Question, now: int
    ) -> Self:
        ended = room.has_ended(round_, now)
        given, wrong = answers.tally(room, members, round_, question.choices, now)
        played = answers.played_by(members, round_)
        return cls(
            round=round_,
            ended=ended,
            question=question.text,
            answer=answers.answer_for(room, [round_] if played else [], None, round_, now),
            played=played,
            solved=answers.solved_by(room, members, round_, now),
            given=Given.all_of(given) if ended else None,
            wrong=Given.all_of(wrong) if ended else None,
        )


class MemberReport(Model):
    id: Id
    name: str = Field(description="Empty if the player has been deleted.")
    team: int | None
    rank: int
    results: list[RoundResult] = Field(description="One for each round that they played.")

    @classmethod
    def of(cls, room: Room, standing: Standing, now: int) -> Self:
        member = standing.member
        return cls(
            id=member.id,
            name=member.name,
            team=member.team,
            rank=standing.rank,
            results=[
                RoundResult.of(room, member, n, now, mine=False) for n in sorted(member.tries)
            ],
        )


class RoomReport(Model):
    unit: str | None = Field(description="What scores measure, such as `guesses` or `ms`.")
    rounds: list[RoundReport]
    members: list[MemberReport] = Field(description="Best first.")

    @classmethod
    def of(cls, ctx: Context, room: Room) -> Self:
        now, members = ctx.clock.now(), ctx.retry(lambda: members_of(ctx, room.id))
        questions = questions_of(ctx, room, sorted({n for each in members for n in each.tries}))
        numbers = range(1, room.rounds + 1)
        return cls(
            unit=unit_of(room),
            rounds=[
                RoundReport.of(room, members, n, questions.get(n, Question()), now) for n in numbers
            ],
            members=[MemberReport.of(room, each, now) for each in standings(room, members, now)],
        )
