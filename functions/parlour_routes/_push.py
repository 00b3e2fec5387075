"""`after=push`, for each route that can change a match which someone else is in."""

from itertools import islice

from parlour.http import Request

# Renaming or deleting a player can change any number of matches.
_MOST_MATCHES = 10


def push(request: Request) -> None:
    """Show the other players each match that this request has changed."""
    ctx = request.ctx
    if not (ctx.sockets and ctx.changes):
        return
    caller = request.caller_if_any()
    me = {caller.player_id} if caller else set()
    open_first = sorted(ctx.changes, key=lambda change: change.was_over)
    others = {c.match_id: ids for c in open_first if (ids := sorted(c.player_ids - me))}
    if others:
        # Imported here, so that playing alone never pays for it.
        from parlour_routes.live._changes import match_messages

        changed = dict(islice(others.items(), _MOST_MATCHES))
        if messages := list(match_messages(request, changed)):
            ctx.sockets().post(messages)
