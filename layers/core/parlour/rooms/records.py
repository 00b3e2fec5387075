"""What is stored for a room."""

from typing import TypedDict

from parlour.matches.match import Label
from parlour.storage import Key, RecordType, Table

ROOM = RecordType(
    "A room: its settings, its answers and when each round ends",
    Key(Table.MATCHES, "room#{room}"),
    owner="host",
    expiry="395 days after it is made",
)
ROUND_SECRETS = RecordType(
    "The seed and set-up of one round, and its public view once it has begun",
    Key(Table.MATCHES, "room#{room}", "round#{round:02d}"),
    owner=None,
    expiry="With the room",
)
MEMBER = RecordType(
    "A member's name, team and answers, and digests of their browser's mark and handover code",
    Key(Table.MATCHES, "room#{room}", "member#{player}"),
    owner="player",
    expiry="With the room",
)
# Its key starts like a member's, so that one query reads both.
DELETED_MEMBER = RecordType(
    "The results of a member who has been deleted, with no name or player",
    Key(Table.MATCHES, "room#{room}", "member#deleted-{member}"),
    owner=None,
    expiry="With the room",
)
MEMBER_NAME = RecordType(
    "A claim that keeps a member's name unique in the room. It outlasts the member",
    Key(Table.MATCHES, "room#{room}", "name#{digest}"),
    owner=None,
    expiry="With the room",
)
MEMBER_PLACE = RecordType(
    "A claim on a place, in a room that an older release made",
    Key(Table.MATCHES, "room#{room}", "place#{place:03d}"),
    owner=None,
    expiry="With the room",
)
ROOM_TALLY = RecordType(
    "For 40 of the room's places: which are taken, their teams, and who is done",
    Key(Table.MATCHES, "room#{room}", "tally#{block:02d}"),
    owner=None,
    expiry="With the room",
    in_dump="no",
)
ROOM_SUMMARY = RecordType(
    "The room's leaders, and the rank of each place. It is emptied when a member is deleted",
    Key(Table.MATCHES, "room#{room}", "summary"),
    owner=None,
    expiry="With the room",
    in_dump="no",
)
TEAM_TICKETS = RecordType(
    "In a room with teams, a count of the players who have been given a team",
    Key(Table.THROTTLES, "teams#{room}"),
    owner=None,
    expiry="After 90 days",
    in_dump="no",
)
SEEN_DEVICE = RecordType(
    "A digest of the mark of a browser that a member has used",
    Key(Table.MATCHES, "room#{room}", "device#{digest}"),
    owner=None,
    expiry="With the room",
)
BARRED_DEVICE = RecordType(
    "A digest of the mark of a browser whose member the host has removed",
    Key(Table.MATCHES, "room#{room}", "barred#{digest}"),
    owner=None,
    expiry="With the room",
)
ROOM_CODE = RecordType(
    "The room that a code leads to",
    Key(Table.MATCHES, "room-code#{code}"),
    owner=None,
    expiry="With the room",
)
ROOM_CLOSING = RecordType(
    "While webhooks are on, a time at which a room may close",
    Key(Table.MATCHES, "webhooks#rooms", "{due:014d}-{room}"),
    owner=None,
    expiry="30 days after that time",
)
ROOM_LIST_ENTRY = RecordType(
    "A room that a player hosts or has joined, for their list",
    Key(Table.SEATS, "rooms#{player}", "{created:014d}-{room}"),
    owner="player",
    expiry="With the room",
)


class RoomRound(TypedDict):
    id: str
    round: int
    host: str


# A label in the `origin` of each member's match.
ROOM_ROUND = Label[RoomRound]("room")
