"""Store calls before the reply to a request that changes every match that a player has played."""

from collections.abc import Iterator
from contextlib import closing

from benchmarks.figures import Figure
from parlour.clock import ManualClock
from parlour.storage.sqlite import SqliteStore
from tests.support.history import REQUESTS, calls_before_the_reply
from tests.support.world import START, World

FEW, MANY = 50, 5000


def measure() -> Iterator[Figure]:
    for request in REQUESTS:
        few, many = _calls(request, FEW), _calls(request, MANY)
        yield Figure(f"Store calls for {request}, after {MANY:,} matches", many)
        yield Figure(f"The same, over those after {FEW} matches", many / few, "x", most=2)


def _calls(request: str, matches: int) -> int:
    clock = ManualClock(START)
    with closing(SqliteStore(":memory:", clock)) as store:
        calls: int = calls_before_the_reply(World(store, clock), request, matches)
    return calls
