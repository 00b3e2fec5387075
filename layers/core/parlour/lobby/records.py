"""What is stored about the ways into a match."""

from typing import Literal, TypedDict

from parlour.matches.match import Label
from parlour.storage import Key, RecordType, Table

INVITATION = RecordType(
    "The match that a join code leads to",
    Key(Table.MATCHES, "code#{code}"),
    owner=None,
    expiry="7 days after the match's wait for players ends",
)
DAILY_SECRETS = RecordType(
    "The seed, set-up and rules version of one day's puzzle",
    Key(Table.MATCHES, "daily#{date}", "{game}"),
    owner=None,
    expiry="Two days after its day ends",
)
QUEUE = RecordType(
    "The newest public match of one game, rules version and config",
    Key(Table.THROTTLES, "queue#{digest}"),
    owner=None,
    expiry="After a day",
    in_dump="no",
)
TICKETS = RecordType(
    "A count of the players who found that queue busy",
    Key(Table.THROTTLES, "tickets#{digest}"),
    owner=None,
    expiry="After a day",
    in_dump="no",
)
OFFER = RecordType(
    "The id of one such player, whom another player's request may seat",
    Key(Table.THROTTLES, "offer#{digest}#{ticket}"),
    owner=None,
    expiry="After a second",
    in_dump="no",
)

RematchStatus = Literal["waiting", "playing", "finished", "abandoned"]


class RematchNews(TypedDict):
    status: RematchStatus
    seats: list[int]
    """The seats of the old match whose players are in the rematch."""
    deadline: int | None
    """While it waits for players, when that ends."""


# Labels in a match's `origin`.
JOIN_CODE = Label[str]("joinCode")
QUEUE_NAME = Label[str]("queue")
"""For a public match, the queue that it was offered in."""
REMATCH_ID = Label[str]("rematchId")
REMATCH_NEWS = Label[RematchNews]("rematchNews")
"""How the match's rematch stands."""
REMATCH_OF = Label[str]("rematchOf")
"""For a rematch, the match that it follows."""
