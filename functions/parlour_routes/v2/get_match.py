"""GET /v2/matches/{id}"""

from pydantic import Field

from parlour.http import V2, Reply, Request, route
from parlour.http.reply import empty
from parlour.matches.loading import read_match
from parlour.model import Model
from parlour_routes.v2._common import MATCH_ID
from parlour_routes.v2._matches import Match, etag, match_reply


class PollHeaders(Model):
    if_none_match: str = Field(
        default="", alias="if-none-match", description="The last `ETag`. Unchanged gives 304."
    )


@route(V2, errors=["not_found", "game_unavailable"], params={"id": MATCH_ID}, etag=True)
def handler(request: Request, headers: PollHeaders) -> Reply[Match]:
    """Read a match, to resume it or to poll it.

    If the deadline has passed, this settles the timeout first.
    """
    seated = read_match(request.ctx, request.caller, request.params["id"])
    known = {tag.strip().removeprefix("W/") for tag in headers.if_none_match.split(",")}
    if known & {"*", etag(seated).removeprefix("W/")}:
        return empty(304, headers={"ETag": etag(seated)})
    return match_reply(request, seated)
