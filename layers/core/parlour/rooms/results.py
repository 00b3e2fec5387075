"""The consequence that puts a round's answer and result on its member's own row."""

from contextlib import suppress

from parlour.matches.change import Change
from parlour.matches.faults import GameFault
from parlour.matches.match import Match
from parlour.rooms.records import ROOM_ROUND
from parlour.storage import Write

LONGEST_GIVEN = 100


def record_room_result(change: Change) -> list[Write]:
    match, room = change.after, ROOM_ROUND.of(change.after)
    if not room or change.was_over or not (player := match.seat(0).player):
        return []
    # An answer is noted at once, as a member who runs out of time may never read the match again.
    given = _given(change, match)
    if not match.over and (change.before is None or given == _given(change, change.before)):
        return []
    # Imported here, so that a move outside a room does not pay for it at a cold start.
    from parlour.rooms import tally
    from parlour.rooms.room import Member, member_key

    key = member_key(room["id"], player)
    member = Member.live(change.ctx.store.get([key])[0], change.now)
    tried = member.tries.get(room["round"]) if member and member.has_place else None
    if member is None or tried is None or tried.match != match.id:
        return []  # They were removed, their place has moved, or the room was deleted.
    tried.given = given or tried.given
    if match.over:
        tried.finished = match.last_at
    if change.won(0):
        tried.score = change.referee.rules.score(change.referee.state).value
        tried.took = tried.late + match.last_at - match.created
    # When a round ends, all its open matches time out at once, and that changes no standings.
    cut_off = match.closes_at is not None and match.closes_at <= match.last_at < tried.closes
    if not match.over or (cut_off and not change.won(0)):
        return [member.put(key)]
    change.ctx.announce_room(room["id"], [room["host"]])
    return [member.put(key), tally.finished(change.ctx, room["id"], member, room["round"])]


def _given(change: Change, match: Match) -> str | None:
    """A game that fails to give it still has its result counted."""
    if referee := change.played_by:
        with suppress(GameFault), referee.guard():
            text = referee.rules.given(referee.rules.state_type.model_validate(match.state))
            return " ".join((text or "").split())[:LONGEST_GIVEN] or None
    return None
