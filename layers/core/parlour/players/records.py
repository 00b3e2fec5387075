"""What is stored about a player."""

from parlour.storage import Key, RecordType, Table
from parlour.storage.store import BACKLOGS

PLAYER = RecordType(
    "A player: name, sessions, coins, best scores, stats, ratings and open matches",
    Key(Table.USERS, "player#{player}"),
    owner="player",
    expiry="An account never. A guest 30 to 61 days after its last use, and a nickname 30",
)
GUEST_NAME = RecordType(
    "An entry under the digest of a guest's name or a shown name, for an operator's search",
    Key(Table.SEATS, "guests#{digest}", "{created:014d}-{player}"),
    owner="player",
    expiry="With the guest. For an account never",
)
BACKLOG_ENTRY = RecordType(
    "A note for the worker that a player's past matches have an old name or expiry",
    BACKLOGS._replace(sort="{player}"),
    owner="player",
)
LEDGER_ROW = RecordType(
    "One change to an account's coins",
    Key(Table.LEDGER, "{player}", "{row:010d}"),
    owner="player",
)
# `moderation` writes it. It is declared here because a deletion, below that package, erases it.
NAME_CHANGE = RecordType(
    "The reason for an operator's action, and the old and new name of a rename",
    Key(Table.SEATS, "renames#{player}", "{time:014d}-{action}"),
    owner="player",
    expiry="With the guest. For an account never",
)
# `live` writes it. It is declared here because a commit reads it in the same call as the player.
CONNECTION_LIST = RecordType(
    "A player's open WebSocket connections",
    Key(Table.THROTTLES, "connections#{player}"),
    owner="player",
    expiry="With its newest connection",
    in_dump="no",
)
COUNTER = RecordType(
    "A count of tries, for throttling",
    Key(Table.THROTTLES, "{cap}#{subject}"),
    owner=None,
    expiry="After 15 minutes",
    in_dump="no",
)
