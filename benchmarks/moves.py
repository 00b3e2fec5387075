"""What a move costs: DynamoDB calls, write units, handler CPU and dollars."""

import random
from collections.abc import Callable, Iterator
from statistics import fmean
from time import thread_time
from typing import NamedTuple

from benchmarks.bill import cost_of_request
from benchmarks.figures import Figure, in_rounds, ratio
from benchmarks.players import STORIES, Story
from benchmarks.wire import STACK, Meter
from benchmarks.yardstick import yardstick_ms
from parlour.packs.seeding import seed_packs
from parlour.storage import aws
from parlour.storage.dynamodb import DynamoStore
from parlour.storage.sqlite import SqliteStore
from parlour.testing.sockets import FakeSockets
from tests.support.dynamo import moto_store
from tests.support.plays import duel
from tests.support.world import World

MATCHES = 30
ENOUGH_MOVES = 1500  # No match starts after this many. One of Minesweeper has hundreds.


class Sample(NamedTuple):
    write_units: int
    dollars: float
    """For a million like it, with nothing pushed."""
    cpu_ms: float
    yardstick_ms: float
    plain: bool
    """Whether it changed no coins and did not end the match."""


def measure() -> Iterator[Figure]:
    yield from _calls()
    for name, story in STORIES.items():
        samples = list(_play(story))
        plain = [sample for sample in samples if sample.plain]
        name, writes = name.capitalize(), fmean(sample.write_units for sample in plain)
        cpu = in_rounds([sample.cpu_ms for sample in plain], middle=fmean)
        yardstick = in_rounds([sample.yardstick_ms for sample in plain], middle=fmean)
        yield Figure(f"{name}: write units of a plain move", writes, most=2)
        yield ratio(f"{name}: CPU of a plain move, in yardsticks", cpu, yardstick, most=1)
        yield Figure(f"{name}: a million moves", fmean(sample.dollars for sample in samples), "$")


def _play(story: Story) -> Iterator[Sample]:
    world, luck = World(SqliteStore(":memory:")), random.Random(0)
    seed_packs(world.store)
    world.configure(deployed=True, stack=STACK)
    meter = world.wrap_store(Meter)
    ada, bob = world.account("ada"), world.account("bob")
    moves = 0
    for _ in range(MATCHES):
        if moves >= ENOUGH_MOVES:
            return
        for client, match, move in story(world, ada, bob, luck):
            moves += 1
            world.clock.advance(luck.randint(200, 3000))
            headers = {"Idempotency-Key": luck.randbytes(16).hex()}
            event = client.event("POST", f"/v2/matches/{match['id']}/moves", move, headers=headers)
            meter.reset()
            began = thread_time()
            reply = client.send(*event)
            cpu_ms = 1000 * (thread_time() - began - meter.cpu)
            dollars, plain = cost_of_request(event[0], meter, reply), meter.items_written == 1
            yield Sample(meter.write_units, dollars, cpu_ms, yardstick_ms(), plain)
            if reply.expect(200)["result"]:
                break


def _calls() -> Iterator[Figure]:
    """Counted where botocore sends them, against moto."""
    with moto_store(STACK) as seeded:
        seed_packs(seeded)
        client, sent = aws.client("dynamodb"), []
        client.meta.events.register("before-call", lambda **_: sent.append(1))
        world = World(DynamoStore(client, STACK))
        sockets = FakeSockets(world)
        ada, bob = world.account(), world.guest()
        match, shared = ada.start("phrase"), duel(ada, bob)
        sockets.listen(bob)

        def count(name: str, most: int, request: Callable[[], object]) -> Figure:
            sent.clear()
            request()
            return Figure(f"DynamoDB calls: {name}", len(sent), "", most)

        yield count(
            "a `/v2` move", 2, lambda: ada.move(match, type="letter", letter="T").expect(200)
        )
        yield count(
            "a pushed move", 3, lambda: ada.move(shared, type="pick", position=1).expect(200)
        )
        yield count("reading a match", 1, lambda: ada.read(match))
        yield count("a classic move", 3, lambda: ada.post("/api/game/guessletter/R").expect(200))
