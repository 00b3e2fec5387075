"""Public matches in a rush, on a virtual clock. Every figure is the same in every run."""

from collections.abc import Iterator
from contextlib import closing

from benchmarks.figures import Figure
from parlour.clock import SECOND, ManualClock
from parlour.storage.sqlite import SqliteStore
from tests.support.rush import STORE_CALL, a_second, rush
from tests.support.world import START, World

PLAYERS_A_SECOND, SECONDS = 400, 3


def measure() -> Iterator[Figure]:
    players, clock = PLAYERS_A_SECOND * SECONDS, ManualClock(START)
    with closing(SqliteStore(":memory:", clock)) as store:
        duels = rush(World(store, clock), players, within=SECONDS * SECOND)
    begun = [match for match in duels.matches if match.status == "playing"]
    yield Figure(
        f"Public duels seated a second, when {PLAYERS_A_SECOND} players a second ask,"
        f" at {STORE_CALL} ms a store call",
        a_second(len(begun), duels),
        least=150,
    )
    yield Figure("Players left without an opponent", players - 2 * len(begun), most=0)
    yield Figure("The longest wait for a reply, in the model", duels.waits[-1], "ms")
    yield Figure("Store calls for each player", duels.store.calls / players)
    busiest = a_second(max(duels.store.units.values()), duels)
    yield Figure("Write units a second on the busiest partition", busiest, most=1000)
