"""GET /v2/rooms/{id}"""

from parlour.http import V2, Reply, Request, route
from parlour.http.reply import empty
from parlour.rooms.loading import visit
from parlour_routes.v2._common import PollHeaders
from parlour_routes.v2._rooms import ROOM_ID, Room, room_reply


@route(V2, errors=["not_found"], params={"id": ROOM_ID}, etag=True)
def handler(request: Request, headers: PollHeaders) -> Reply[Room]:
    """Read a room, with its standings.

    Read it again when a socket says so, and at its deadline.
    """
    found = request.ctx.retry(lambda: visit(request.ctx, request.caller, request.params["id"]))
    reply = room_reply(request, found)
    return empty(304, headers=reply.headers) if headers.knows(reply.headers["ETag"]) else reply
