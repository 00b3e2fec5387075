from parlour.http import V2, Reply, Request, Sample, route
from parlour.http.reply import empty
from parlour.rooms.loading import visit
from parlour_routes import samples
from parlour_routes._push import push
from parlour_routes.models.common import PollHeaders
from parlour_routes.models.rooms import ROOM_ID, Room, RoomQuery, room_reply


@route(
    V2,
    "GET /v2/rooms/{id}",
    access="owner",
    role="rooms",
    sample=Sample(by="grace", url=f"/v2/rooms/{samples.ROOM}"),
    errors=["not_found", "place_moved"],
    params={"id": ROOM_ID},
    etag=True,
    after=push,
)
def handler(request: Request, query: RoomQuery, headers: PollHeaders) -> Reply[Room]:
    """Read a room, with its standings.

    Read it again when a socket says so, and at `deadline`, `nextAt` and `closesAt`.
    """
    found = request.ctx.retry(lambda: visit(request.ctx, request.caller, request.params["id"]))
    reply = room_reply(request, found, query.top)
    return empty(304, headers=reply.headers) if headers.knows(reply.headers["ETag"]) else reply
