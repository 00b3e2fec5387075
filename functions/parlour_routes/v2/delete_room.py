"""DELETE /v2/rooms/{id}"""

from parlour.http import V2, Reply, Request, route
from parlour.http.reply import empty
from parlour.rooms.deleting import delete_room
from parlour_routes._push import push
from parlour_routes.v2._rooms import ROOM_ID


@route(V2, status=204, errors=["not_found"], params={"id": ROOM_ID}, after=push)
def handler(request: Request) -> Reply[None]:
    """Delete a room with its report, as the host."""
    delete_room(request.ctx, request.caller, request.params["id"])
    return empty()
