"""The cold start of each function on the way into a room, as `cold_start` measures a move's."""

import json
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from benchmarks.canned_aws import canned_aws
from benchmarks.cold_start import as_deployed, as_plain, start, two_moves
from benchmarks.wire import STACK
from parlour.clock import HOUR, Clock, ManualClock
from parlour.packs.seeding import seed_packs
from parlour.storage import aws
from parlour.storage.dynamodb import DynamoStore
from parlour.testing.sockets import FakeSockets
from parlour_routes.table import Entry
from tests.support.dynamo import moto_store
from tests.support.world import KEY, World

PLAIN_MS = 1200
"""What the plain handler is taken to need on a whole core. So this machine's speed drops out."""
_ROUNDS = 3

Recorded = dict[Entry, tuple[dict[str, Any], dict[str, list[Any]]]]
"""A function's event, and what DynamoDB answered to each operation, in order."""


def cold_cpu() -> dict[Entry, float]:
    """Milliseconds of CPU."""
    recorded, (move, _, for_plain) = _recorded(), two_moves()
    replies = for_plain | {"GetSecretValue": {"SecretString": KEY}}
    ratios = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, canned_aws(replies, Path(scratch)) as canned:
        ours, plain = as_deployed(Path(scratch), canned), as_plain(Path(scratch), canned)
        for _ in range(_ROUNDS):
            replies |= for_plain
            yardstick = start(plain, move, canned.url).cpu_ms
            for entry, (event, answers) in recorded.items():
                replies |= {operation: iter(each) for operation, each in answers.items()}
                function = ours._replace(module=f"parlour_routes.{entry.module}")
                ratios[entry].append(start(function, event, canned.url).cpu_ms / yardstick)
    return {entry: PLAIN_MS * median(each) for entry, each in ratios.items()}


def _recorded() -> Recorded:
    with moto_store(STACK) as seeded:
        seed_packs(seeded)
        client = aws.client("dynamodb")
        # Ahead of the real clock, so that the socket's ticket is still good when it is replayed.
        world = World(DynamoStore(client, STACK), ManualClock(Clock().now() + HOUR))
        world.configure(throttling=True)
        sockets, host = FakeSockets(world), world.account("teacher")
        room = host.post("/v2/rooms", {"title": "Week 1", "game": "phrase"}).expect(201)
        sockets.listen(host)
        with _recording(client) as recorded:
            for name in ("Ada", "Bob"):  # The second finds the throttling counters open.
                pupil = world.client()
                pupil.post("/v2/rooms/check", {"code": room["code"]}).expect(200)
                pupil.as_guest().get("/v2/sessions/current").expect(200)
                pupil.post("/v2/rooms/join", {"code": room["code"], "name": name}).expect(200)
                pupil.request("PATCH", "/v2/me", {"name": name}).expect(200)
                pupil.get(f"/v2/rooms/{room['id']}").expect(200)
                socket = sockets.listen(pupil)
                socket.send('{"type":"ping"}')
                socket.close()
    return recorded


@contextmanager
def _recording(client: Any) -> Iterator[Recorded]:
    recorded: Recorded = {}
    answers: dict[str, list[Any]] = {}
    real = Entry.handler

    def handler(entry: Entry) -> Any:
        def record(event: dict[str, Any], context: None) -> Any:
            nonlocal answers
            recorded[entry] = event, (answers := {})
            return real(entry)(event, context)

        return record

    def note(http_response: Any, model: Any, **_: Any) -> None:
        answers.setdefault(model.name, []).append(json.loads(http_response.content))

    client.meta.events.register("after-call", note)
    with patch.object(Entry, "handler", handler):
        yield recorded
