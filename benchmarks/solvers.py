"""CPU time of the slowest boards, bot moves and reviews, with the solvers' caches emptied."""

import sys
from collections.abc import Callable, Iterator
from heapq import nlargest
from statistics import median
from time import thread_time

from benchmarks import boards, bots
from benchmarks.figures import Figure, ratio
from benchmarks.yardstick import yardstick_ms

ROUNDS = 8
_SLOWEST = 3  # More than one, since noise can make a quick job look slow once.


def measure() -> Iterator[Figure]:
    kinds = (
        (boards.layouts(), 250),
        (bots.moves(), 200),
        (bots.reviews() | boards.reviews(), 1000),
    )
    for jobs_by_name, most in kinds:
        for name, jobs in jobs_by_name.items():
            slowest = nlargest(_SLOWEST, jobs, key=_cold_ms)
            rounds = [
                (max(map(_cold_ms, slowest)), median(yardstick_ms() for _ in range(9)))
                for _ in range(ROUNDS)
            ]
            yield ratio(f"{name}, in yardsticks", *zip(*rounds, strict=True), most=most)


def _cold_ms(job: Callable[[], object]) -> float:
    """Forget the solvers first, so that the job pays for their import and starts with no cache."""
    for module in ("cards.bot", *(f"mastermind.{m}" for m in ("bot", "review", "search", "space"))):
        sys.modules.pop(f"parlour.games.{module}", None)
    began = thread_time()
    job()
    return 1000 * (thread_time() - began)
