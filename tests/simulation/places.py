"""What must hold of a place in a room as it moves between players, checked as each commit lands."""

from parlour.rooms.friendly_names import every_name
from parlour.rooms.room import Member, member_key


def check_place(witness, room_id, member, intent):
    if not member.has_place:
        return
    before = witness.places.get(member.id, member)
    if member.id not in witness.places or member.player not in ("", before.player):
        _check_entry(witness, room_id, member)
    witness.places[member.id] = member
    kept = all(
        round_ in member.tries and member.tries[round_].match == tried.match
        for round_, tried in before.tries.items()
    )
    witness.require(kept, f"rooms: place {member.id} lost a result, or had a second try")
    if member.player in ("", before.player):
        return
    witness.events["places moved"] += 1
    if intent.kind == "handover":
        intent.effects.append(member.player)
    [left] = witness.store.get([member_key(room_id, before.player)])
    shared = left and Member.of(left).has_place
    witness.require(not shared, f"places: two players hold place {member.id}")
    if member.tries and (match := witness.matches.get(member.tries[max(member.tries)].match)):
        moved = match.seat(0).player == member.player
        witness.require(moved, f"places: the earlier player still has match {match.id}")


def _check_entry(witness, room_id, member):
    """Someone has joined, or has taken over a place."""
    if not (room := witness.room(room_id)):
        return
    if room.accounts_only:
        witness.events["entries for accounts only"] += 1
        allowed = witness.players[member.player].is_account
        witness.require(allowed, f"rooms: a guest got into room {room_id}")
    in_a_team = member.team in (range(1, room.teams + 1) if room.teams else [None])
    witness.require(in_a_team, f"rooms: {member.id} is in team {member.team} of {room.teams}")
    if room.names == "generated" and member.id not in witness.places:
        witness.events["names generated"] += 1
        listed = member.name in every_name(room.host_language)
        witness.require(listed, f"rooms: {member.name} is not a generated name")
