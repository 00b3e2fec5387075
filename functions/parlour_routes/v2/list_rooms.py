"""GET /v2/rooms"""

from parlour.http import V2, Request, route
from parlour.rooms.loading import list_rooms
from parlour_routes.v2._common import PageQuery
from parlour_routes.v2._rooms import RoomBrief, RoomList


@route(V2)
def handler(request: Request, query: PageQuery) -> RoomList:
    """List the rooms that I host or have joined, newest first."""
    page = list_rooms(request.ctx, request.caller, query.limit, query.cursor)
    now = request.ctx.clock.now()
    return RoomList(items=[RoomBrief.of(visit, now) for visit in page.items], next=page.next)
