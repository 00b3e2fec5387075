"""GET /game_details/{gameId}"""

from parlour.http import Request, route
from parlour_routes.classic.cards._access import read_own
from parlour_routes.classic.cards._api import READING
from parlour_routes.classic.cards._replies import CardsDetails


@route(READING, errors=["not_found"])
def handler(request: Request) -> CardsDetails:
    """Read a match and its picks, by the id in the path."""
    return CardsDetails.of(read_own(request, request.params["gameId"]))
