"""The codes that lead into a room. A handover code is the room's code, and then as many more."""

from typing import NamedTuple, Self

from parlour.context import Context
from parlour.errors import Coded, Refused
from parlour.lobby.joining import new_code
from parlour.rooms.records import ROOM_CODE
from parlour.storage import Key

# One longer than a match's code, so that one input field can take both kinds.
CODE_LENGTH = 7


def draw_code(ctx: Context) -> str:
    return new_code(ctx, CODE_LENGTH, without="AEUY")  # It goes on a wall, so it spells no word.


class TypedCode(NamedTuple):
    text: str

    @classmethod
    def of(cls, typed: str) -> Self:
        return cls("".join(typed.split()).upper())

    @property
    def key(self) -> Key:
        return ROOM_CODE.key(code=self.text[:CODE_LENGTH])

    @property
    def is_handover(self) -> bool:
        return len(self.text) == 2 * CODE_LENGTH

    @property
    def is_whole(self) -> bool:
        return len(self.text) <= CODE_LENGTH or self.is_handover

    def wrong(self) -> Refused:
        if self.is_handover:
            detail = Coded(
                "bad_handover_code",
                "That code is wrong, used or too old. Ask the host for another.",
            )
            return Refused("not_found", detail)
        return Refused(
            "not_found",
            Coded("no_such_room_code", "No room has that code. Check it with the host."),
        )
