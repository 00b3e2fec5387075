from typing import Any

from pydantic import Field

from parlour.http import V2, Reply, Request, Sample, route
from parlour.languages.messages import best_language
from parlour.model import Input
from parlour.players.fields import Title
from parlour.rooms.creating import RoomRequest, create_room
from parlour.rooms.room import MOST_ROUNDS, MOST_TEAMS, Naming, Pace
from parlour_routes.models.common import RetryHeaders
from parlour_routes.models.rooms import AUTO_NEXT, DueTime, Room, milliseconds, room_reply

_ERRORS = [
    "account_required",
    "idempotency_key_reused",
    "not_found",
    "throttled",
    "not_seeded",
    "game_failed",
]


class NewRoom(Input):
    title: Title
    game: str = Field(
        description="One for which `GET /v2/games` says `rooms`.", examples=["phrase"]
    )
    config: dict[str, Any] = Field(default_factory=dict, description="As for a match of one seat.")
    rounds: int | None = Field(
        default=None, ge=1, le=MOST_ROUNDS, description="By default 5, or the pack's size if less."
    )
    seconds: int | None = Field(
        default=60, ge=10, le=3600, description="The time for each round. Null for no limit."
    )
    pace: Pace = Field(default="host", description="`own` is homework: no lobby, and own clocks.")
    shuffle: bool = Field(default=True, description="If false, phrases come in the pack's order.")
    show_answers: bool = Field(
        default=False, description="At their own pace: show a missed answer at once."
    )
    auto_next: int | None = Field(default=None, ge=2, le=600, description=AUTO_NEXT)
    closes_at: DueTime | None = Field(
        default=None, description="Homework's due time, up to 30 days ahead."
    )
    teams: int | None = Field(default=None, ge=2, le=MOST_TEAMS, description="How many teams.")
    names: Naming = Field(
        default="typed", description="With `generated`, the server names members."
    )
    accounts_only: bool = Field(default=False, description="Guests cannot join.")


@route(
    V2,
    "POST /v2/rooms",
    access="account",
    role="rooms",
    sample=Sample(
        by="ada", body={"title": "Week 4", "game": "phrase", "config": {"pack": "words"}}
    ),
    status=201,
    errors=_ERRORS,
    slow=True,
    etag=True,
)
def handler(request: Request, body: NewRoom, headers: RetryHeaders) -> Reply[Room]:
    """Host a room.

    In each round every member plays a match of their own on the same secret. Nothing is staked or
    ranked. Members join with its `code`. Generated names are in the language of this request's
    `Accept-Language`, or else in English.
    """
    fields: dict[str, Any] = dict(body, closes_at=milliseconds(body.closes_at))
    asked = RoomRequest(**fields)
    language = best_language(request.headers.get("accept-language"))
    made = create_room(request.ctx, request.caller, asked, headers.key, language)
    return room_reply(request, made)
