"""`after=push`, for each route that can change a match or a room which someone else is in."""

from itertools import islice

from parlour.http import Request

# Renaming or deleting a player can change any number of matches.
_MOST_MATCHES = 10


def push(request: Request) -> None:
    """Show the other players each match that this request has changed, and name each room."""
    ctx = request.ctx
    if not (ctx.sockets and (ctx.changes or ctx.room_news)):
        return
    caller = request.caller_if_any()
    me = {caller.player_id} if caller else set()
    open_first = sorted(ctx.changes or (), key=lambda change: change.was_over)
    others = {c.match_id: ids for c in open_first if (ids := sorted(c.player_ids - me))}
    if others or ctx.room_news:
        # Imported here, so that playing alone never pays for it.
        from parlour_routes.live._changes import match_messages, room_messages

        changed = dict(islice(others.items(), _MOST_MATCHES))
        messages = [*match_messages(request, changed)] if changed else []
        if messages := [*messages, *room_messages(request, ctx.room_news or {})]:
            ctx.sockets().post(messages)
