"""A model of Lambda in a new AWS account. All times are in milliseconds."""

from collections import defaultdict, deque
from collections.abc import Mapping
from heapq import heappop, heappush, nlargest
from itertools import chain

from benchmarks.bill import MS_A_CALL, megabytes_of
from parlour_routes.table import Entry

AT_ONCE = 10
A_SECOND = 10 * AT_ONCE
_WHOLE_CORE = 1769  # Megabytes. A function with less gets that share of a core.
# Assumed, since only AWS could measure them.
_NEW_SANDBOX = 300
_WARM_CPU = 5


class Account:
    """An instance of a function takes one request at a time, and its first one is a cold start."""

    def __init__(self, cold_cpu: Mapping[Entry, float]) -> None:
        self._cold_cpu = cold_cpu
        self._free_at: dict[Entry, list[float]] = defaultdict(list)
        self._last_begun: deque[float] = deque([0] * A_SECOND, A_SECOND)

    @property
    def full_until(self) -> float:
        """Any call before this time is throttled."""
        ends = nlargest(AT_ONCE, chain([0] * AT_ONCE, *self._free_at.values()))
        return max(ends[-1], self._last_begun[0] + 1000)

    def invoke(self, entry: Entry, now: float, aws_calls: int) -> float:
        """Gives the time at which the function ends."""
        assert now >= self.full_until
        self._last_begun.append(now)
        instances = self._free_at[entry]
        if instances and instances[0] <= now:
            heappop(instances)
            start, cpu = 0, _WARM_CPU
        else:
            start, cpu = _NEW_SANDBOX, self._cold_cpu[entry]
        share = min(1, megabytes_of(entry.function) / _WHOLE_CORE)
        heappush(instances, end := now + start + cpu / share + aws_calls * MS_A_CALL)
        return end
