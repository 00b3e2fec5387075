"""What AWS would charge for the requests, sockets and store calls of a world in this process."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from benchmarks.wire import STACK, Meter
from parlour.context import Job
from parlour.packs.seeding import seed_packs
from parlour.storage.sqlite import SqliteStore
from parlour.testing.sockets import FakeSockets
from parlour_routes.table import MESSAGE, Entry
from tests.support.client import Client, Response
from tests.support.worker import Worker
from tests.support.world import World
from tests.template import declared

# Dollars a million, on demand in us-east-1, with no free tier.
PRICES = {
    "HTTP requests": 1.00,
    "invocations": 0.20 + 0.50,  # With 1 KB of logs each, which is assumed.
    "GB-seconds": 13.3334,  # On arm64.
    "read units": 0.125,
    "write units": 0.625,
    "socket messages": 1.00,
    "queue requests": 0.40,
    "connection minutes": 0.25,
    "KB sent": 0.09 * 1e6 / 2**20,
}
MS_A_CALL = 10  # Assumed: a function runs this long for each AWS call that it waits on.
JOBS = "the worker's jobs"

Usage = dict[str, float]


def price(usage: Mapping[str, float]) -> float:
    """Dollars for a million times this."""
    return sum(PRICES[what] * count for what, count in usage.items())


def cost_of_request(entry: Entry, meter: Meter, reply: Response) -> float:
    return price(_request(entry, meter, reply))


def megabytes_of(function: str) -> int:
    return declared.FUNCTIONS[function].get("MemorySize", declared.GLOBALS["MemorySize"])


def _invocation(function: str, meter: Meter) -> Usage:
    return {
        "invocations": 1,
        "GB-seconds": megabytes_of(function) / 1024 * MS_A_CALL / 1000 * max(1, meter.calls),
        "read units": meter.read_units,
        "write units": meter.write_units,
    }


def _request(entry: Entry, meter: Meter, reply: Response) -> Usage:
    return _invocation(entry.function, meter) | {
        "HTTP requests": 1,
        "KB sent": len(reply.text.encode()) / 1024,
    }


class BilledWorld(World):
    """`used` counts each thing that has a price, by the `purpose` that it was used for."""

    def __init__(self) -> None:
        super().__init__(SqliteStore(":memory:"))
        seed_packs(self.store)
        self.configure(deployed=True, stack=STACK, throttling=True)
        self.meter: Meter = self.wrap_store(Meter)
        self.sockets = _BilledSockets(self)
        self.worker = _BilledWorker(self, webhooks=False)
        self.used: dict[str, Counter[str]] = defaultdict(Counter)
        self._purpose = ""

    def client(self) -> Client:
        return _BilledClient(self)

    @contextmanager
    def purpose(self, name: str) -> Iterator[None]:
        before, self._purpose = self._purpose, name
        yield
        self._purpose = before

    def dollars_a_million(self, purpose: str) -> float:
        return price(self.used[purpose])

    def charge(self, usage: Usage) -> None:
        self.used[self._purpose].update(usage)


class _BilledClient(Client):
    def __init__(self, world: BilledWorld) -> None:
        super().__init__(world.ctx)
        self._world = world

    def send(self, entry: Entry, event: dict[str, Any]) -> Response:
        self._world.meter.reset()
        reply = super().send(entry, event)
        self._world.charge(_request(entry, self._world.meter, reply))
        return reply


class _BilledSockets(FakeSockets):
    def handle(self, entry: Entry, connection_id: str, **sent: str) -> int:
        self.world.meter.reset()
        status = super().handle(entry, connection_id, **sent)
        self.world.charge(
            _invocation(entry.function, self.world.meter) | {"socket messages": entry == MESSAGE}
        )
        return status

    def post(self, messages: Iterable[tuple[str, str]]) -> None:
        messages = list(messages)
        self.world.meter.calls += 1  # They go side by side.
        for _, text in messages:  # None is larger than one of the frames that are billed.
            self.world.charge({"socket messages": 1, "KB sent": len(text.encode()) / 1024})
        super().post(messages)


class _BilledWorker(Worker):
    def send(self, job: Job, delay: int) -> None:
        self.world.meter.calls += 1
        with self.world.purpose(JOBS):
            self.world.charge({"queue requests": 3})  # It is sent, received and deleted.
        super().send(job, delay)

    def run(self, job: Job) -> None:
        self.world.meter.reset()
        with self.world.purpose(JOBS):
            super().run(job)
            self.world.charge(_invocation("Worker", self.world.meter))
