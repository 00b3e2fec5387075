"""A member's new name, which their row, its claim and the stored standings take in one commit."""

from parlour.context import Context
from parlour.rooms.claims import name_key, pointer_to, release_name
from parlour.rooms.names import folded
from parlour.rooms.room import Member, Room
from parlour.rooms.summary import members_changed
from parlour.storage import Write


def rename_member(ctx: Context, room: Room, member: Member, name: str) -> list[Write]:
    """Change the member's name, and give the writes that store it. The name must be free."""
    key, earlier = name_key(room.id, name), member.name
    claim = pointer_to(room).overwrite if folded(name) == folded(earlier) else pointer_to(room).put
    member.name = name
    return [
        member.write(room.id),
        claim(key),
        *release_name(room.id, earlier, keep=key),
        *members_changed(ctx, room.id, member),
    ]
