"""An operator's change to the name that a player uses in one room, if it is not their own."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from parlour.context import Context
from parlour.errors import Coded, Invalid, Refused
from parlour.model import checked
from parlour.moderation.action_log import Entry, Note
from parlour.moderation.actions import Rename
from parlour.players.fields import DisplayName
from parlour.players.lost_names import bar, loosely, tell
from parlour.players.player import Player, Renaming
from parlour.rooms import claims
from parlour.rooms.loading import places_of
from parlour.rooms.renaming import rename_member
from parlour.storage import Write


@dataclass
class RenameInRoom(Rename):
    room_id: str

    def is_done(self, player: Player) -> bool:
        return False

    def apply(self, ctx: Context, player: Player, entry: Entry, note: Note) -> list[Write]:
        name = checked(TypeAdapter[str](DisplayName).validate_python, self.name, under="name")
        places = {room.id: (room, member) for room, member in places_of(ctx, player.id)}
        if self.room_id not in places:
            raise Invalid(
                "roomId", Coded("no_such_member", "The player is not a member of that room")
            )
        room, member = places[self.room_id]
        if loosely(member.name) == loosely(player.name):
            raise Invalid(
                "roomId",
                Coded(
                    "own_name_in_room", "They use their own name there. Rename the player instead"
                ),
            )
        key = claims.name_key(room.id, name)
        if key != claims.name_key(room.id, member.name) and ctx.store.get([key])[0]:
            raise Refused("name_taken", "That name is taken in this room. Choose another.")
        note.old, note.new, entry.room_id = member.name, name, room.id
        tell(player, Renaming(old_name=member.name, new_name=name, room_id=room.id))
        bar(player, member.name, name)
        ctx.announce_room(room.id, [room.host, player.id])
        return rename_member(ctx, room, member, name)
