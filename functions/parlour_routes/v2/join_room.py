from pydantic import Field

from parlour.http import V2, Reply, Request, Sample, route
from parlour.players.fields import DisplayName
from parlour.rooms.joining import join_room
from parlour_routes import samples
from parlour_routes._push import push
from parlour_routes.models.rooms import Room, RoomCode, RoomQuery, room_reply

_ERRORS = [
    *("not_found", "removed", "throttled", "account_required", "name_refused"),
    *("name_taken", "already_joined", "room_full", "room_locked", "room_closed"),
]


class RoomEntry(RoomCode):
    name: DisplayName | None = Field(
        default=None, description="Not needed with a handover code, or with generated names."
    )


@route(
    V2,
    "POST /v2/rooms/join",
    access="player",
    role="rooms",
    sample=Sample(by="ada", body={"code": samples.ROOM_CODE, "name": "Ada"}),
    errors=_ERRORS,
    etag=True,
    after=push,
)
def handler(request: Request, body: RoomEntry, query: RoomQuery) -> Reply[Room]:
    """Join a room by its code, in either letter case, under a name that nobody in it has.

    Joining again under another name renames a member who has not played. With a handover code,
    the caller takes over that member's place and results, even in a locked room.
    """
    found = join_room(request.ctx, request.caller, body.code, body.name, body.device)
    return room_reply(request, found, query.top)
