"""GET /v2/matches/{id}/replay"""

from parlour.http import V2, Request, route
from parlour.replays.export import Replay, read_replay


@route(V2, errors=["not_found", "match_not_over"], slow=True)
def handler(request: Request) -> Replay:
    """Download a finished match, with its seed, to check with `parlour verify`.

    A daily puzzle's replay opens ten minutes after its day ends.
    """
    return read_replay(request.ctx, request.caller, request.params["id"])
