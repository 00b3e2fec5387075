"""Keeping guests for as long as they keep playing."""

from parlour.matches.change import Change
from parlour.storage import Write


def extend_guest_session(change: Change) -> list[Write]:
    """A consequence: extend the caller's session in this commit, which saves a store call."""
    for guest in change.players.already_read():
        is_caller = any(guest is due for due in change.ctx.due_guests or ())
        # A session with no digest needs its token, which only the route has.
        if is_caller and guest.sessions[0].digest and guest.renew(change.now):
            change.players.save(guest)
    return []
