from pydantic import Field

from parlour.errors import Refused
from parlour.http import V2, Request, Sample, route
from parlour.model import Model
from parlour.rooms.answers import answer_for
from parlour.rooms.loading import visit
from parlour.rooms.overview import of_leaders
from parlour.rooms.puzzles import questions_of
from parlour_routes import samples
from parlour_routes._push import push
from parlour_routes.models.room_results import RoundResult
from parlour_routes.models.rooms import ROOM_ID


class RoundAnswer(Model):
    round: int
    question: str | None
    answer: str | None = Field(description="The right one. Null while it is secret.")
    result: RoundResult | None = Field(description="Null if you did not play the round.")


class RoomAnswers(Model):
    rounds: list[RoundAnswer] = Field(
        description="Those that you have begun, and those that others played and that have ended."
    )


@route(
    V2,
    "GET /v2/rooms/{id}/answers",
    access="owner",
    role="rooms",
    sample=Sample(by="grace", url=f"/v2/rooms/{samples.ROOM}/answers"),
    errors=["not_found", "place_moved"],
    params={"id": ROOM_ID},
    after=push,
)
def handler(request: Request) -> RoomAnswers:
    """Read my own answers as a member, and the right ones that are no longer secret."""
    ctx = request.ctx
    found = ctx.retry(lambda: visit(ctx, request.caller, request.params["id"]))
    if (member := found.member) is None:
        raise Refused("not_found", "You have not joined this room. Read its report instead.")
    seen = of_leaders(ctx, found, top=0)
    room, now = seen.room, seen.now
    ended = {round_ for round_ in seen.played if room.has_ended(round_, now)}
    rounds = sorted({*member.tries, *ended})
    questions = questions_of(ctx, room, rounds)
    return RoomAnswers(
        rounds=[
            RoundAnswer(
                round=round_,
                question=questions[round_].text,
                answer=answer_for(room, seen.played, member, round_, now),
                result=RoundResult.mine(room, member, round_, now),
            )
            for round_ in rounds
        ]
    )
